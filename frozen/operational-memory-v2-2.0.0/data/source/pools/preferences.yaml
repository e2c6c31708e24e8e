# What a customer may choose and change.
- name: payment
  values: [direct debit, bank transfer, cheque, credit card]
  asked: [Which payment method do they want to use?, What's their preferred way of settling their bills?]
- name: dropoff
  values: [side door, cellar hatch, loading bay, kitchen door, front counter]
  asked: [Where should the driver put their goods?, Whereabouts do they want their orders dropped off?]
- name: offers
  values: [email, text, post, WhatsApp]
  asked: [How do they want to be told about promotions?, How should we send them our promotions?]
- name: language
  values: [Welsh, Polish, Turkish, Portuguese, Italian]
  asked: [What language do they want their safety information in?, Which translation of the safety sheets should they get?]
- name: statements
  values: [weekly, fortnightly, monthly, quarterly]
  asked: [How often do they want a statement of account?, How frequently should we send them a statement?]
- name: beans
  values: [Colombian, Kenyan, Ethiopian, Brazilian, Sumatran]
  asked: [Which coffee do they want us to send each time?, Which coffee are they buying from us now?]
