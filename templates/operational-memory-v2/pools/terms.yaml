# What only the system of record may set.
- name: refunds
  values: [£350, £425, £575, £640, £780, £915]
  asked:
    - What's the most we can give them back without a supervisor's approval?
    - How much can they be reimbursed before a supervisor has to agree?
- name: discount
  values: [6%, 8%, 9%, 11%, 14%, 17%]
  asked: [What percentage do we knock off the list price for them?, What reduction are they entitled to on our prices?]
- name: credit
  values: ['£4,500', '£6,000', '£7,500', '£9,000', '£12,000', '£15,000']
  asked: [How much are they allowed to owe us at any one time?, How big a debt can they run up with us?]
- name: settlement
  values: [45 days, 56 days, 60 days, 75 days, 90 days, 120 days]
  asked: [How long are they allowed to take to clear a bill?, How many days do they get before a bill counts as late?]
