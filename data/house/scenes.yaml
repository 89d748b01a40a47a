# What a room once was, and what is left of that. Each scene names at least two things that can be used, which
# things/fittings-scenes.yaml places. Tables decide the rest, so a scene names no monster and nothing valuable.
scenes:
  - id: cell
    name: "Cell"
    size: small
    text: "Scratched tallies cover one wall in neat fives, then in less neat sevens. A cot stands just too far from the ring bolt."
  - id: buttery
    name: "Buttery"
    size: small
    text: "One cask of ale has outlasted the butler, under shelves and a jug. The floor still sucks at your boots."
  - id: vestry
    name: "Vestry"
    size: small
    text: "A row of pegs holds robes that are mostly collar. Old incense leaks from a censer and catches in the throat."
  - id: privy
    name: "Privy"
    size: small
    text: "A stone bench with three holes, and a bucket for the overflow. The centuries have done what they can about the smell."
  - id: porters-lodge
    name: "Porter's Lodge"
    size: small
    text: "A chair is tipped back under a lantern and a bunch of keys. The place still smells faintly of shag tobacco."
  - id: salt-store
    name: "Salt Store"
    size: small
    text: "Salt has burst its sacks and furred the walls. Within a minute, {leader} can taste it and feel every cut."
  - id: candle-room
    name: "Candle Room"
    size: small
    text: "Candles hang from a rack, over so much tallow that the floor has hills. All you touch is slick, and smells of mutton."
  - id: hermitage
    name: "Hermitage"
    size: small
    text: "A little god, a jug and some straw to be sorry on. It is so quiet that you can hear your own eyelids."
  - id: ice-house
    name: "Ice House"
    size: small
    text: "Straw lines the walls, stiff with frost, under a row of hooks. Your breath hangs about, and your buckles sting to touch."
  - id: smokehouse
    name: "Smokehouse"
    size: small
    text: "Hooks hang over a hearth and its woodpile, all tacky as toffee. The smell can still make a stomach growl."
  - id: linen-room
    name: "Linen Room"
    size: small
    text: "The shelves have slumped under one soft grey drift of linen. Lint rises as you move and settles on your tongue."
  - id: oratory
    name: "Oratory"
    size: small
    text: "A stone saint raises one reproving finger over the candle stubs. Whispers come back sounding better bred."
  - id: tally-office
    name: "Tally Office"
    size: small
    text: "Sums run from the desk to the ceiling, and the last is underlined twice in despair. The chalk lies where it was flung."
  - id: lamp-room
    name: "Lamp Room"
    size: small
    text: "A lantern waits among rags for its turn at the oil jar. The stone has drunk so much that it smells of herring."
  - id: root-cellar
    name: "Root Cellar"
    size: small
    text: "Pale shoots have climbed out of the bins, found no sun and died there. They rustle as you pass, smelling of earth."
  - id: sweat-bath
    name: "Sweat Bath"
    size: small
    text: "Tiled benches climb round a brazier and a bucket, beaded with damp. Some warmth from far below still reaches your feet."
  - id: boot-room
    name: "Boot Room"
    size: small
    text: "Boots lie curled under a bench like dead leaves, nearly all left feet. An open pot of dubbin thickens the air."
  - id: spice-closet
    name: "Spice Closet"
    size: small
    text: "A dresser is stained yellow and red, drawer by drawer. {leader} breathes in old pepper and fights a sneeze."
  - id: guardroom
    name: "Guardroom"
    size: any
    text: "A duty roster has one name down for every night. He had the table and the weapons rack all to himself."
  - id: kitchen
    name: "Kitchen"
    size: any
    text: "The hearth could take an ox, and from the spit it often did. Cold ash squeaks like snow among the pans."
  - id: scriptorium
    name: "Scriptorium"
    size: any
    text: "One desk is left, with its ink and half a page. The air is dry and bitter with oak gall."
  - id: armoury
    name: "Armoury"
    size: any
    text: "A rack of rusted axes stands by a grindstone, under rows of hooks. The air tastes like a bitten coin."
  - id: chapel
    name: "Chapel"
    size: any
    text: "The pews still face the altar, over a litter of candle stubs. Any sound hangs overhead for a slow count of five."
  - id: dormitory
    name: "Dormitory"
    size: any
    text: "Bunks lean together like tired drunks. Their straw gets about, and is soon prickling inside your collar."
  - id: smithy
    name: "Smithy"
    size: any
    text: "The anvil has dented the rock itself. Between it and the trough, the floor crackles with scrap iron."
  - id: tannery
    name: "Tannery"
    size: any
    text: "Stiff hides hang over the side of a vat. The smell has outlived the tanners, and brings tears to {leader}'s eyes."
  - id: brewhouse
    name: "Brewhouse"
    size: any
    text: "One vat and one barrel have kept their figures. The walls wear a soft black mould that smells of malt."
  - id: schoolroom
    name: "Schoolroom"
    size: any
    text: "An alphabet runs round the wall, with four more letters than you were taught. Chalk lies ready on a very low bench."
  - id: infirmary
    name: "Infirmary"
    size: any
    text: "A cot is made up with clean linen, beside the jars. Under the smell of vinegar is what the vinegar was for."
  - id: laundry
    name: "Laundry"
    size: any
    text: "A tub stands brimming, and soap lies in wait beside it. Dead washing lines brush your face like wet hair."
  - id: map-room
    name: "Map Room"
    size: any
    text: "A map covers the table, and damp has given it new lakes. Bits of coast drop off as you watch."
  - id: pottery
    name: "Pottery"
    size: any
    text: "Pots queue for the kiln across a floor of shards. One thumbprint, baked into a rim, fits {leader} exactly."
  - id: dye-works
    name: "Dye Works"
    size: any
    text: "There is a blue vat at one side and red dye at the other, with purple footprints between. It reeks of stale woad."
  - id: library
    name: "Library"
    size: any
    text: "The books have swollen on their shelves into long grey loaves. A ladder leads up to the duller ones."
  - id: kennels
    name: "Kennels"
    size: any
    text: "Names are painted low along the wall: Grip, Fury, Biscuit. Biscuit had the biggest kennel, and the thickest chain."
  - id: bakehouse
    name: "Bakehouse"
    size: any
    text: "A baker's pole sticks out of the oven, and flour has set in its sacks. A burnt smell lingers, rather homely."
  - id: masons-yard
    name: "Mason's Yard"
    size: any
    text: "Half-cut blocks sit where the masons downed tools. Stone dust muffles your tread and grits between your teeth."
  - id: weaving-room
    name: "Weaving Room"
    size: any
    text: "One loom stands in the tangle of the rest. Wisps of wool drift up as you move, and cling to damp skin."
  - id: wine-cellar
    name: "Wine Cellar"
    size: any
    text: "A rack leans over its empty bottles, and the floor is purple. Breathing here is like being near an uncle."
  - id: music-room
    name: "Music Room"
    size: any
    text: "A harp and a gong have one stool between them. The place is so finely shaped that {leader}'s stomach sounds a clear low note."
  - id: stillroom
    name: "Stillroom"
    size: any
    text: "Bunches of herbs hang over a bench of little bottles. For a moment, the dark smells of mint and August."
  - id: bedchamber
    name: "Bedchamber"
    size: any
    text: "Damp has peeled the painted roses down on to the bed. The carpet squelches wherever you put a foot."
  - id: cooperage
    name: "Cooperage"
    size: any
    text: "Shavings lie in drifts round the last barrel and the cooper's tools. They hush at your ankles like a dry tide."
  - id: toll-room
    name: "Toll Room"
    size: any
    text: "A list of charges hangs over the counter, by the head, the hoof and the tentacle. The rail is worn thin with waiting."
  - id: plaster-shop
    name: "Plaster Shop"
    size: any
    text: "Plaster casts litter a workbench: an ear, a fig leaf, half a frown. White dust coats the back of your throat."
  - id: great-hall
    name: "Great Hall"
    size: large
    text: "Banners droop over a long table and a cold hearth. Your footsteps go on ahead and come back as a crowd."
  - id: refectory
    name: "Refectory"
    size: large
    text: "Stone tables and their benches run in rows, with the bowls still out. Nothing will ever get the cabbage out of the air."
  - id: drill-hall
    name: "Drill Hall"
    size: large
    text: "White lines lead from a weapons rack to a much-stabbed dummy. The echo makes even {leader} sound like a regiment."
  - id: dry-cistern
    name: "Dry Cistern"
    size: large
    text: "Tide marks ring the pillars, far above the top of the ladder. The floor is dried mud, and snaps like biscuit."
  - id: granary
    name: "Granary"
    size: large
    text: "Chaff lies in dunes against the bins and sacks, and hisses as it slides. The air is warm and hard to swallow."
  - id: theatre
    name: "Theatre"
    size: large
    text: "Curved tiers face a curtain and some dropped masks. {leader} coughs, and it carries beautifully to the back."
  - id: market-vault
    name: "Market Vault"
    size: large
    text: "Stalls stand in rows, with their baskets and a pair of scales. You can tell the fish end with your eyes shut."
  - id: law-court
    name: "Law Court"
    size: large
    text: "The judge's seat is very high, and the dock is worn very smooth. The chill makes you want to explain yourself."
  - id: ballroom
    name: "Ballroom"
    size: large
    text: "The floor still gives a little. One chair sits it out by a tall mirror, as it always did."
  - id: quarry
    name: "Quarry"
    size: large
    text: "Cut blocks go up like a giant's staircase, with a ladder for the rest of us. A pebble lets go and ticks down the rubble."
  - id: foundry
    name: "Foundry"
    size: large
    text: "Slag has run from the furnace and set in black tongues. A chain hangs over it, and the air tastes of sulphur."
  - id: stables
    name: "Stables"
    size: large
    text: "Stalls line the walls, built for something taller than horses. The trough is at chin height, and the straw is sharp with ammonia."
  - id: pillared-hall
    name: "Pillared Hall"
    size: large
    text: "Columns stand in ranks round one cold brazier. The draught sounds a different note on every one."
  - id: dead-orchard
    name: "Dead Orchard"
    size: large
    text: "Someone planted trees down here, bought a ladder and a basket, and hoped. The twigs smell faintly of apples."
  - id: ropewalk
    name: "Ropewalk"
    size: large
    text: "Hemp fluff lies over everything, down to the last coil of rope. The smell from the tar pot feels like a hand."
  - id: confessional
    name: "Confessional"
    size: small
    text: "A fretwork screen divides the room, stained dark above the stool. You find that you have dropped your voice."
  - id: dovecote
    name: "Dovecote"
    size: small
    text: "A ladder leans among hundreds of nesting holes. The floor is deep in feathers, and your nose starts to run."
  - id: cheese-cave
    name: "Cheese Cave"
    size: small
    text: "A blue mould has spread from the shelves to the roof. The smell stands so close that it seems to want a word."
  - id: barbers-nook
    name: "Barber's Nook"
    size: small
    text: "Clippings lie round a chair and basin in every colour of beard. One has got into {leader}'s sock already."
  - id: scullery
    name: "Scullery"
    size: small
    text: "The sink has been scoured nearly through, and there are still pans to do. Wet sand rasps underfoot."
  - id: leechery
    name: "Leechery"
    size: small
    text: "A shallow trough runs under a row of murky jars. The pond smell sets you checking your calves."
  - id: ringing-chamber
    name: "Ringing Chamber"
    size: small
    text: "Six ropes hang from six bells. Put a palm to the wall, and it is still very slightly humming."
  - id: fuel-hole
    name: "Fuel Hole"
    size: small
    text: "Coal has blackened the place so that you find the barrow by shin. You will be blowing it out of your nose for a week."
  - id: nursery
    name: "Nursery"
    size: small
    text: "Ducks are daubed above a cot by someone who had only heard of them. A trace of sour milk hangs at knee height."
  - id: mews
    name: "Mews"
    size: small
    text: "Talons have scored a perch and a ledge from end to end. Old pellets burst underfoot, full of tiny teeth."
  - id: assay-office
    name: "Assay Office"
    size: small
    text: "Acid from the jars has eaten the stone counter into lace. Only the scales have kept their composure."
  - id: cobblers-stall
    name: "Cobbler's Stall"
    size: small
    text: "A stool, some tools and a pile of boots promised for Tuesday. Your own heels sound suddenly in need of work."
  - id: mourning-room
    name: "Mourning Room"
    size: small
    text: "The black of the curtains comes off on your hands. A coffin waits under lilies that are long past the fifth day."
  - id: eavesdrop
    name: "Eavesdrop"
    size: small
    text: "Pipes come in from all sides and end by a stool, at the height of an ear. Each sighs with the air of a different room."
  - id: wig-room
    name: "Wig Room"
    size: small
    text: "Wigs hang on pegs in order of rank, the grandest nearest the mirror. The air is stiff with scent."
  - id: dairy
    name: "Dairy"
    size: any
    text: "Jugs stand on a slate ledge as clammy as a dog's nose. The gutter has a yellow crust and a rancid breath."
  - id: glassworks
    name: "Glassworks"
    size: any
    text: "The furnace has glazed its own wall green. Lopsided flasks stand in broken glass, which chimes against your shins."
  - id: mint
    name: "Mint"
    size: any
    text: "A mis-struck king stares up from the anvil. The hammers shook the mortar out, and every flagstone clacks."
  - id: bindery
    name: "Bindery"
    size: any
    text: "Half-bound books wait by a press and a pot of glue. Silverfish have been through them, and skipped nothing."
  - id: soap-boilery
    name: "Soap Boilery"
    size: any
    text: "Soap has crept from the cauldron and over the floor. {leader} crosses with both arms out, in a reek of violets."
  - id: fletchery
    name: "Fletchery"
    size: any
    text: "Goose quills have blown off the workbench, so the walls seem to be moulting. A pot of hoof glue sours the air."
  - id: chapter-house
    name: "Chapter House"
    size: any
    text: "Forty seats face a lectern, and one is out of the draught. You can guess whose by the size of the dent."
  - id: shambles
    name: "Shambles"
    size: any
    text: "The floor tilts from the hooks and the slab to a fist-sized drain. It has been washed ten thousand times, and the flies still know."
  - id: oil-press
    name: "Oil Press"
    size: any
    text: "A path is trodden round the press, one donkey wide. One jar of oil remains to show for all that walking."
  - id: gaming-den
    name: "Gaming Den"
    size: any
    text: "Debts are scratched on the pillars, rising to a farm and an aunt. The dice are still on the table."
  - id: paper-mill
    name: "Paper Mill"
    size: any
    text: "Pulp has hardened on the vat and the press like a wasps' nest. Loose sheets of paper muffle every word."
  - id: almonry
    name: "Almonry"
    size: any
    text: "A queue has worn a groove three times round the room, to a cauldron and some very small bowls."
  - id: sorting-office
    name: "Sorting Office"
    size: any
    text: "Pigeonholes bear the addresses of towns that nobody has heard of. Sacks of letters are still marked urgent."
  - id: apiary
    name: "Apiary"
    size: any
    text: "Old comb has run out of the wicker skeps and set in brown folds. The air is so sweet that {leader}'s bad tooth wakes up."
  - id: taproom
    name: "Taproom"
    size: any
    text: "The counter has a list to it, and so have the cask and the stools. The fug brings a chorus to the tip of your tongue."
  - id: embalmery
    name: "Embalmery"
    size: any
    text: "Jars and linen wait by a slab, and nothing here has aged a day. Your fingertips pucker in the parched, piny air."
  - id: fencing-school
    name: "Fencing School"
    size: any
    text: "Numbered footprints lead from a rack of foils to a dummy, and end abruptly at nine."
  - id: star-chamber
    name: "Star Chamber"
    size: any
    text: "Somebody who missed the night took a ladder and drilled it in holes. The Plough leaks, and has made a puddle."
  - id: print-shop
    name: "Print Shop"
    size: any
    text: "The press has stamped one page a hundred times, each with a new mistake. The smell of the ink lies heavy on you."
  - id: silk-room
    name: "Silk Room"
    size: any
    text: "Split cocoons fill the racks and baskets, and weigh nothing at all. Strands tug at your eyebrows and part."
  - id: malting-floor
    name: "Malting Floor"
    size: any
    text: "A rake stands in the barley, on tiles pricked with pinholes. Air creeps up into your cuffs, smelling of toast."
  - id: portrait-gallery
    name: "Portrait Gallery"
    size: any
    text: "The portraits have mildewed, all but the chin, which recurs. A couch is provided for getting over it."
  - id: waiting-room
    name: "Waiting Room"
    size: any
    text: "A notice above a bench says that someone will be with you shortly. {leader} yawns, and it goes round."
  - id: wrestling-ground
    name: "Wrestling Ground"
    size: large
    text: "The rake stopped halfway across the sand, short of the gong. The smell of liniment has outlasted everyone."
  - id: boat-hall
    name: "Boat Hall"
    size: large
    text: "A boat waits on its winch for the river to come back. The nets have dried, but the air still has a tang of bilge."
  - id: tennis-court
    name: "Tennis Court"
    size: large
    text: "A net sags by the umpire's chair, and one chalk line is much disputed. Every cough rebounds at a spiteful angle."
  - id: cloister
    name: "Cloister"
    size: large
    text: "An arcade goes round a stone bench and a lawn of green-painted gravel. Your breathing slows to match."
  - id: sawpit-hall
    name: "Sawpit Hall"
    size: large
    text: "Whole forests went through here. The last log lies by the pit, in sawdust up to your knees."
  - id: senate
    name: "Senate"
    size: large
    text: "Two banks of seats face each other across a lectern. The air feels as though it has all been used already."
  - id: lime-kilns
    name: "Lime Kilns"
    size: large
    text: "Kilns squat in a row like giant loaves, by a barrow of quicklime. Wherever you are sweating, the air begins to nip."
  - id: menagerie
    name: "Menagerie"
    size: large
    text: "Behind the bars are a trough and a painted jungle, for the comfort of the inmates. It has kept its musk."
  - id: lying-in-ward
    name: "Lying-In Ward"
    size: large
    text: "Birth weights are cut on every pillar, some with exclamation marks. A bed and a basin stand ready for the next."
  - id: maze-floor
    name: "Maze Floor"
    size: large
    text: "A labyrinth of cobbles winds to a shrine, for penitents to do on their knees. It hurts quite enough standing up."
  - id: fish-ponds
    name: "Fish Ponds"
    size: large
    text: "One pond has not quite drained, and a plank leads out over it. Old nets glitter with what is left of the carp."
  - id: caravan-halt
    name: "Caravan Halt"
    size: large
    text: "Wheel ruts swing round a trough to the one cart that stayed. Camel is not a smell that gives up."
