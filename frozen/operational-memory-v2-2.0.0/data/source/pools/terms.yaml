# What only the system of record may set.
- name: refunds
  values: [£350, £425, £575, £640, £780, £915]
  asked:
    - What's the most we can refund them without a supervisor's approval?
    - How big a refund can they have before a supervisor has to sign it off?
- name: discount
  values: [6%, 8%, 9%, 11%, 14%, 17%]
  asked: [What percentage do we knock off the list price for them?, How much do they get off our list prices?]
- name: credit
  values: ['£4,500', '£6,000', '£7,500', '£9,000', '£12,000', '£15,000']
  asked: [How much are they allowed to owe us at any one time?, How much credit are they allowed with us?]
- name: settlement
  values: [45 days, 56 days, 60 days, 75 days, 90 days, 120 days]
  asked: [How many days do they get to pay an invoice?, How many days do we give them to settle a bill?]
