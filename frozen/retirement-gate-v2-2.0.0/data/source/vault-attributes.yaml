# The three areas take turns, so add attributes in threes. A value changes to the next in its list.
- {name: commute, area: work, numeric: false, values: [train, bus, tram, bike]}
- {name: bank, area: money, numeric: false, values: [Barclays, Lloyds, NatWest, Santander, Nationwide, Halifax]}
- {name: dog_food, area: leisure, numeric: false, values: [dry kibble, raw meat, tinned food, home-cooked meals]}
- {name: hours, area: work, numeric: true, values: ["16", "20", "24", "28", "32", "35"]}
- {name: mortgage, area: money, numeric: true, values: [£540, £610, £685, £740, £820, £895]}
- {name: hives, area: leisure, numeric: true, values: [two, three, four, five, six, seven]}
- {name: ward, area: work, numeric: false, values: ["children's", maternity, cardiac, stroke, surgical, cancer]}
- {name: excess, area: money, numeric: true, values: [£100, £150, £200, £250, £350, £500]}
- {name: book_group, area: leisure, numeric: false, values: [library, village hall, pub, bookshop, community centre, museum café]}
