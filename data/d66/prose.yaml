# What the DM says of the d66 rooms and what is in them.
prose:
  place.d66.11:
    - "Stone coffins stand in ranks, cold enough to feel from here. Not all the lids are straight."
    - "A whole dynasty was shelved here. The air tastes of myrrh and plaster."
    - "Carved kings lie along the walls with their noses knocked off. {leader} whispers without meaning to."
  place.d66.12:
    - "Braziers crackle in every corner. After the passages, the warmth is almost rude."
    - "Fresh torches line the walls, dripping pitch. Somebody has a rota."
    - "{leader} squints into firelight and a haze of hot charcoal."
  place.d66.13:
    - "Most of the floor is a hole. What is left makes a grudging ledge."
    - "A square pit takes up the middle of the room and breathes cold air at your ankles."
    - "{leader} kicks some grit, and hears it land lower down than the floor."
  place.d66.14:
    - "Ribs of stone meet high overhead, and hand each footstep back a moment late."
    - "This room was built to impress. The damp has had a go at it since."
    - "Flakes of blue paint drift down from the vault. It used to be a sky."
  place.d66.15:
    - "A draught tugs at your cloak. It comes from a stairwell, along with a smell of elsewhere."
    - "The flags are dished by feet, all heading for the same flight of steps."
    - "An iron handrail, cold and polished with use, leads {leader} to the stairs."
  place.d66.16:
    - "Star charts curl off the walls. The room smells of ink and singed eyebrows."
    - "Candle wax has swallowed the desk. A sum runs round three walls and ends in a scorch."
    - "Glass crunches under {leader}. The jars that are left have labels like 'No'."
  place.d66.21:
    - "Two hollows are worn in the floor before a faceless idol. Old incense clings to everything."
    - "Prayer ribbons rustle on a rail. Most of them ask for a way out."
    - "It is very quiet here, in the way of someone listening."
  place.d66.22:
    - "The smell meets {leader} at the threshold, sweet and thick."
    - "Quicklime has been thrown about in here, though not enough."
    - "The floor is tacky, and drag marks lead in from the doorway."
  place.d66.23:
    - "Split barrels and three-legged stools are stacked to the roof. The heap creaks as you breathe."
    - "Everything too broken to use and too good to burn has ended up here. It smells of wet sacking."
    - "{leader} wades in among old buckets, with a noise like a tinker's cart."
  place.d66.24:
    - "Draughts meet here and argue. There is not a hinge in the place."
    - "Bare archways open off a floor worn smooth by through traffic."
    - "Chalk arrows point every way. One comes off on {leader}, still powdery."
  place.d66.25:
    - "The room is so exactly square that it hums when you speak."
    - "Black and white tiles click underfoot, and lead the eye to the middle."
    - "Four equal walls, cool and close-jointed. Some mason went home happy."
  place.d66.26:
    - "The air is warm and rank, and the bedding runs from wall to wall."
    - "Trodden straw, greasy stone and a reek that {leader} can taste. This is somebody's home."
    - "The corners are rubbed to a shine, and the floor crunches with old dinners."
  place.d66.31:
    - "A sagging cot, a candle stub and a strong smell of feet."
    - "Somebody has tried to make this cosy. The rug squelches."
    - "Blankets lie heaped on a plank bed. {leader} itches just to look at them."
  place.d66.32:
    - "Irons tick as they cool by a pan of coals. The floor slopes to a drain."
    - "The tools hang in order of size. It is the tidiness that bothers {leader}."
    - "A rack fills one wall, smelling of fresh oil and old sweat."
  place.d66.33:
    - "The far end is a slope of rubble. Now and then a pebble clicks down it."
    - "Half the ceiling is on the floor, and {leader} can taste the other half."
    - "A cracked beam groans over a heap of fallen stone. It seems unwise to cough."
  place.d66.34:
    - "Mushrooms as tall as doors shed a green glow. The floor is soft as cake."
    - "Luminous caps crowd up to the roof and drip warmly on {leader}."
    - "A pale forest has come up through the flags. It smells like the inside of a loaf."
  place.d66.35:
    - "The walls are a yard thick and swallow every sound."
    - "Iron straps cross the floor and ceiling. The air tastes of pennies."
    - "One way in, no windows, and cold riveted shelves. {leader} begins to hope."
  place.d66.36:
    - "A swept, silent room with one other way out, which looks very inviting."
    - "There is nothing here but the way on and a faint smell of oil."
    - "A bench for waiting on faces the only other exit. {leader} feels expected."
  place.d66.41:
    - "Cracked bones and rubbish lie in drifts. The musk of the last tenant has gone stale."
    - "Ribs snap under {leader} like frost. Something big ate here for years."
    - "A wide hall, a flattened nest, and a draught that rattles the leavings."
  place.d66.42:
    - "The room runs on like a barn, and your footsteps reach the far end first."
    - "Pale oblongs show where portraits hung. A draught runs the whole length."
    - "A strip of rotten carpet leads away into the dark, and comes apart under {leader}."
  place.d66.43:
    - "A family vault, low and dry. The scratches on the slabs are on the wrong side."
    - "{leader} stoops under a carved request not to disturb. Dead flowers crackle underfoot."
    - "Burial shelves crowd in close, smelling of old linen."
  place.d66.44:
    - "Niches line the walls, each with its own shadow and its own small echo."
    - "Dozens of alcoves hold stubs of tallow. The place smells like a cold chop."
    - "{leader} feels along a row of recesses, and gets a sleeve full of cobweb."
  place.d66.45:
    - "A way out in every wall, a spear rack, and a smell of boiled cabbage."
    - "The table is scarred with knife games. From its stools you could watch all four walls."
    - "A duty roster flaps in the cross-draught. Most of the names are struck through."
  place.d66.46:
    - "A great deal of floor, with nothing on it. {leader} coughs, and the room coughs back."
    - "Whatever filled this place was carried off long ago. One drip keeps time."
    - "Dust lies from wall to wall, soft as flour and quite unmarked."
  place.d66.51:
    - "Tally marks cover the walls. The place smells of sealing wax and suspicion."
    - "A pair of scales creaks on a high desk. One pan has lead stuck under it."
    - "Ledgers have rotted to a paste that sucks at the boots of {leader}."
  place.d66.53:
    - "Four close walls and a smell of wet chalk."
    - "There is one nail in the wall. {leader} tries it, and it is a nail."
    - "A small, dry, quiet room. You have paid for worse."
  place.d66.54:
    - "It is a cupboard. A mop falls on {leader}."
    - "Shelves, hooks and a gust of camphor, with barely room to turn round."
    - "The back wall arrives much sooner than {leader} expected."
  place.d66.55:
    - "The plaster has blistered with damp, and comes away at a touch."
    - "Faded hunters chase a faded stag round the walls. It smells of mildew."
    - "Someone whitewashed this room in a hurry. {leader} can feel writing under the paint."
  place.d66.56:
    - "Gnawed bones and rags lie ankle deep. The stink makes your eyes run."
    - "Something has made a bed of splinters and other people's boots."
    - "{leader} treads on a jawbone, then on something softer."
  place.d66.61:
    - "Blue mushrooms lean over the archways like street lamps, dripping."
    - "{leader} squeezes between glowing stalks. They are clammy, and give a little."
    - "The little hall is choked with shining fungus and smells of wet bread."
  place.d66.62:
    - "The room turns a corner, and keeps its echo round there."
    - "The diggers met hard rock and went sideways. {leader} can feel where the chisels gave up."
    - "Half the room is out of sight round a bend. A draught comes from that half."
  place.d66.63:
    - "The bar was on the outside. Within are iron-plated walls and sour straw."
    - "Days are scratched on the wall in fives. {leader} stops counting at the second year."
    - "A ring bolt, a bucket and a chill. {leader} wedges the way out open."
  place.d66.64:
    - "Trestles run the length of the room, sticky with old beer."
    - "A cauldron hangs at one end. The smell suggests that it is never emptied, only added to."
    - "Benches lie where they were kicked over. Crusts crunch under {leader}."
  place.d66.65:
    - "Rotten banners stir under a roof too high to see. Every sound carries."
    - "You could drill a regiment here. Cold air pours in by open arches."
    - "{leader} steps out on to a wide, ringing floor and feels rather small."
  place.d66.66:
    - "Columns march into the gloom, their stone still sweet with smoke."
    - "A whisper from {leader} runs up the pillars and comes back as a chant."
    - "The aisle is worn by knees. The carvings on the columns do not look forgiving."

  feature.d66-altar: ["A black altar stands at the far end, with a dish for offerings.", "The altar's offering bowl has been licked clean."]
  feature.d66-bodies: ["The dead lie where they were dropped, with their pockets still buttoned.", "There are corpses on the floor. They are keeping very still."]
  feature.d66-captive: ["A battered explorer in chains asks if you are the rescue or the next shift.", "An explorer hangs in fetters, bruised but taking an interest."]
  feature.d66-caged: ["Another explorer, folded into a cage, lifts two fingers in greeting."]
  feature.d66-bound: ["An adventurer has been trussed up and put away with the brooms.", "A gagged adventurer glares up from under the bottom shelf."]
  feature.d66-pit-loot: ["Something glints at the foot of the pit, ten slimy feet down."]
  feature.d66-pit-water: ["The pit is full of clear, bitterly cold water, with specks of silver at the bottom."]
  feature.d66-pit-prisoner: ["A hoarse voice from the pit asks whether you happen to have a rope."]
  feature.d66-shrieker: ["The biggest shrieker is getting its breath back and shuffling towards the wall."]
  feature.d66-magic-mushrooms: &mushrooms ["Some glowing mushrooms fetch a price. It would take a while to tell if these do."]
  feature.d66-plain-mushrooms: *mushrooms
  trap-found.d66-spikes: ["{who} sees spikes below, and cracks underfoot: a {trap}."]
  trap-sprung.d66-spikes: ["The rim breaks away under {who}, and the pit is full of spikes!"]

  d66.bar-lifted: ["The bar is on your side, and lifts easily. Somebody wanted something kept out.", "You lift the bar from its brackets, and try not to wonder what it was for."]
  d66.offering: ["{who} sets down the food. A moment later the dish is empty, and the air is kinder."]
  d66.sent-home: ["You cut the captive loose and point out the way. The thanks fade quickly up the passage.", "The captive promises to name a child after {who}, and limps for daylight."]
  d66.bodies-honoured: ["{who} straightens limbs, closes eyes and says what can be said."]
  d66.bodies-bare: ["{who} finds that someone has been through these pockets already.", "They died poor, and have stayed that way."]
  d66.bodies-item: ["{who} prises open a fist. What it holds did its owner no good."]
  d66.bodies-treasure: ["One of the dead is heavier than it looks. {who} slits the lining."]
  d66.bodies-bait: ["The pockets are stuffed with straw. These bodies were put here as bait."]
  d66.bodies-rise: ["{who} reaches into a pocket, and a cold hand objects."]
  d66.pit-climbed: ["{who} is down and up again like a cat."]
  d66.pit-slipped: ["{who} goes down the quick way."]
  d66.pit-footholds: ["{who} chips a ladder into the wall. It is safe, slow and loud."]
  d66.pit-teeters: ["{who} flails, and falls over backwards instead."]
  d66.pit-washed: ["{who} ducks under the cold water and comes up thinking more clearly."]
  d66.pit-dived: ["{who} surfaces with a fistful of other people's wishes."]
  d66.pit-chilled: ["The cold drives {who} back up, empty-handed and shuddering."]
  d66.spores: ["The nearest cap shivers and lets go a cloud of yellow spores!", "{who} brushes a stalk, and it snows spores."]
  d66.shriek: ["The mushrooms open mouths you had taken for gills, and scream.", "One mushroom starts to shriek, and the rest take up the tune."]
  d66.shriek-unheard: ["The echoes die away. Nothing seems to be coming."]
  d66.mushrooms-magic: ["The small ones chime when picked. {who} fills a sack."]
  d66.mushrooms-plain: ["They turn to grey slime when picked. {who} has luminous fingers, and no more.", "{who} tries every clump. They are harmless, and nobody would give a copper for them."]
  feature.d66-pit-creature: ["Something is pacing round the bottom of the pit, just out of the light.", "The pit has a tenant, which stops scrabbling to listen."]
  d66.pit-stoned: ["It is not glorious, but {who} has a good arm, and the pit goes quiet."]
  d66.pit-scaled: ["{who} misses so often that the stones make a stair."]
