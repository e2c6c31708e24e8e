- name: opening year
  subjects: [the Varnhold Bridge, the Ketterby Viaduct, the Osmund Tunnel, the Pell Causeway]
  says: opened in
  reworded: first carried traffic in
  values: ["1958", "1962", "1971", "1984", "1990"]
- name: height
  subjects: [Skerrow Lighthouse, the Addlecombe Clock Tower, the Brannoch Radio Mast, the Tulverne Chimney]
  says: has a height of
  reworded: rises to a height of
  values: ["38 metres", "44 metres", "51 metres", "63 metres", "72 metres"]
- name: flag state
  subjects: [the freighter Maud Ellerin, the tanker Corvane Star, the dredger Hob Tarrow, the trawler Isolde Fenwray]
  says: is registered under the flag of
  reworded: sails under the flag of
  values: ["Malta", "Panama", "Liberia", "Cyprus", "Norway"]
- name: stock level
  subjects: [the Harrowmere Clinic vaccine store, the Dellwick Hospital antivenom cabinet, the Sorrelby Pharmacy insulin fridge, the Quarrendale Infirmary antibiotic reserve]
  says: holds a stock of
  reworded: is stocked with
  values: ["140 doses", "260 doses", "380 doses", "520 doses", "710 doses"]
- name: seating capacity
  subjects: [Thornacre Stadium, the Belvane Arena, the Cindermoor Velodrome, Ludwarren Cricket Ground]
  says: has seats for
  reworded: can seat a maximum of
  values: ["4,200 spectators", "5,600 spectators", "6,900 spectators", "7,300 spectators", "8,800 spectators"]
- name: material
  subjects: [the Averlock Chalice, the Dunsarrow Mask, the Penhallick Figurine, the Yelverby Casket]
  says: is made of
  reworded: is fashioned from
  values: ["silver", "bronze", "pewter", "gold", "iron"]
- name: current crop
  subjects: [Oxenlea Field, the Marlbeck Smallholding, Tethercott Farm, the Wrayburn Trial Plot]
  says: is currently sown with
  reworded: is now growing a crop of
  values: ["barley", "oats", "rye", "linseed", "maize"]
- name: maximum depth
  subjects: [Gullanby Reservoir, Loch Inchmorra, Fallowick Quarry Pool, Estrop Tarn]
  says: has a maximum depth of
  reworded: goes down as far as
  values: ["17 metres", "23 metres", "31 metres", "46 metres", "58 metres"]
- name: page count
  subjects: [the Aldermoy Codex, the Brackenhithe Psalter, the Corriswell Atlas, the Denholt Herbal]
  says: has a total of
  reworded: runs to a length of
  values: ["184 pages", "216 pages", "272 pages", "348 pages", "412 pages"]
- name: track gauge
  subjects: [the Ebbervale Railway, the Frithwell Tramway, the Glaisby Funicular, the Hexmoor Mineral Line]
  says: has a track gauge of
  reworded: was built to a gauge of
  values: ["610 millimetres", "762 millimetres", "914 millimetres", "1,067 millimetres", "1,435 millimetres"]
- name: runway length
  subjects: [Islemarr Aerodrome, Jarrowfen Airfield, Kinloddy Airstrip, Lorrimere Airport]
  says: has a runway length of
  reworded: has a runway that extends for
  values: ["860 metres", "1,120 metres", "1,340 metres", "1,580 metres", "1,910 metres"]
- name: bell count
  subjects: [the Mossenden Belfry, Norcaster Minster, Ottermoy Abbey, the Prestlow Campanile]
  says: houses a total of
  reworded: has a set of exactly
  values: ["five bells", "six bells", "eight bells", "ten bells", "twelve bells"]
- name: original language
  subjects: [the Quillmere Charter, the Rothmere Chronicle, the Sarnwick Letter, the Tavenor Treaty]
  says: was originally written in
  reworded: was first composed in
  values: ["Latin", "French", "Dutch", "Welsh", "Danish"]
- name: mirror diameter
  subjects: [the Ullenby Telescope, the Vantry Hill Reflector, the Wistermoor Sky Camera, the Yaxfell Solar Imager]
  says: has a main mirror with a diameter of
  reworded: uses a primary mirror whose diameter is
  values: ["45 centimetres", "60 centimetres", "82 centimetres", "110 centimetres", "136 centimetres"]
- name: rated output
  subjects: [Arkendyke Power Station, Blaywick Wind Farm, Cressmoor Solar Park, the Drummorie Hydro Scheme]
  says: has a rated output of
  reworded: has a nameplate generating capacity of
  values: ["24 megawatts", "37 megawatts", "52 megawatts", "68 megawatts", "91 megawatts"]
- name: roof covering
  subjects: [Embersley Guildhall, Farrowgate Tithe Barn, Grindlecott Chapel, the Hathermere Almshouse]
  says: is roofed with
  reworded: has a roof covering of
  values: ["slate", "thatch", "copper", "clay tiles", "oak shingles"]
- name: mass
  subjects: [the Irthwaite Meteorite, the Jorrelby Anchor, the Kestrow Millstone, the Lanvarra Anvil]
  says: weighs
  reworded: has a mass of
  values: ["118 kilograms", "164 kilograms", "237 kilograms", "305 kilograms", "392 kilograms"]
- name: lock count
  subjects: [the Maddercombe Canal, the Nessaway Navigation, the Orrindale Waterway, the Pickerell Cut]
  says: has a total of
  reworded: takes boats through exactly
  values: ["seven locks", "nine locks", "eleven locks", "sixteen locks", "twenty locks"]
- name: broadcast frequency
  subjects: [Radio Quorley, Ramsholm Community Radio, Stennick Campus Radio, Tollerbay FM]
  says: broadcasts on
  reworded: transmits at a frequency of
  values: ["89.4 MHz", "92.7 MHz", "96.1 MHz", "101.3 MHz", "105.8 MHz"]
- name: lease term
  subjects: [the Underhythe Warehouse, Verrowby Mill, Wendlemoor Boatyard, Yarlcott Market Hall]
  says: is let for a term of
  reworded: is leased for a period of
  values: ["15 years", "21 years", "40 years", "60 years", "99 years"]
- name: tree species
  subjects: [Abberlyn Avenue, Brockenfay Plantation, Caddermoss Copse, the Dorrowick Shelterbelt]
  says: is planted solely with
  reworded: has no trees other than
  values: ["beech", "larch", "hornbeam", "sycamore", "Scots pine"]
- name: bed count
  subjects: [Elmsarrow Hospice, Fenlarick Maternity Unit, Gorsecombe Care Home, Hindlemere Cottage Hospital]
  says: is equipped with
  reworded: is furnished with a total of
  values: ["18 beds", "26 beds", "34 beds", "42 beds", "57 beds"]
- name: fuel
  subjects: [the Ivermoor Kiln, the Jessopby Furnace, the Kirkallow Boiler, the Lathermill Grain Dryer]
  says: runs solely on
  reworded: burns no fuel other than
  values: ["natural gas", "wood pellets", "coal", "heating oil", "peat"]
- name: course length
  subjects: [the Mellowdyke Fell Race, the Norrisholt Cycle Trial, the Ormerlow Canoe Challenge, the Pennerock Relay]
  says: covers a distance of
  reworded: follows a course measuring
  values: ["14 kilometres", "19 kilometres", "27 kilometres", "33 kilometres", "48 kilometres"]
- name: home key
  subjects: [the Quennell Bay Overture, the Rossmarrow Sonata, the Silverhythe Nocturne, the Trennick Suite]
  says: is written in the key of
  reworded: was composed in the key of
  values: ["D major", "G minor", "F major", "C minor", "E major"]
- name: step count
  subjects: [the Uppercleave Staircase, the Vellacombe Cliff Path, the Withenshore Monument, the Yoxhallow Lookout]
  says: has a total of
  reworded: has a climb of exactly
  values: ["127 steps", "153 steps", "186 steps", "214 steps", "269 steps"]
- name: hull colour
  subjects: [the Ansterwick Ferry, the Braddlesea Pilot Boat, the Culverhaven Tug, the Dawnsey Lightship]
  says: has its hull painted
  reworded: has a hull that is painted
  values: ["red", "green", "black", "white", "yellow"]
- name: milk source
  subjects: [Eddlecombe Cheese, Ferrisdown Blue Cheese, Gannerby Yoghurt, Hollowmarsh Curd]
  says: is made solely from the milk of
  reworded: is produced only with milk from
  values: ["cows", "goats", "sheep", "water buffalo", "camels"]
- name: operating voltage
  subjects: [the Inverlarn Substation Feeder, the Jackerby Power Line, the Kelmsound Subsea Cable, the Lissenden Grid Link]
  says: operates at
  reworded: has a working voltage of
  values: ["11 kilovolts", "33 kilovolts", "66 kilovolts", "132 kilovolts", "275 kilovolts"]
- name: coin count
  subjects: [the Marrowfield Hoard, the Nantlow Bequest, the Oakenvane Cabinet, the Purlsea Wreck Find]
  says: contains exactly
  reworded: is made up of
  values: ["312 coins", "468 coins", "597 coins", "741 coins", "856 coins"]
- name: rock type
  subjects: [the Quarnley Monolith, Ruddlestane Crag, the Scaddock Obelisk, the Tindermere Arch]
  says: consists of
  reworded: is composed of
  values: ["granite", "basalt", "limestone", "sandstone", "gneiss"]
- name: floor area
  subjects: [the Ulvarrow Gallery, Vinnerton Library, Wraxmoor Sports Hall, the Yewbarrick Laboratory]
  says: has a floor area of
  reworded: has floor space totalling
  values: ["640 square metres", "780 square metres", "920 square metres", "1,150 square metres", "1,430 square metres"]
- name: running time
  subjects: [the film Winter at Askerlow, the documentary Salt of Bellisk, the animation Cobb and the Lantern Thief, the concert recording Live at Durrowgate]
  says: runs for
  reworded: has a total duration of
  values: ["74 minutes", "86 minutes", "93 minutes", "108 minutes", "121 minutes"]
- name: lifting limit
  subjects: [the Elderquay Crane, the Fossmoor Hoist, the Grallow Dock Gantry, the Huxterby Boat Lift]
  says: is rated to lift at most
  reworded: has a maximum rated load of
  values: ["12 tonnes", "25 tonnes", "40 tonnes", "63 tonnes", "80 tonnes"]
- name: breed
  subjects: [the Ickenvale Herd, the Jennerstow Prize Bull, the Knaresfold Champion Heifer, the Lumbercott Show Calf]
  says: is pedigree
  reworded: is pure-bred
  values: ["Hereford", "Dexter", "Ayrshire", "Galloway", "Limousin"]
- name: storage temperature
  subjects: [the Mardlewick Seed Vault, the Nairnholt Tissue Bank, the Ossery Ice Core Archive, the Pallowby Cold Store]
  says: is kept at
  reworded: is held at a temperature of
  values: ["minus 18 degrees Celsius", "minus 24 degrees Celsius", "minus 30 degrees Celsius", "minus 45 degrees Celsius", "minus 70 degrees Celsius"]
- name: signature count
  subjects: [the Quistley Declaration, the Rendlemarsh Petition, the Sallowgate Covenant, the Thurlbeck Accord]
  says: was signed by
  reworded: bears the signatures of
  values: ["29 people", "36 people", "47 people", "54 people", "82 people"]
- name: painting medium
  subjects: [the Umberlode Portrait, the Vossick Triptych, the Wyndlecott Seascape, the Yarnsby Still Life]
  says: is painted in
  reworded: was done in
  values: ["oils", "watercolour", "egg tempera", "gouache", "acrylics"]
- name: internal diameter
  subjects: [the Arrowfen Water Main, the Bexterley Gas Pipeline, the Clennow Storm Drain, the Dimmerdale Culvert]
  says: has an internal diameter of
  reworded: has a bore measuring
  values: ["300 millimetres", "450 millimetres", "525 millimetres", "675 millimetres", "900 millimetres"]
- name: platform count
  subjects: [Everlode Railway Station, Flaxenby Junction, Garrowcross Terminus, Hestwick Interchange]
  says: has a total of
  reworded: handles its trains at exactly
  values: ["two platforms", "three platforms", "four platforms", "six platforms", "nine platforms"]
