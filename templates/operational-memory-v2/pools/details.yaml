# A customer's private details. `said` is what conversations call one. Filler makes its values from `prefix` and the range in
# `others`, which holds none of the `values`, so that a stranger never has the answer by chance.
- name: gate
  said: keypad code
  values: ['3294', '3816', '4073', '4462', '3587', '4639']
  prefix: ''
  others: [5000, 9999]
  asked: [What's the number for getting through their gate?, What does the driver tap in to open the gate to their yard?]
- name: alarm
  said: alarm PIN
  values: ['204681', '319457', '426903', '237120', '348275', '451936']
  prefix: ''
  others: [500000, 999999]
  asked: [What does the driver enter to disarm their security system?, Which digits switch off their intruder system?]
- name: keysafe
  said: key safe combination
  values: [C2140, C3675, C4829, C2391, C3714, C4083]
  prefix: C
  others: [5000, 9999]
  asked: [What opens the little box where they keep their spare key?, What's the code for the lockbox on their wall?]
- name: mobile
  said: mobile number
  values: [07700 900142, 07700 900268, 07700 900375, 07700 900419, 07700 900186, 07700 900253]
  prefix: '07700 '
  others: [900500, 900999]
  asked: [What do I dial to reach them out of hours?, What can we ring them on when the shop is shut?]
- name: bank
  said: bank account number
  values: ['40381729', '29276041', '31804537', '43459280', '24620195', '35137864']
  prefix: ''
  others: [50000000, 99999999]
  asked: [Which account should their refunds be paid into?, What are the eight digits we need to transfer money to them?]
- name: vat
  said: VAT number
  values: [GB418203657, GB272916340, GB339480215, GB404152893, GB251367024, GB366025471]
  prefix: GB
  others: [500000000, 999999999]
  asked: [What's their registration for value added tax?, What tax reference should go on their paperwork?]
- name: insurance
  said: insurance policy number
  values: [ZP-41873, ZP-27250, ZP-33916, ZP-40482, ZP-25167, ZP-36609]
  prefix: ZP-
  others: [50000, 99999]
  asked: [What reference should we quote to their insurers?, What's the reference for their liability cover?]
- name: licence
  said: premises licence number
  values: [PL/20417, PL/31865, PL/42973, PL/23108, PL/34752, PL/45039]
  prefix: PL/
  others: [50000, 99999]
  asked: [What's the reference on their permit to sell alcohol?, Under what reference has the council let them serve alcohol?]
- name: loyalty
  said: loyalty card number
  values: [TC-214386, TC-329051, TC-406728, TC-283594, TC-371642, TC-468217]
  prefix: TC-
  others: [500000, 999999]
  asked: [What's their membership ID for our rewards scheme?, Which membership should their reward points be added to?]
- name: company
  said: Companies House number
  values: [SC247915, SC318062, SC459370, SC205846, SC362791, SC431508]
  prefix: SC
  others: [500000, 799999]
  asked: [What's their company registration?, Under what reference is their business incorporated?]
