# What the system of record holds, and a customer may misremember.
- name: depot
  values: [Ashlar Wharf, Kestwick Sidings, Fennick Cross, Dunnock Vale, Harrier Quay, Brindlow Park]
  asked: [Which of our warehouses supplies them?, Which of our warehouses do their orders come from?]
- name: manager
  values: [Judith Cawthorne, Rohan Vellacott, Bernadette Okoro, Fergus Amory, Tess Penhallow, Desmond Achterberg]
  asked: [Who manages their account?, Who's in charge of their account at our end?]
- name: renewal
  values: [January, April, June, September, October, November]
  asked: [In which month does their agreement with us renew?, In which month is their agreement with us up for renewal?]
- name: address
  values: [18 Tallowgate Row, 52 Pennywhistle Lane, 7 Corncrake Street, 103 Old Bellows Road, 29 Marlpike Crescent]
  asked: [What address should go on their invoices?, Where should we post their invoices?]
- name: round
  values: [Coastal, Moorland, Riverside, Old Town, Valley]
  asked: [Which van route are they on?, Which of our delivery routes covers them?]
