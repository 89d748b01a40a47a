# Places, traps, finds and puzzles of the Basic Dungeon Encounter Table.
prose:
  place.basic.5:
    - "The floor has been picked clean of every crumb. Rows of tiny scratches run along it, then up the wall."
  place.basic.6:
    - "Each footstep runs round the wall and comes up behind you. The floor is tacky, and freckled brown."
  place.basic.7:
    - "Grey sheets hang from roof to floor and swallow every sound. {leader} brushes one, and the whole room shivers."
  place.basic.8:
    - "The reek of guano makes {leader}'s eyes run. It lies ankle deep, with a crust like a pie."
  place.basic.9:
    - "A draught runs the length of the gallery, smelling of wet fur. Both walls are greasy up to the ankle."
  place.basic.10:
    - "No chisel has touched this place. The rock is warm, damp and riddled with holes the size of a fingertip."
  place.basic.11:
    - "Crockery crunches underfoot. Everything here has been broken, and some of it has been gone back to."
  place.basic.16:
    - "Stale incense clings to the choir stalls. Gold thread glints in the rotten vestments that litter the floor."
  place.basic.17:
    - "A garrison sat down against these walls and was never relieved. The air is thick with rust and old meat."
  place.basic.18:
    - "Steps wind round a cold stone core. The footsteps that {leader} hears ahead sound very like the ones behind."
  place.basic.20:
    - "It might be steam, but steam does not stop to listen. Something like a long paper stocking lies by the wall."
  place.basic.21:
    - "Green bronze hangs overhead in rows, and hums whenever {leader} breathes."
  place.basic.23:
    - "It smells of glue and mice. Dust lies so deep that {leader} walks without a sound."
  place.basic.27:
    - "Camphor and cloves catch at the throat. Old syrups have glued the dust to the floor."
  place.basic.28:
    - "The walls are stained in colours that {leader} has no names for. The air tastes of burnt sugar."
  place.basic.30:
    - "Red flakes crunch underfoot, and the air tastes of a bitten tongue. Half a sword lies here, with tooth marks."
  place.basic.32:
    - "The far wall is pitted by a great many near misses. Old straw and goose feathers whisper underfoot."
  place.basic.33:
    - "Skeletons sit chained along the wall, a little too far apart to have held hands. The iron is bitterly cold."
    - "The draught clinks a row of manacles, each with its owner's bones. A water jug stands just out of their reach."
  place.basic.36:
    - "Whatever nobody wanted, and nobody would throw out, came here. It smells of damp wicker."
  place.basic.40:
    - "One stretch of wall repeats itself, crack for crack. Looking at it makes {leader}'s teeth itch."
  place.basic.41:
    - "Stone scholars stand on swivelling plinths. Their cold shoulders are polished where hands have turned them."
  place.basic.44:
    - "Pegs line the walls, each with a painted outline of what should hang there. It smells of linseed oil."
  place.basic.45:
    - "A moth-eaten hunt gallops round the walls. Every hound points the same way, and there the cloth stirs."
  place.basic.46:
    - "Generations of visitors have left their views in soot and chalk. It comes off on {leader}'s sleeve."
  place.basic.47:
    - "Clay pots stand in ranks, each smelling worse than the last. One of them says blup."
    - "Somebody pickled something here and never came back for it. {leader} can taste it from the threshold."
  place.basic.48:
    - "Scraps of knotted gut hang from pegs. A stink like bad fish lies over everything, and it is fresh."
  place.basic.50:
    - "The walls are wet, and the air is as sharp as vinegar. The torch brackets have been eaten down to stubs."
  place.basic.51:
    - "Black water laps at a slippery ledge, though there is no wind to move it. Every drip rings like a bell."
  place.basic.53:
    - "The ribs of the roof climb out of the light. Grit sifts down on {leader}, with a smell of hot leather."
  place.basic.54:
    - "Three steps rise to a cold stone dais. A path has been worn round it by very heavy feet."
  place.basic.55:
    - "The ceiling drips, rather more slowly than water would. Where the drops land, the floor fizzes."
  place.basic.56:
    - "Floor, walls and roof are spotless, and slightly sticky. The draught has stopped, as if corked."
  place.basic.57:
    - "{leader}'s breath smokes. An empty chair is rocking, and the room smells of a candle just put out."
  place.basic.59:
    - "Torches gutter beside a stair that climbs six steps into solid rock. Someone still comes to change them."
    - "The stair fell long ago, and left its stumps winding up the wall. One torch crackles up there, out of all reach."
  place.basic.60:
    - "A ledge runs high round the walls, deeply scored along its lip. White dust squeaks under {leader}'s boots."
  place.basic.61:
    - "A dry, musky recess runs off to nowhere. At its mouth sits a stone rat, carved with astonishing care."
  place.basic.62:
    - "Scum lies on the water like the skin on cold soup. The mud round it sucks at {leader}'s heels."
  place.basic.63:
    - "Pale stalks crowd the room to shoulder height. The floor gives like bread, and smells like it too."
  place.basic.64:
    - "The masonry changes here: low arches, warm green tiles, and ramps wherever you would expect a step."
  place.basic.65:
    - "Something has come through the wall, and the spoil is still damp. It smells like a new grave."
  place.basic.66:
    - "Snails cover the walls, the roof and, {leader} hears with regret, the floor."
    - "Silver trails cross every stone. Ten thousand snails draw in their horns with one small wet sound."
  place.basic.68:
    - "Something knocks, sighs and drags a chair, always in the corner behind {leader}. Old pipes, very likely."
    - "A far-off gargle rises through the floor, holds one sweet note, and ends in what sounds like a cough."
  place.basic.71:
    - "A stone king lies on his face, still pointing the way to victory. Chips of crown crunch underfoot."
    - "Two stone feet stand on a plinth. The rest lies across the floor, and makes a cold but serviceable bench."
  place.basic.73:
    - "Banners have rotted to strings among the rafters. The hall takes {leader}'s cough and makes a speech of it."
  place.basic.74:
    - "The floor is laid in black and white squares. Each sinks a little under {leader}, with a click."
  place.basic.77:
    - "Part of the roof now lives on the floor. A pebble ticks down the heap, and {leader} decides against sneezing."
    - "Broken stone slopes up one wall, and the air is gritty with lime. Somebody began to stack it, and got as far as five."
  place.basic.78:
    - "A cold brazier stands by a heap of charcoal too damp to light. The room still smells of chestnuts."
    - "Charcoal squeaks underfoot round an iron brazier. {leader} holds out a hand to it, about a century late."
  place.basic.79:
    - "One wall is carved into a giant skull. Cold air whistles between its teeth, so its throat must go somewhere."
  place.basic.80:
    - "Books have been tipped here by the barrowload. They slither underfoot, and smell of wet dog."
  place.basic.82:
    - "The books on one wall knock like wood, because they are. A curved scrape marks the floor in front of them."
  place.basic.83:
    - "Midges hang in the air like smoke. They do not bite, but {leader} has already eaten several."
    - "The warm air whines with gnats. They part to let you by, and close up again to discuss it."
  place.basic.84:
    - "Skeletons hang from the roof on chains, and clack in the draught like very poor wind chimes."
    - "{leader} ducks under a row of dangling foot bones. The chains creak round, until every skull has had a look."
  place.basic.85:
    - "A sarcophagus takes up most of the chill. Its lid sits askew, and the scratches are on the underside."
  place.basic.87:
    - "A hole as wide as a barrel has been chewed through the wall. It gives off a sour smell and a busy ticking."
  place.basic.88:
    - "Years of sweepings have ended up here. The place gives off a gentle warmth, and a smell that is not gentle."
  place.basic.90:
    - "A circular groove runs across the floor and under the wall. It smells of axle grease, and weights tick overhead."
  place.basic.91:
    - "Scratches climb the clammy wall towards a bricked-up hatch. The highest is a hand short of it."
    - "Someone scratched a calendar here, then a window, then a view. The air has all been breathed before."
  place.basic.92:
    - "The room smells of brass polish, and rings with an argument that has been going on for centuries."
  place.basic.93:
    - "A pair of stone lips juts from the wall, chapped with lichen. They clear a throat that they do not have."
  place.basic.94:
    - "Cold spray drifts from a marble fountain. The water goes up readily, and comes down when it feels like it."
  place.basic.96:
    - "The walls are slimy all the way to the roof, and it smells like a pond. A small fish has dried on the lintel."
  place.basic.97:
    - "The colour has gone out of everything here. For a moment {leader} cannot recall the word for cold."
  place.basic.98:
    - "A pool of blood lies in the middle of the floor, still warm. No tracks lead to it, and none lead away."
    - "The air tastes of iron. Blood has filled a dip in the flags, and {leader} tries not to work out how many pints."
  place.basic.99:
    - "The floor is cracked in fist-sized patches round a plinth. The hush is that of a schoolroom before a test."
  place.basic.100:
    - "A marble pedestal holds a silver-glazed bowl. This far underground, the room smells of September."

  trap-found.basic-poison-arrow:
    - "{who} finds a hole in the wall with a green crust on its lip: a {trap}."
  trap-sprung.basic-poison-arrow:
    - "A string hums in the wall, and a wet arrow flies at {who}!"
  trap-found.basic-spiked-pit:
    - "The flagstones ahead are painted canvas. {who} lifts a corner on a {trap}."
  trap-sprung.basic-spiked-pit:
    - "The floor is only painted cloth, and it rips under {who}: a {trap}!"
  trap-found.basic-covered-pit:
    - "{who} scuffs the dirt and finds rotten planks. They are the lid of a {trap}."
  trap-sprung.basic-covered-pit:
    - "Planks crack under {who}: a {trap}!"
  trap-found.basic-spear:
    - "{who} finds a greased socket at belly height: a {trap}."
  trap-sprung.basic-spear:
    - "A counterweight drops, and six feet of spear lunge at {who}!"
  trap-found.basic-bottomless-pit:
    - "{who} drops a pebble down a crack, and is still waiting: a {trap}."
  trap-sprung.basic-bottomless-pit:
    - "The floor folds away from under {who}. Below is a {trap}!"
  trap-found.basic-runes:
    - "{who} starts to read a line on the wall, and wisely stops: a {trap}."
  trap-sprung.basic-runes:
    - "Runes glow red as {who} nears them, and then they explode!"
  trap-found.basic-gas:
    - "{who} smells bitter almonds, and finds the nozzle of a {trap}."
  trap-sprung.basic-gas:
    - "A bladder bursts near {who}, and thin yellow fumes roll out!"
  trap-found.basic-doll:
    - "A rag doll lies in the way, free of dust and full of pins. {who} knows a {trap}."
  trap-sprung.basic-doll:
    - "{who} moves a rag doll aside. It turns its head, and has {who}'s face."
  trap-found.basic-archway:
    - "Boot prints go into a {trap}. {who} notices that hoof prints come out."
  trap-sprung.basic-archway:
    - "{who} steps under a {trap}, and the runes start to crawl."
  trap-found.basic-teleporter:
    - "{who} finds half a beetle on the rim of a clean circle: a {trap}."
  trap-sprung.basic-teleporter:
    - "{who}'s ears pop, and the air turns inside out: a {trap}!"
  trap-found.basic-shaft:
    - "{who} feels a cold draught on one ankle. A tilting slab hides a {trap}."
  trap-sprung.basic-shaft:
    - "A slab tips, and {who} rattles away down a {trap}."
  trap-found.basic-scythe:
    - "{who} follows a long curved scratch on the floor to the slot of a {trap}."
  trap-sprung.basic-scythe:
    - "A scythe blade swings out of the wall at {who}!"
  trap-found.basic-blocks:
    - "{who} sees that the blocks overhead have no mortar: a {trap}."
  trap-sprung.basic-blocks:
    - "A bolt slides back above {who}, and the ceiling arrives in blocks!"
  trap-found.basic-book:
    - "One fine volume has a needle in its clasp. {who} has found a {trap}."
  trap-sprung.basic-book:
    - "{who} picks up the best book in the pile, and its clasp bites: a {trap}!"
  trap-found.basic-boulder:
    - "The floor is worn to a gutter. {who} looks up it, and sees a {trap}."
  trap-sprung.basic-boulder:
    - "{who} hears a click, and then a rumble. A boulder is coming!"
  trap-found.basic-oil:
    - "The floor is slick and the roof is sooty. {who} adds them up to a {trap}."
  trap-sprung.basic-oil:
    - "A pot tips over above {who}, and the oil lights on the way down!"
  trap-found.basic-shrinking:
    - "A line of footprints gets smaller and smaller. {who} stops short of a {trap}."
  trap-sprung.basic-shrinking:
    - "A violet light plays over {who}, and the ceiling starts to look very high."
  trap-found.basic-flood:
    - "{who} sees pipes in the roof and shutters over the exits: a {trap}."
  trap-sprung.basic-flood:
    - "Shutters slam behind {who}, and water thunders in from the roof!"
  trap-found.basic-altar:
    - "Memories start to slip as {who} nears a block of grey stone: a {trap}."
  trap-sprung.basic-altar:
    - "{who} strays too near a {trap}, and it starts to drink the years."

  feature.basic-clothes-chest:
    - "A chest stands ajar, breathing mildew. A good sleeve hangs out of it."
  feature.basic-shelves:
    - "Shelves sag under grey books. Most are sermons, but perhaps not all."
  feature.basic-furniture:
    - "A dressing table lies in pieces. Something small rattles in the wreck."
  feature.basic-weapons:
    - "Snapped blades lie in a rusty heap. Deep inside it, something is still bright."
  feature.basic-holes:
    - "The wall is full of holes, each as deep as an arm. One has shed a scrap of ribbon."
  feature.basic-bottles:
    - "Physic bottles lie where they rolled. A few still have their corks."
  feature.basic-glassware:
    - "Smashed retorts lie in a glittering drift. One flask may have landed softly."
  feature.basic-drawer:
    - "A dresser has one drawer left, jammed with string, corks and something that glints."
  feature.basic-clutter:
    - "A porter's coat lies under a heap of clutter. Porters carry keys."
  feature.basic-flagstones:
    - "Several flagstones rock underfoot. Someone has had them up, and put them back."
  feature.basic-corner:
    - "One corner is darker than it should be. Something in it has a curved rim."
  feature.basic-armour:
    - "Suits of armour stand in a row, furred with rust. They may not all be rusty inside."
  feature.basic-rubbish:
    - "The flies on a heap of rubbish are all avoiding one spot."
  feature.basic-wood:
    - "A woodpile has gone soft and black. One stick in it seems to be in bud."

  basic.dodged:
    - "{who} jumps clear."
    - "{who} is somewhere else just in time."
  basic.falls:
    - "{who} drops out of sight."
    - "{who} finds the bottom the quick way."
  basic.staircase:
    - "You pass the same cracked step a third time. Words are cut above it, and they look like terms."
  basic.bells:
    - "A cage of chimes drops round you and plays a few notes. Then it waits, like a music teacher."
  basic.clothes.aired:
    - "{who} shakes out the best of them at arm's length, and does not inhale."
  basic.clothes.coughing:
    - "The mould goes up like smoke, and {who} coughs until it hurts."
  basic.shelves.found:
    - "Behind the sermons, {who} finds a book that someone might want to read."
  basic.shelves.missed:
    - "{who} pulls out the one book that was holding up the shelf."
  basic.furniture.found:
    - "{who} unscrews a hollow leg, and a ring drops out."
  basic.furniture.missed:
    - "The rattle was a button. {who} learns this as the rest collapses, loudly."
  basic.weapons.found:
    - "{who} draws out the one weapon that the rust has not dared to touch."
  basic.weapons.missed:
    - "{who} finds only that a broken sword still has an edge."
  basic.holes.found:
    - "In up to the shoulder, {who} touches parchment: a scroll."
  basic.holes.missed:
    - "Something in the ninth hole bites {who}, who does not try the tenth."
  basic.bottles.found:
    - "{who} finds one that smells foul in the proper, healthful way."
  basic.bottles.missed:
    - "{who} sniffs the wrong bottle, and the floor takes a while to settle."
  basic.glassware.found:
    - "{who} lifts out a single flask, whole and stoppered."
  basic.glassware.missed:
    - "Every flask is broken, as {who}'s fingers can confirm."
  basic.drawer.found:
    - "{who} unpicks a great knot of string, and finds jewellery at the heart of it."
  basic.drawer.missed:
    - "{who} tugs too hard. The drawer comes out, and a lifetime of spoons hits the floor."
  basic.targets:
    - "Bars slam down round you. High up hang brass targets, and a worn inscription hints at which to hit."
  basic.targets.chosen:
    - "That settles which target. It remains to hit it."
  basic.targets.hit:
    - "{who} rings it dead centre. The bars lift, and a prize drops from a chute."
  basic.targets.missed:
    - "{who} misses. The targets shuffle themselves, and it is all to do again."
  basic.clutter.found:
    - "{who} finds a key in the last pocket, naturally."
  basic.clutter.missed:
    - "{who} shifts a birdcage, and starts a long and noisy avalanche."
  basic.statues:
    - "One statue points with a jointed arm. A question on its plinth decides where it ought to be pointing."
  basic.statues.solved:
    - "The arm grinds round, and points straight at a secret door."
  basic.statues.failed:
    - "The arm drops and locks. Whatever the statue knows, it is not telling."
  basic.graffiti:
    - "Among the insults is a sketch of how the masons hid their doors: +2 to your next search."
  basic.nets:
    - "A weighted net comes spinning out of the dark!"
  basic.flagstones.found:
    - "{who} lifts the right slab. Under it is a small chest of odd coins."
  basic.flagstones.missed:
    - "{who} finds woodlice, and lets the slab fall with a boom."
  basic.corner.found:
    - "{who} backs out of the dark, dragging a shield that hums."
  basic.corner.missed:
    - "{who} finds nothing, but something in there gently shakes hands."
  basic.armour.found:
    - "{who} rubs at the grime, and uncovers a piece with runes round its edge."
  basic.armour.missed:
    - "{who} nudges the first stand. It tells the second, and so on down the row."
  basic.board:
    - "Stone pieces grind into place around you. It is your move, and the game is all in the counting."
  basic.rubbish.found:
    - "Under the peelings, {who} finds a relic that the filth will not stick to."
  basic.rubbish.missed:
    - "{who} digs to the bottom, retching, and finds older rubbish."
  basic.wood.found:
    - "Stick after stick crumbles, until {who} grips one that grips back."
  basic.wood.missed:
    - "It was only a toadstool. {who} does find a nail, by kneeling on it."
  basic.levers:
    - "The floor starts to turn, and the wall with it. A bank of levers and weights might bring it to rest."
  basic.doors.safe:
    - "The door swings open with a sulky creak, and the other calls it a traitor."
  basic.doors.trapped:
    - "\"Oh, bad luck,\" says the door, and its handle spits lightning at {who}."
  basic.doors:
    - "Two doors drop into place across your way, each with a brass face. Each says that it is safe and the other is a liar."
  basic.doors.clue:
    - "{who} asks each what the other would say, opens the opposite, and walks through unharmed."
  basic.doors.muddled:
    - "{who} loses track of who is lying about what. It will have to be a guess."
  basic.mouth:
    - "A mouth in the wall mutters where the builders liked to put their surprises: +2 to notice the next trap."
  basic.flood:
    - "The water is at your belt and climbing. There is a sluice wheel, a jammed shutter, and a drain that might be swum."
  basic.flood.under:
    - "The water reaches the roof, and stays there a long time before it drains."
  basic.flood.disarmed:
    - "{who} finds the pawl by touch and trips it. The water gurgles away."
  basic.flood.forced:
    - "{who} heaves the shutter up, and the flood goes roaring off through the dungeon."
  basic.flood.swim:
    - "You dive for the drain. Whatever else happens, the spare torches are ruined."
  basic.flood.surfaced:
    - "{who} comes up whooping for air."
  basic.flood.breathless:
    - "{who} runs out of breath with some way still to go."
  basic.riddler:
    - "A statue opens its eyes, cracks its knuckles, and asks you a riddle."
  basic.riddler.answered:
    - "The statue looks disappointed, and opens its fist on a prize."
  basic.riddler.angered:
    - "\"No,\" says the statue happily, and steps down from its plinth."
  basic.solved:
    - "The works fall still, and a niche opens on a prize."
    - "Something heavy clicks into place. You are free to go, and paid for your trouble."
  basic.stumped:
    - "That is not it, which leaves trial and error."
    - "Wrong. There are a great many other possibilities, and you try them all."
  basic.parted:
    - "Wrong move. A piece of the floor swings round, and takes {who} with it."
  basic.ogre: ["Something large is sniffing its way towards you, hopefully. Nobody is bleeding, so it has not made up its mind."]
  basic.ogre.scents: ["Something has been licking up your drips, one by one, and has come to the end of them."]
  basic.ogre.fed: ["{who} leaves lunch on the floor. There is a gulp, and the sniffing goes off to look for more."]
  basic.troll: ["A buckle clinks. Somewhere near, long flat feet stop, and wait for it to clink again."]
  basic.troll.hears: ["That was quite loud enough. The feet break into a lope."]
  basic.troll.leaves: ["The feet slap away after some other noise, and {who} remembers to breathe."]
  basic.sword: ["Something is crunching. It has finished one sword, and is nibbling the point of a better one."]
  basic.toad: ["Two bubbles on the pool blink, and the rest of it jumps."]
  basic.nets-fly: ["Weighted nets come spinning out of the dark!"]
  basic.hatch.climbed: ["{who} swarms up to the hatch, and lets down a hand."]
  basic.hatch.slipped: ["{who} reaches the hatch at the second attempt, having been to the floor in between."]
  basic.bookcase.sheds: ["The bookcase goes round, and drops four centuries of sermons on the way."]
  basic.shaft.slid: ["{who} goes feet first, and shows how it is done."]
  basic.shaft.bumped: ["{who} finds each of the shaft's three bends."]
  feature.basic-open-shaft: ["The shaft is still open. It is steep and polished, and goes wherever they went."]
  condition.swords/netted: ["{who} goes down in a tangle of wet cord.", "A net wraps {who} twice round."]
  condition.swords/ape-shaped: ["{who}'s knuckles arrive at the floor. The ape will last the delve."]
  guise-seen.basic-illusion: ["This stretch of wall casts no shadow. There is a spell on it, if somebody can see how it is done."]
  guise-found.basic-illusion: ["{who} finds the flaw in the spell, and the wall stops pretending."]
  guise-missed.basic-illusion: ["{who} disbelieves as hard as possible, and walks into it nose first."]
  guise-seen.basic-seam: ["One joint in the masonry is too good. Whoever hid this door was proud of it."]
  guise-found.basic-seam: ["{who} follows the joint with a fingernail, to the one place where it gives."]
  guise-missed.basic-seam: ["{who} loses the joint twice, and begins to doubt that it was there."]
  guise-seen.basic-hatch: ["Cold air falls from just under the roof. Whatever is up there is small, and a climb."]
  guise-found.basic-hatch: ["{who} prods overhead, and a square of wall flaps open."]
  guise-missed.basic-hatch: ["{who} gets a stiff neck and an eyeful of grit."]
  guise-seen.basic-tapestry: ["The tapestry breathes. Behind it is blank stone, but the woven figures all seem to be pointing."]
  guise-found.basic-tapestry: ["{who} presses where the huntsman is aiming, and the stone swings in."]
  guise-missed.basic-tapestry: ["{who} tries the hound, the hawk and the lady. None of them is it."]
  guise-seen.basic-skull: ["The skull's jaws are clenched, and the draught comes from behind them."]
  guise-found.basic-skull: ["{who} pulls the bad tooth, and the jaw drops."]
  guise-missed.basic-skull: ["{who} tries every tooth. The skull goes on grinning."]
  guise-seen.basic-bookcase: ["The floor is scraped in a curve before this bookcase. One of its books is not a book."]
  guise-found.basic-bookcase: ["{who} tilts the only volume with no dust on it."]
  guise-missed.basic-bookcase: ["{who} pulls out a great many books, and all of them are books."]
