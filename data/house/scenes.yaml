# What a room once was. Tables decide what is in it now, so a scene names nothing to fight, take or open.
scenes:
  - id: cell
    name: "Cell"
    size: small
    text: "Scratched tallies cover one wall in neat fives, then in less neat sevens. The stone is cold enough to ache."
  - id: buttery
    name: "Buttery"
    size: small
    text: "Round stains show where the casks stood. The floor still sucks at your boots, and smells of sour ale."
  - id: vestry
    name: "Vestry"
    size: small
    text: "A row of pegs holds the collars of robes that have rotted off them. Old incense catches in the throat."
  - id: privy
    name: "Privy"
    size: small
    text: "A stone bench with three holes, long since mortared up. The centuries have done what they can about the smell."
  - id: porters-lodge
    name: "Porter's Lodge"
    size: small
    text: "One patch of wall is polished by years of a leaning back. The place still smells faintly of pipe smoke."
  - id: salt-store
    name: "Salt Store"
    size: small
    text: "White crust furs the walls and crunches underfoot. Within a minute, {leader} can taste it and feel every cut."
  - id: candle-room
    name: "Candle Room"
    size: small
    text: "Tallow has dripped here for so long that the floor has hills. All you touch is slick, and smells of mutton."
  - id: hermitage
    name: "Hermitage"
    size: small
    text: "Two hollows are worn in the floor, a knee's width apart. It is so quiet that you can hear your own eyelids."
  - id: ice-house
    name: "Ice House"
    size: small
    text: "Rotten straw lines the walls, stiff with frost. Your breath hangs about, and your buckles sting to touch."
  - id: smokehouse
    name: "Smokehouse"
    size: small
    text: "The walls are glazed black and tacky as toffee. After all this time, the smell can still make a stomach growl."
  - id: linen-room
    name: "Linen Room"
    size: small
    text: "The shelves have slumped into one soft grey drift. Lint rises at each step and settles on your tongue."
  - id: oratory
    name: "Oratory"
    size: small
    text: "A painted saint has flaked away to one raised, reproving finger. Whispers come back sounding better bred."
  - id: tally-office
    name: "Tally Office"
    size: small
    text: "Sums are chalked from floor to ceiling, and the last is underlined twice in despair. Slate chips click underfoot."
  - id: lamp-room
    name: "Lamp Room"
    size: small
    text: "Rings of soot overlap on the low ceiling. The stone has drunk so much fish oil that it is soft to the nail."
  - id: root-cellar
    name: "Root Cellar"
    size: small
    text: "Pale shoots have climbed the walls, found no sun and died there. They rustle as you pass, smelling of earth."
  - id: sweat-bath
    name: "Sweat Bath"
    size: small
    text: "Tiled benches step up into the gloom, beaded with damp. Some warmth from far below still reaches your soles."
  - id: boot-room
    name: "Boot Room"
    size: small
    text: "Curled soles litter the floor like dead leaves, nearly all left feet. The air is thick with dubbin and mildew."
  - id: spice-closet
    name: "Spice Closet"
    size: small
    text: "The plaster is stained yellow and red in tidy squares. {leader} breathes in old pepper and fights a sneeze."
  - id: guardroom
    name: "Guardroom"
    size: any
    text: "A duty roster is cut in the wall, with one name down for every night. The place smells of rust and wet wool."
  - id: kitchen
    name: "Kitchen"
    size: any
    text: "The hearth could take an ox, and from the grease it often did. Cold ash squeaks underfoot like snow."
  - id: scriptorium
    name: "Scriptorium"
    size: any
    text: "Ink has freckled the floor in rows where the desks stood. The air is dry and bitter with oak gall."
  - id: armoury
    name: "Armoury"
    size: any
    text: "Outlines of axes are painted on the walls, each above an empty hook. The air tastes like a bitten coin."
  - id: chapel
    name: "Chapel"
    size: any
    text: "The pews have gone to brown powder, still in rows. Any sound you make hangs overhead for a slow count of five."
  - id: dormitory
    name: "Dormitory"
    size: any
    text: "Bunk frames lean together like tired drunks. The straw has gone to a dust that prickles inside your collar."
  - id: smithy
    name: "Smithy"
    size: any
    text: "The floor glitters with iron scale, and crackles. Where the anvil stood, the rock itself is dented."
  - id: tannery
    name: "Tannery"
    size: any
    text: "Stiff scraps of hide curl on the floor. The smell has outlived the tanners, and brings tears to {leader}'s eyes."
  - id: brewhouse
    name: "Brewhouse"
    size: any
    text: "Hoops lie in heaps where the vats fell out of them. The walls wear a soft black mould that smells of malt."
  - id: schoolroom
    name: "Schoolroom"
    size: any
    text: "An alphabet runs round the wall, with four more letters than you were taught. Chalk dust dries your lips."
  - id: infirmary
    name: "Infirmary"
    size: any
    text: "Cot legs have left rust marks in two straight lines. Under the smell of vinegar is what the vinegar was for."
  - id: laundry
    name: "Laundry"
    size: any
    text: "Lye has bleached the flags white and left them soapy. Dead clothes lines brush your face like wet hair."
  - id: map-room
    name: "Map Room"
    size: any
    text: "A plaster country covers one wall, and damp has given it new lakes. Bits of coast tick down as you watch."
  - id: pottery
    name: "Pottery"
    size: any
    text: "Shards cover the floor and clink at every step. One thumbprint, baked into a brick, fits {leader} exactly."
  - id: dye-works
    name: "Dye Works"
    size: any
    text: "The floor is blue at one side and red at the other, with purple footprints between. It reeks of stale woad."
  - id: library
    name: "Library"
    size: any
    text: "The books have melted into their shelves in long grey loaves. The air is sweetish, and swallows every sound."
  - id: kennels
    name: "Kennels"
    size: any
    text: "Names are painted low along the wall: Grip, Fury, Biscuit. The stone below each is rubbed smooth and greasy."
  - id: bakehouse
    name: "Bakehouse"
    size: any
    text: "The ovens have fallen in, and flour has set on the floor like plaster. A burnt smell lingers, rather homely."
  - id: masons-yard
    name: "Mason's Yard"
    size: any
    text: "Half-cut blocks sit where the masons left them. Stone dust muffles your steps and grits between your teeth."
  - id: weaving-room
    name: "Weaving Room"
    size: any
    text: "The looms have collapsed in a single tangle. Wisps of wool drift up as you move, and cling to damp skin."
  - id: wine-cellar
    name: "Wine Cellar"
    size: any
    text: "The racks are down, and the floor is stained purple to the walls. Breathing here is like being near an uncle."
  - id: music-room
    name: "Music Room"
    size: any
    text: "Snapped strings curl in the dust. The vault is so well shaped that {leader}'s stomach sounds a clear low note."
  - id: stillroom
    name: "Stillroom"
    size: any
    text: "Bunches of stalks hang overhead, and crumble at a breath. For a moment, the dark smells of mint and August."
  - id: bedchamber
    name: "Bedchamber"
    size: any
    text: "Damp has peeled the painted roses off the walls in strips. What was once carpet squelches at every step."
  - id: cooperage
    name: "Cooperage"
    size: any
    text: "Shavings lie in drifts, still curled, still smelling of oak. They hush round your ankles like a dry tide."
  - id: toll-room
    name: "Toll Room"
    size: any
    text: "A list of charges fills the wall, by the head, the hoof and the tentacle. The rail is worn smooth as soap."
  - id: plaster-shop
    name: "Plaster Shop"
    size: any
    text: "Broken moulds litter the floor: an ear, a fig leaf, half a frown. White dust coats the back of your throat."
  - id: great-hall
    name: "Great Hall"
    size: large
    text: "Banner poles jut from the walls, trailing a few threads. Your footsteps go on ahead and come back as a crowd."
  - id: refectory
    name: "Refectory"
    size: large
    text: "Stone tables run in rows, dished by generations of elbows. Nothing will ever get the cabbage out of the air."
  - id: drill-hall
    name: "Drill Hall"
    size: large
    text: "White lines cross the floor, worn through at the turns. The echo makes even {leader} sound in step."
  - id: dry-cistern
    name: "Dry Cistern"
    size: large
    text: "Tide marks ring the pillars far above your head. The floor is mud baked into tiles, and each one snaps."
  - id: granary
    name: "Granary"
    size: large
    text: "Chaff lies in dunes against the walls, and hisses as it slides. The air is warm, dusty and hard to swallow."
  - id: theatre
    name: "Theatre"
    size: large
    text: "Curved tiers climb into the dark, all facing you. {leader} coughs, and it carries beautifully to the back."
  - id: market-vault
    name: "Market Vault"
    size: large
    text: "Pitches are numbered on the flags, smaller towards the middle. You can tell the fish end with your eyes shut."
  - id: law-court
    name: "Law Court"
    size: large
    text: "The judge's seat is very high, and the dock is worn very smooth. The chill makes you want to explain yourself."
  - id: ballroom
    name: "Ballroom"
    size: large
    text: "The floor was laid on springs, and still gives a little. Flakes of painted sky come down without a sound."
  - id: quarry
    name: "Quarry"
    size: large
    text: "The walls go up in giant steps, ribbed with chisel marks. Somewhere high up, a pebble lets go and ticks down."
  - id: foundry
    name: "Foundry"
    size: large
    text: "Slag has run across the floor and set in black ropes. It rings under your heels, and the air tastes of sulphur."
  - id: stables
    name: "Stables"
    size: large
    text: "Stalls line the walls, built for something taller than horses. The cobbles are slick and sharp with ammonia."
  - id: pillared-hall
    name: "Pillared Hall"
    size: large
    text: "Columns stand in ranks, each too thick to reach round. The draught sounds a different note on every one."
  - id: dead-orchard
    name: "Dead Orchard"
    size: large
    text: "Someone planted trees down here, in rows, and hoped. The twigs snap like glass and smell faintly of apples."
  - id: ropewalk
    name: "Ropewalk"
    size: large
    text: "Hemp fluff lies over everything, deep as fleece. The smell of tar is so strong that it feels like a hand."
