# What a customer may choose and change.
- name: payment
  values: [direct debit, bank transfer, cheque, credit card]
  asked: [Which method do they want to use for settling their bills?, How do they like to settle up with us these days?]
- name: dropoff
  values: [side door, cellar hatch, loading bay, back porch, front counter]
  asked: [Where should the driver put their goods?, Whereabouts on the premises do they want things unloaded?]
- name: offers
  values: [email, text, post, WhatsApp]
  asked: [How do they want to be told about promotions?, Which channel should marketing use for them?]
- name: language
  values: [Welsh, Polish, Turkish, Portuguese, Italian]
  asked: [What language do they want the hazard information in?, Which translation of the chemical warnings should they get?]
- name: statements
  values: [weekly, fortnightly, monthly, quarterly]
  asked: [How often do they want a summary of their transactions?, How frequently should we send them a rundown of their account?]
- name: beans
  values: [Colombian, Kenyan, Ethiopian, Brazilian, Sumatran]
  asked: [Which coffee do they want us to send each time?, What kind of coffee are they taking from us now?]
