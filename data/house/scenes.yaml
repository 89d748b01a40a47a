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
  - id: confessional
    name: "Confessional"
    size: small
    text: "A stone fretwork divides the room, stained dark at mouth height. You find that you have all dropped your voices."
  - id: dovecote
    name: "Dovecote"
    size: small
    text: "Hundreds of nesting holes pock the walls. The floor is a springy mat of down, and your nose starts to run."
  - id: cheese-cave
    name: "Cheese Cave"
    size: small
    text: "A blue bloom has spread from the ledges to the roof. The smell stands so close that it seems to want a word."
  - id: barbers-nook
    name: "Barber's Nook"
    size: small
    text: "Clippings have felted the floor in every colour of beard. One has got into {leader}'s sock already."
  - id: scullery
    name: "Scullery"
    size: small
    text: "The sink has been scoured right through. Wet sand rasps underfoot, and your knuckles feel chapped in sympathy."
  - id: leechery
    name: "Leechery"
    size: small
    text: "Shallow troughs line the walls, dry and scaled with green. The pond smell sets you checking your calves."
  - id: ringing-chamber
    name: "Ringing Chamber"
    size: small
    text: "Six holes in the ceiling have been grooved by ropes. Put a palm to the wall, and it is still very slightly humming."
  - id: fuel-hole
    name: "Fuel Hole"
    size: small
    text: "Coal has blackened the place so well that it has no corners. You will be blowing it out of your nose for a week."
  - id: nursery
    name: "Nursery"
    size: small
    text: "Ducks are daubed along the wall by someone who had only heard of them. A trace of sour milk hangs at knee height."
  - id: mews
    name: "Mews"
    size: small
    text: "Talons have scored a ledge from end to end. Old pellets burst under your boots, full of tiny ribs."
  - id: assay-office
    name: "Assay Office"
    size: small
    text: "Acid has eaten the stone counter into lace. The fumes left something behind that puts your teeth on edge."
  - id: cobblers-stall
    name: "Cobbler's Stall"
    size: small
    text: "Tack holes pepper the sill, and black wax has been thumbed into each. Your own heels sound suddenly in need of work."
  - id: mourning-room
    name: "Mourning Room"
    size: small
    text: "Everything was once painted black, and it comes off on your hands. The air is cloying, like lilies on the fifth day."
  - id: eavesdrop
    name: "Eavesdrop"
    size: small
    text: "Clay flues come in from all sides and end at the height of an ear. Each sighs with the air of a different room."
  - id: wig-room
    name: "Wig Room"
    size: small
    text: "Bald stone knobs jut from the wall in order of rank. Scented starch puffs from the joints of the floor."
  - id: dairy
    name: "Dairy"
    size: any
    text: "Slate ledges run round the room, clammy as a dog's nose. The gutter has a yellow crust and a rancid breath."
  - id: glassworks
    name: "Glassworks"
    size: any
    text: "The furnace has glazed its own wall bottle green. Fine spun threads break against your shins with a tiny chiming."
  - id: mint
    name: "Mint"
    size: any
    text: "A mis-struck king stares out of the paving, over and over. The hammers shook the mortar out, and every flag clacks."
  - id: bindery
    name: "Bindery"
    size: any
    text: "Paste has dried on the walls in thick, peeling skins. Silverfish have been at it, and their husks whisper underfoot."
  - id: soap-boilery
    name: "Soap Boilery"
    size: any
    text: "The damp has raised a thin lather on the floor. {leader} crosses with both arms out, in a reek of boiled fat and violets."
  - id: fletchery
    name: "Fletchery"
    size: any
    text: "Goose quills have blown into every cranny, so the walls seem to be moulting. Hoof glue sours the air."
  - id: chapter-house
    name: "Chapter House"
    size: any
    text: "Forty seats are sunk in the wall, and one is out of the draught. You can guess whose by the size of the dent."
  - id: shambles
    name: "Shambles"
    size: any
    text: "The floor tilts from all sides to a fist-sized drain. It has been sluiced ten thousand times, and the flies still know."
  - id: oil-press
    name: "Oil Press"
    size: any
    text: "A ring is trodden in the rock, one donkey wide. Crushed olive stones roll under your soles like shot."
  - id: gaming-den
    name: "Gaming Den"
    size: any
    text: "Debts are scratched on the pillars, rising to a farm and an aunt. Cloves and cold sweat have soaked into the plaster."
  - id: paper-mill
    name: "Paper Mill"
    size: any
    text: "Pulp has splashed the vault and hardened like a wasps' nest. Your voices sound as if they had been wrapped for posting."
  - id: almonry
    name: "Almonry"
    size: any
    text: "A queue has worn a groove three times round the room. Your feet fall into it, and you catch a whiff of thin gruel."
  - id: sorting-office
    name: "Sorting Office"
    size: any
    text: "Pigeonholes bear the names of towns that nobody has heard of. Crumbs of sealing wax stick to your heels."
  - id: apiary
    name: "Apiary"
    size: any
    text: "Old comb has run down the walls and set in brown folds. The air is so sweet that {leader}'s bad tooth wakes up."
  - id: taproom
    name: "Taproom"
    size: any
    text: "The counter has a list to it, and so has the floor. Something about the fug brings a chorus to the tip of your tongue."
  - id: embalmery
    name: "Embalmery"
    size: any
    text: "Resin has sealed every crack, and nothing here has aged a day. Your fingertips pucker in the parched, piny air."
  - id: fencing-school
    name: "Fencing School"
    size: any
    text: "Numbered footprints are inlaid in the floor, and end abruptly at nine. Rosin makes each of your steps chirp."
  - id: star-chamber
    name: "Star Chamber"
    size: any
    text: "Somebody who missed the night has drilled it into the ceiling. Water gathers in the Plough and drops on your head."
  - id: print-shop
    name: "Print Shop"
    size: any
    text: "A page has been stamped on the wall, backwards, with a correction. Linseed and lampblack lie heavy on the chest."
  - id: silk-room
    name: "Silk Room"
    size: any
    text: "Split cocoons lie ankle deep and weigh nothing at all. Unseen strands tug at your eyebrows and part."
  - id: malting-floor
    name: "Malting Floor"
    size: any
    text: "The tiles are pricked with pinholes, and each lets up a thread of air. It creeps into your cuffs, smelling of toast."
  - id: portrait-gallery
    name: "Portrait Gallery"
    size: any
    text: "The frescoed family has mildewed, all but the chin, which recurs. Old varnish crazes audibly in the heat of your bodies."
  - id: waiting-room
    name: "Waiting Room"
    size: any
    text: "A notice cut deep in the stone says that someone will be with you shortly. {leader} yawns, and it goes round."
  - id: wrestling-ground
    name: "Wrestling Ground"
    size: large
    text: "Raked sand fills the floor and drags at your calves. The rake stopped halfway, but the liniment goes on and on."
  - id: boat-hall
    name: "Boat Hall"
    size: large
    text: "A slipway runs down to where a river used to be. Dried weed pops underfoot, and the air still has a tang of bilge."
  - id: tennis-court
    name: "Tennis Court"
    size: large
    text: "One wall is dimpled all over, and a line on it is much disputed. Every cough rebounds at a spiteful angle."
  - id: cloister
    name: "Cloister"
    size: large
    text: "An arcade goes round a lawn of green-painted gravel. The paving is so even that your breathing slows to match."
  - id: sawpit-hall
    name: "Sawpit Hall"
    size: large
    text: "Whole forests went through here, and left a brown sponge underfoot. It is rotting gently, and steams about your knees."
  - id: senate
    name: "Senate"
    size: large
    text: "Two banks of seats face each other, just over a spit apart. The air feels as though it has all been used already."
  - id: lime-kilns
    name: "Lime Kilns"
    size: large
    text: "Burnt-out domes squat in a row like giant loaves. Wherever you are sweating, the air begins to nip."
  - id: menagerie
    name: "Menagerie"
    size: large
    text: "The bays are painted as jungle, desert and ice, for the comfort of the inmates. Each has kept its own musk."
  - id: lying-in-ward
    name: "Lying-In Ward"
    size: large
    text: "Birth weights are cut on every pillar, some with exclamation marks. Camomile has got into the very grout."
  - id: maze-floor
    name: "Maze Floor"
    size: large
    text: "A labyrinth is laid out in ridged cobbles, for penitents to do on their knees. It hurts quite enough through boots."
  - id: fish-ponds
    name: "Fish Ponds"
    size: large
    text: "Drained beds step down across the floor, silvered with old scales. They lift in your wake and stick to your lips."
  - id: caravan-halt
    name: "Caravan Halt"
    size: large
    text: "Wheel ruts swing round in a great loop, deep enough to turn an ankle. Camel is not a smell that gives up."
