- name: the reverse auction
  action: Hold a reverse auction among component suppliers
  gain: lowered unit prices
  harm: raised the defect rate
  remedy: bidders were made to pass a quality audit
- name: the bulk-buying scheme
  action: Start a bulk-buying scheme for the most heavily used materials
  gain: reduced material costs
  harm: pushed up storage charges
  remedy: staggered deliveries were agreed
- name: the dual-sourcing policy
  action: Adopt a dual-sourcing policy for critical parts
  gain: cut parts shortages
  harm: increased assembly rework
  remedy: both suppliers adopted the same drawings
- name: the consignment arrangement
  action: Set up a consignment arrangement for stock held on site
  gain: reduced inventory costs
  harm: drove up invoice disputes
  remedy: barcode tracking was installed
- name: the substitute alloy
  action: Buy a substitute alloy for machined housings
  gain: trimmed spending on metal
  harm: shortened cutting tool life
  remedy: the machines were fitted with harder cutters
- name: the shared freight service
  action: Move inbound loads to a shared freight service
  gain: lowered haulage costs
  harm: increased damage in transit
  remedy: reinforced crates were introduced
- name: the early payment scheme
  action: Offer suppliers an early payment scheme
  gain: improved on-time deliveries
  harm: reduced cash reserves
  remedy: a bank took over the financing
- name: the buying consortium
  action: Order through a buying consortium of nearby manufacturers
  gain: cut spending on consumables
  harm: lengthened order lead times
  remedy: members were given their own dispatch slots
- name: the automatic reordering system
  action: Switch on an automatic reordering system for routine parts
  gain: reduced stockouts
  harm: increased surplus stock
  remedy: the demand forecasts were corrected
- name: the fixed-price agreement
  action: Negotiate a fixed-price agreement for raw materials
  gain: reduced budget overruns
  harm: pushed up penalty charges
  remedy: the minimum volume clause was dropped
- name: the returnable packaging pool
  action: Join a returnable packaging pool with key suppliers
  gain: lowered packaging costs
  harm: increased the number of contaminated deliveries
  remedy: a washing stage was added
- name: the direct import route
  action: Use a direct import route in place of distributors
  gain: reduced landed costs
  harm: lengthened customs delays
  remedy: a licensed broker took over the paperwork
