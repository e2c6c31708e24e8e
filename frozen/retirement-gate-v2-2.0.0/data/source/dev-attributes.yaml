# The three areas take turns, so add attributes in threes. A value changes to the next in its list.
- {name: town, area: home, numeric: false, values: [Norwich, Leeds, Cardiff, Exeter, Dundee, Sheffield, Bristol]}
- {name: hair, area: tastes, numeric: false, values: [black, copper, blonde, pink, dark brown, purple]}
- {name: data, area: pastimes, numeric: true, values: ["10", "15", "20", "30", "40", "50"]}
- {name: rent, area: home, numeric: true, values: [£650, £700, £775, £825, £900, £950]}
- {name: milk, area: tastes, numeric: false, values: [semi-skimmed milk, oat milk, soya milk, almond milk, whole milk, coconut milk]}
- {name: novel, area: pastimes, numeric: false, values: [thriller, romance, ghost story, comedy, murder mystery, western]}
