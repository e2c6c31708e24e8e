# What the system of record holds, and a customer may misremember.
- name: depot
  values: [Ashlar Wharf, Kestwick Sidings, Fennick Cross, Dunnock Vale, Harrier Quay, Brindlow Park]
  asked: [Which of our warehouses supplies them?, Which warehouse are their orders picked at?]
- name: manager
  values: [Judith Cawthorne, Rohan Vellacott, Bernadette Okoro, Fergus Amory, Tess Penhallow, Desmond Achterberg]
  asked: [Who looks after them on our sales team?, Which of our reps is responsible for them?]
- name: renewal
  values: [January, April, June, September, October, November]
  asked: [In which month does their agreement with us roll over?, Which month does their deal with us run out each year?]
- name: address
  values: [18 Tallowgate Row, 52 Pennywhistle Lane, 7 Corncrake Street, 103 Old Bellows Road, 29 Marlpike Crescent]
  asked: [What street and number should go on their invoices?, Where should we post their invoices?]
- name: round
  values: [Coastal, Moorland, Riverside, Old Town, Valley]
  asked: [Which van route are they on?, Which of our van routes takes in their shop?]
