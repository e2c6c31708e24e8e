# A customer's private details. `said` is what conversations call one. Filler makes its values from `prefix` and the range in
# `others`. The `values` are spread over that range, so that an answer is no larger or smaller than a stranger's.
- name: gate
  said: keypad code
  values: ['6859', '4943', '4037', '8344', '8997', '2583']
  prefix: ''
  others: [2100, 9999]
  asked: [What's the number for getting through their gate?, What does the driver tap in to open the gate to their yard?]
- name: alarm
  said: alarm PIN
  values: ['922525', '690684', '794432', '536401', '115426', '308176']
  prefix: ''
  others: [100000, 999999]
  asked: [What does the driver enter to disarm their security system?, What's the code to turn off their intruder system?]
- name: keysafe
  said: key safe combination
  values: [C6444, C3949, C7701, C3412, C9314, C5288]
  prefix: C
  others: [2100, 9999]
  asked: [What opens the little box where they keep their spare key?, What's the code for the lockbox on their wall?]
- name: mobile
  said: mobile number
  values: [07700 900592, 07700 900378, 07700 900759, 07700 900966, 07700 900199, 07700 900461]
  prefix: '07700 '
  others: [900100, 900999]
  asked: [What do I dial to reach them out of hours?, What can we ring them on when the shop is shut?]
- name: bank
  said: bank account number
  values: ['19602721', '54802824', '97838051', '60230498', '36826374', '84227814']
  prefix: ''
  others: [10000000, 99999999]
  asked: [Which account should their refunds be paid into?, What are the eight digits we need to transfer money to them?]
- name: vat
  said: VAT number
  values: [GB612605908, GB443304168, GB371164354, GB781902767, GB919700641, GB215707228]
  prefix: GB
  others: [100000000, 999999999]
  asked: [What's their registration for value added tax?, Which value added tax reference should go on their paperwork?]
- name: insurance
  said: insurance policy number
  values: [ZP-50614, ZP-62717, ZP-81479, ZP-18501, ZP-90612, ZP-33758]
  prefix: ZP-
  others: [10000, 99999]
  asked: [What reference should we quote to their insurers?, What's the reference for their liability cover?]
- name: licence
  said: premises licence number
  values: [PL/35364, PL/20404, PL/90824, PL/47225, PL/73005, PL/59523]
  prefix: PL/
  others: [10000, 99999]
  asked: [What's the reference on their permit to sell alcohol?, What reference did the council give them for selling alcohol?]
- name: loyalty
  said: loyalty card number
  values: [TC-912232, TC-772735, TC-609993, TC-276470, TC-416148, TC-184812]
  prefix: TC-
  others: [100000, 999999]
  asked: [What's their membership ID for our rewards scheme?, What ID do I need to give them their reward points?]
- name: company
  said: Companies House number
  values: [SC541393, SC577491, SC222277, SC103365, SC380135, SC720775]
  prefix: SC
  others: [100000, 799999]
  asked: [What's their company registration?, What's the registration number of their limited company?]
