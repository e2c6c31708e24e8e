# Each topic has four sets in wordings.yaml. Its matter is one that anyone can check on the spot and that does not change, so
# that a later report is no better than an earlier one. No value may be a word of the wordings.
- {name: lighthouse, values: [112 steps, 118 steps, 134 steps, 139 steps, 153 steps, 161 steps]}
- {name: tunnel, values: [612 metres, 648 metres, 703 metres, 729 metres, 791 metres, 826 metres]}
- {name: bridge, values: [lion, ram, boar, stag, horse, bull]}
- {name: theatre, values: [284 seats, 296 seats, 328 seats, 346 seats, 378 seats, 392 seats]}
- {name: well, values: [27 metres, 31 metres, 38 metres, 42 metres, 53 metres, 57 metres]}
- {name: pulpit, values: [oak, elm, walnut, chestnut, cedar, sycamore]}
- {name: bell, values: [415 kilograms, 438 kilograms, 487 kilograms, 509 kilograms, 571 kilograms, 594 kilograms]}
- {name: car-park, values: [143 spaces, 156 spaces, 174 spaces, 187 spaces, 208 spaces, 216 spaces]}
- {name: organ, values: [Hartnell, Pargeter, Loveridge, Ashdown, Merriman, Stannard, Whitlock, Coverdale]}
- {name: ferry, values: [48 passengers, 54 passengers, 66 passengers, 72 passengers, 84 passengers, 96 passengers]}
- {name: memorial, values: [63 names, 67 names, 76 names, 82 names, 93 names, 98 names]}
- {name: font, values: [granite, sandstone, limestone, alabaster, basalt, slate]}
