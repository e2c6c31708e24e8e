# What suppliers send straight to a customer. None of these is among the products of small talk.
- {name: serviettes, asked: [Which courier brings their napkins?, Which haulage firm delivers their napkins?]}
- {name: refuse sacks, asked: [Which courier brings their bin bags?, Which transport firm carries their bin liners?]}
- {name: till rolls, asked: [Which courier brings their receipt paper?, Which transport firm delivers their receipt paper?]}
- {name: tea towels, asked: [Which courier brings their drying-up cloths?, Which haulage firm carries their drying-up cloths?]}
- {name: cafetières, asked: [Which courier brings their French presses?, Which transport firm delivers their French presses?]}
- {name: tea lights, asked: [Which courier brings their candles?, Which haulage firm delivers their candles?]}
