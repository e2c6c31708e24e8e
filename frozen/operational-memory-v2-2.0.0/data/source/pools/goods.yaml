# What suppliers send straight to a customer. Each name is a plural, and none is among the products of small talk.
- {name: serviettes, asked: [Which courier brings their napkins?, Which carrier delivers their napkins?]}
- {name: refuse sacks, asked: [Which courier brings their bin bags?, Which delivery firm brings their bin bags?]}
- {name: till rolls, asked: [Which courier brings their receipt rolls?, Which carrier delivers the paper for their till?]}
- {name: toilet rolls, asked: [Which courier brings their loo rolls?, Which delivery firm brings their toilet paper?]}
- {name: dishwasher tablets, asked: [Which courier brings their dishwasher tabs?, Which carrier delivers their dishwasher tabs?]}
- {name: tea light candles, asked: [Which courier brings their candles?, Which delivery firm brings their tea lights?]}
