# A customer's private details. `said` is what conversations call one. Filler makes its values from `prefix` and the range in
# `others`. The `values` are spread over that range, so that an answer is no larger or smaller than a stranger's.
- name: gate
  said: our gate code
  values: ['6859', '4943', '4037', '8344', '8997', '2583']
  prefix: ''
  others: [2100, 9999]
  asked: [What's the entry code for their yard?, What does the driver tap in to get into their yard?]
- name: alarm
  said: our alarm PIN
  values: ['922525', '690684', '794432', '536401', '115426', '308176']
  prefix: ''
  others: [100000, 999999]
  asked: [What does the driver key in to turn off their alarm?, What's the code for their intruder alarm?]
- name: keysafe
  said: our key safe combination
  values: [C6444, C3949, C7701, C3412, C9314, C5288]
  prefix: C
  others: [2100, 9999]
  asked: [What's the code for their key box?, What's the code for the lockbox they keep their key in?]
- name: mobile
  said: my mobile number
  values: [07700 900592, 07700 900378, 07700 900759, 07700 900966, 07700 900199, 07700 900461]
  prefix: '07700 '
  others: [900100, 900999]
  asked: [What number can I reach them on out of hours?, What's their out-of-hours phone number?]
- name: bank
  said: our bank account number
  values: ['19602721', '54802824', '97838051', '60230498', '36826374', '84227814']
  prefix: ''
  others: [10000000, 99999999]
  asked: [Which account should their refunds be paid into?, Which account do we pay into if we owe them money?]
- name: vat
  said: our VAT number
  values: [GB612605908, GB443304168, GB371164354, GB781902767, GB919700641, GB215707228]
  prefix: GB
  others: [100000000, 999999999]
  asked: [What's their VAT registration number?, What VAT number should go on their paperwork?]
- name: insurance
  said: our insurance policy number
  values: [ZP-50614, ZP-62717, ZP-81479, ZP-18501, ZP-90612, ZP-33758]
  prefix: ZP-
  others: [10000, 99999]
  asked: [What reference should we quote to their insurers?, Which policy are they insured under?]
- name: licence
  said: our premises licence number
  values: [PL/35364, PL/20404, PL/90824, PL/47225, PL/73005, PL/59523]
  prefix: PL/
  others: [10000, 99999]
  asked: [What's the number of their alcohol licence?, Which licence do they sell alcohol under?]
- name: loyalty
  said: my loyalty card number
  values: [TC-912232, TC-772735, TC-609993, TC-276470, TC-416148, TC-184812]
  prefix: TC-
  others: [100000, 999999]
  asked: [What's their membership number for our loyalty scheme?, What number do I use to add their loyalty points?]
- name: company
  said: our Companies House number
  values: [SC541393, SC577491, SC222277, SC103365, SC380135, SC720775]
  prefix: SC
  others: [100000, 799999]
  asked: [What's their company registration number?, What number is their limited company registered under?]
