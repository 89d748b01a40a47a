# What is said of things, furniture, captives, debris and relics.
prose:
  feature.thing-shrine:
    - "A small god sits in a niche, behind candle stubs and a dish of coins."
    - "Cold wax and copper offerings crowd the ledge of a knee-high god."
  thing-shrine.prayed: ["{who} sets down the food. A dead candle lights itself."]
  thing-shrine.ignored: ["The god appears to be looking the other way."]
  thing-shrine.noticed: ["The god's eyes were shut before. {who} is sure of it."]
  feature.thing-statue:
    - "A stone queen twice your height glares down with her one remaining garnet eye."
    - "High on the statue of some queen, one socket is empty and the other holds a garnet."
  thing-statue.prised: ["{who} stands on the royal collarbone and works the garnet loose."]
  thing-statue.fell: ["The nose comes off in {who}'s hand, a long way up."]
  thing-statue.gaze: ["{who} sights along the stare, and learns how these masons marked a hidden door."]
  feature.thing-hangings:
    - "A woven hunt runs the length of one wall, and the stag seems to be winning."
    - "Heavy hangings stir on their rail, and set a whole stitched hunt running."
  thing-hangings.torn: ["It rips across, and the rail comes down like a dropped anvil."]
  thing-hangings.behind: ["{who} edges along behind the cloth, and sees where the stonework has been patched."]
  feature.thing-hearth:
    - "A wide hearth stands ready laid, and the kindling is still dry."
    - "Someone built a fire under this great chimney, and never came back to light it."
  thing-hearth.lit: ["Warm hands make the world look better. The smoke goes off to tell everyone."]
  thing-hearth.purse: ["{who} finds a ledge, and a sooty purse on it."]
  thing-hearth.soot: ["A century of soot comes down on {who} at once."]
  feature.thing-fountain:
    - "A stone fish dribbles into a deep basin, where something glints."
    - "You follow a splashing to a fish-mouthed fountain, with a gleam far down in its bowl."
  thing-fountain.sweet: ["It is cold enough to hurt, and {who} is the better for it."]
  thing-fountain.foul: ["The aftertaste suggests that something died upstream."]
  thing-fountain.wishes: ["{who} comes up blue, with a fistful of other people's wishes."]
  thing-fountain.deep: ["It is much deeper than it looks. {who} is a long time coming up."]
  feature.thing-grindstone:
    - "A treadle grindstone stands in a drift of old filings, and it still turns."
    - "Your foot finds a treadle, and a grindstone rumbles half a turn."
  thing-grindstone.ground: ["Sparks fly, and the axle screams the whole time."]
  feature.thing-clock:
    - "A tall clock with thirteen hours on its face has stopped just short of the last."
    - "The key is still in a long-case clock, whose hands want one minute to thirteen."
  thing-clock.wound: ["{who} turns the key. The clock clears its throat and strikes thirteen."]
  thing-clock.drawer: ["On the last stroke, a little drawer slides out."]
  thing-clock.cuckoo: ["A tin skeleton comes out, bows, and goes back in."]
  thing-clock.spring: ["The mainspring leaves the case by way of {who}."]
  feature.thing-barrels:
    - "Barrels and crates stand three high, with their lids still nailed down."
    - "A stack of sealed barrels and crates gives off tar and old ship's stores."
  thing-barrels.biscuit: ["Biscuit, as hard as the barrel and better preserved."]
  thing-barrels.vinegar: ["Whatever it was, it is vinegar now, and all over {who}."]
  feature.thing-forge:
    - "A cold forge still has its charcoal, its bellows and a pot of hardened pitch."
    - "Bellows wheeze at a touch, beside a dead forge stocked with charcoal and pitch."
  thing-forge.dipped: ["The bellows roar, the pitch runs, and {who} dips every stick in reach."]
  thing-forge.forged: ["It is ugly, but it should fool one lock."]
  thing-forge.burnt: ["{who} learns that black iron can still be hot."]
  feature.thing-mirror:
    - "In a tall, spotted mirror, {leader}'s reflection arrives slightly late."
    - "{leader} stops in front of a full-length mirror, and the figure in it takes one more step."
  thing-mirror.shown: ["The reflection turns and walks off, and {who} sees which way it goes."]
  thing-mirror.swapped: ["{who} looks away, no longer sure which side of the glass this is."]
  thing-mirror.smashed: ["It takes a surprisingly long time to finish falling."]
  thing-mirror.unlucky: ["They do say seven years."]
  thing-mirror.spared: ["No bad luck arrives, so far as {who} can tell."]
  feature.thing-tub:
    - "A copper tub has filled, drip by drip, with clean and very cold water."
    - "A leak plinks into a brimming copper bath, clear and cold as January."
  thing-tub.washed: ["The water turns pink, and the language blue."]
  thing-tub.braced: ["{who} comes up gasping, and entirely clear in the head."]
  thing-tub.chilled: ["{who} climbs out and cannot stop shivering."]
  feature.thing-cauldron:
    - "Something green turns over slowly in a cauldron, with no fire under it."
    - "A cauldron is cold to the hand, yet its green contents keep saying blup."
  thing-cauldron.broth: ["It is, against all reason, an excellent soup."]
  thing-cauldron.cold: ["{who} breathes out frost."]
  thing-cauldron.bites: ["It bites back."]
  thing-cauldron.bottled: ["{who} gets one clear flask from under the scum."]
  thing-cauldron.fumes: ["The brew curdles, and {who} gets the fumes."]
  feature.thing-brazier:
    - "A bronze brazier holds a cake of incense that has never been lit."
    - "Even unburnt, the incense in a three-legged brazier makes the place smell of feast days."
  thing-brazier.burnt: ["The smoke is sweet and steadying, and can be smelt a long way off."]
  thing-brazier.crumbled: ["It crumbles, and {who} sneezes until the walls ring."]
  feature.thing-vent:
    - "A slow fan turns in a vent, and brings scraps of sound from other rooms."
    - "Fan blades chop the air in a vent, and far-off noises come through in slices."
  thing-vent.heard: ["{who} hears a spring creak somewhere ahead, and will know the sound again."]
  thing-vent.name: ["Far down the shaft, something says {who}'s name."]
  thing-vent.crawled: ["You time the blades, wriggle a long way, and drop out somewhere familiar."]
  feature.thing-loom:
    - "A loom holds a length of fine blue cloth, a few rows short of finished."
    - "The shuttle still dangles from a loom, where yards of soft blue weave await a last inch."
  thing-loom.snarled: ["An hour on, {who} has made a knot the size of a cabbage."]
  thing-loom.cut: ["Somebody's masterpiece makes a very good bandage."]
  feature.thing-wheel:
    - "A potter's wheel stands by a tub of wet clay, under a high shelf of glazed jars."
    - "Glazed jars look down from a shelf on a potter's wheel, and the clay by it is still moist."
  thing-wheel.spun: ["The wheel does what wheels do. {who} takes the shelf along."]
  thing-wheel.clay: ["{who} looks like a bad statue, and will be hard to set alight."]
  feature.thing-rack:
    - "An iron maiden stands shut beside a rack, and a ringed finger is caught in the door."
    - "Next to a rack, one finger pokes from a closed iron maiden, wearing a ring."
  thing-rack.opened: ["The tenant has no further use for the ring."]
  thing-rack.snapped: ["The door gives an inch, then snaps shut on {who}."]
  thing-rack.wrecked: ["{who} breaks it into very small pieces, and feels a great deal better."]
  feature.thing-barrow:
    - "A wheelbarrow has lost its wheel under a load of ore, and a miner's bag hangs from it."
    - "A miner's bag is hooked to a lame barrow, which groans under its heap of ore."
  thing-barrow.nugget: ["One lump is heavier than it has any right to be."]
  thing-barrow.dross: ["It is rock all the way down. {who} has lifted every piece."]
  thing-barrow.tipped: ["The bag comes loose, and the whole load goes over with a roar."]
  feature.thing-operating-table:
    - "A slab with straps and a gutter stands by a roll of spotless little knives."
    - "Someone has kept the scalpels keen beside a surgeon's slab, and the straps supple."
  thing-operating-table.stitched: ["{who} takes out something that should not be there, and sews up neatly."]
  thing-operating-table.slipped: ["{who} turns out to have had the diagram upside down."]
  thing-operating-table.quiet: ["The straps twitch once, and lie still."]
  thing-operating-table.remembered: ["For a moment, {who} remembers everything that the knives do."]

  feature.furniture-table:
    - "A table is laid for six with good pewter, and every chair has been pushed back."
    - "Six pewter places wait on a table for diners who left in a hurry."
  furniture-table.dined: ["The same old ration tastes better off a plate."]
  furniture-table.clatter: ["There is no quiet way to do this."]
  feature.furniture-desk:
    - "A clerk's desk is heaped with ledgers, and has one locked drawer."
    - "Account books slither off a desk, whose only drawer rattles against its lock."
  furniture-desk.bill: ["{who} finds the trap-maker's bill, itemised."]
  furniture-desk.candles: ["{who} now knows what candles cost two hundred years ago."]
  furniture-desk.needle: ["The clerk kept a needle in the lock."]
  feature.furniture-workbench:
    - "Long benches are strewn with shafts, feathers, hide and half-dried glue."
    - "A stink of glue hangs over workbenches where arrows and leatherwork lie half made."
  furniture-workbench.thumb: ["{who} hits the thumb more often than the rivet."]
  feature.furniture-bookshelves:
    - "Tall shelves lean under rows of books, most of them swollen with damp."
    - "Bookshelves creak overhead, packed so tight with damp volumes that the ends have bowed."
  furniture-bookshelves.sermons: ["Sermons. {who} checks, but they are all sermons."]
  furniture-bookshelves.toppled: ["The shelves come away from the wall, with {who} underneath."]
  feature.furniture-weapons:
    - "A rusty chain runs through a rack of arms, one or two of them still sound."
    - "Not quite every weapon in a chained rack has gone to rust."
  furniture-weapons.held: ["The chain holds. The rack rattles like an army on the march."]
  feature.furniture-bed:
    - "A curtained bed has been made up neatly, apart from a lump in the mattress."
    - "Behind musty curtains is a bed with tight sheets and one suspicious bulge."
  furniture-bed.napped: ["It smells of mice, and it is wonderful."]
  furniture-bed.savings: ["The lump is somebody's life savings."]
  furniture-bed.nest: ["The lump has whiskers."]
  feature.furniture-cupboard:
    - "A cupboard door has swollen shut, and jars clink behind it."
    - "Damp has sealed a cupboard, but a hint of pickling spice gets out."
  furniture-cupboard.jars: ["Pickles, and the wax is still good."]
  furniture-cupboard.crash: ["The door stays shut and the cupboard falls over."]
  feature.furniture-bench:
    - "Bored sentries have whittled all over a long oak bench."
    - "Years of dull watches are recorded, by knife point, in the seat of a bench."
  furniture-bench.sat: ["{who} sits, and for a while nothing whatever happens."]
  furniture-bench.read: ["Among the insults is a note on how to slip out unseen."]
  feature.furniture-dresser:
    - "A dresser smells of lavender, and its bottom drawer is shallower than it should be."
    - "Lavender dust leaks from a dresser, whose lowest drawer knocks hollow."
  furniture-dresser.hatpin: ["{who} finds a hatpin, point first."]
  furniture-dresser.socks: ["{who} had forgotten what dry socks can do for a person."]
  feature.furniture-stools:
    - "Three stools stand round an unfinished game of dice, with the stakes on the floor."
    - "Dice and stakes lie between three empty stools, and it appears to be your throw."
  furniture-stools.won: ["Double six. The coins slide over to {who} by themselves."]
  furniture-stools.lost: ["Two ones. Something unseen chuckles, and collects from the pack."]
  feature.furniture-couch:
    - "A velvet couch sags in the middle, far more inviting than it ought to be."
    - "Your legs notice a deep velvet couch well before you do."
  furniture-couch.dozed: ["{who} shuts both eyes, counts to five hundred, and gets up."]
  furniture-couch.slept: ["{who} cannot be woken for an hour, and snores throughout."]

  feature.chest:
    - "An iron-bound chest sits against the wall, shut but not locked."
    - "A chest squats on four iron feet, its hasp hanging free."
    - "The smell of camphor leads you to a closed chest with no padlock."
    - "Somebody dragged a chest this far, by the gouges, and left it shut."
    - "A banded chest answers a knuckle with a dull, well-filled sound."
    - "Nothing but its own weight holds down the lid of a studded chest."
  chest.prodded: ["{who} taps every plank and hinge from arm's length, and then lifts the lid."]

  feature.captive-fighter: ["A soldier, chained to a ring in the wall, has nearly worked the ring loose."]
  captive-fighter.joins: ["The soldier eats standing up, and asks who needs hitting."]
  captive-fighter.home: ["The soldier salutes with the chain still on, and marches for daylight."]
  feature.captive-rogue: ["A rogue hangs by one ankle from a snare, and claims to be resting."]
  captive-rogue.joins: ["The rogue eats, and proposes equal shares."]
  captive-rogue.home: ["The rogue is gone before the rope stops swinging."]
  feature.captive-mage: ["A gagged mage is tied to a post, and has been trying to cast by eyebrow."]
  captive-mage.joins: ["The mage eats, complains, and agrees to be of use."]
  captive-mage.home: ["The mage sets off for Haven, composing a stiff letter."]
  feature.captive-priest: ["A priest kneels in a low cage, hoarse from singing at the gaolers."]
  captive-priest.joins: ["The priest says a long grace, and takes you for the answer to it."]
  captive-priest.home: ["The priest blesses you, the cage and the way out, and takes the last."]
  feature.captive-noble: ["A noble in ruined silk sits behind bars, and asks what kept you."]
  captive-noble.freed: ["The noble tips you a ring, and leaves calling loudly for a carriage."]
  feature.captive-townsfolk: ["Two of Haven's lamplighters are roped back to back, and no longer on speaking terms."]
  captive-townsfolk.freed: ["They share out their stock and go home, ten paces apart."]
  feature.captive-peasant: ["A peasant sits in the stocks, and says that it still beats harvest."]
  captive-peasant.freed: ["The peasant presses a turnip on you, and will not say where it was hidden."]
  feature.captive-merchant: ["A merchant in a hanging cage opens the bidding before you can speak."]
  captive-merchant.freed: ["The merchant pays out of a boot, and wants a receipt."]
  captive-merchant.beaten: ["{who} starts to walk away, and the other boot comes off too."]
  captive-merchant.fleeced: ["Somehow it ends with {who} paying for the merchant's lunch."]
  feature.captive-craftsman: ["A locksmith sits in leg irons, and is embarrassed to say who made them."]
  captive-craftsman.freed: ["The locksmith talks you through it, and leaves you a sample."]
  feature.captive-child: ["A thin child watches from the back of a kennel, and will not come out."]
  captive-child.freed: ["The child knows every hidey-hole here, and tells you the trick before running home."]
  feature.captive-villager: ["A village herb-gatherer calls up from a dry pit, still holding the basket."]
  captive-villager.freed: ["The basket comes up first. You are given the pick of it."]
  feature.captive-servant: ["A servant on a long chain is sweeping the floor, and asks you to lift your feet."]
  captive-servant.freed: ["The servant gives notice, and a list of places where one never sweeps."]

  feature.debris-rubble:
    - "Part of the roof has come down, and a satchel strap sticks out from under it."
    - "A roof fall has buried all of a satchel but the buckle end."
  debris-rubble.dug: ["{who} rolls the last block aside. The satchel is flat, but so are coins."]
  debris-rubble.slid: ["The heap shifts, and settles on {who}'s foot."]
  feature.debris-furniture:
    - "Somebody has lost an argument with the furniture, or won one."
    - "Chair legs and table splinters crack underfoot, none longer than a forearm."
  feature.debris-bones:
    - "The bones of something cow-sized lie where it dropped, with one fine tusk left."
    - "A ribcage you could shelter in lies by a skull with a single good tusk."
  debris-bones.cause: ["{who} finds a dart between the ribs, and notes the height and angle."]
  debris-bones.teeth: ["{who} measures the tooth marks, and wishes that had gone differently."]
  feature.debris-adventurer:
    - "An adventurer lies face down, pack still on, with boots much like {leader}'s."
    - "Somebody in {leader}'s line of work has died here, under a full pack."
  debris-adventurer.rises: ["A cold hand closes on the pack strap."]
  debris-adventurer.still: ["The owner makes no objection."]
  debris-adventurer.buried: ["{who} says what words there are, and hopes for the same one day."]
  feature.debris-runes:
    - "A line of runes runs along the wall, getting lower and more hurried as it goes."
    - "Your fingers find runes in the wall, cut deep at first and then barely scratched."
  debris-runes.warning: ["It is a warning, and {who} has the important half of it."]
  debris-runes.crawl: ["The runes go on crawling after {who} has looked away."]
  feature.debris-puddle:
    - "A skin of green lies on a knee-deep pool, with a round shape under it."
    - "Something round and broad lies sunk in a rank green puddle."
  debris-puddle.shield: ["It is a shield, and only the paint has rotted."]
  debris-puddle.leeches: ["It is a stone. {who} comes out wearing leeches."]
  feature.debris-campfire:
    - "A ring of stones holds a heap of ash, and the middle is still warm."
    - "Heat still rises from a campfire's ashes, and the ground about it is well trampled."
  debris-campfire.tea: ["{who} gets a hot drink, and one eye on the door for the fire's owners."]
  debris-campfire.tracks: ["They all stepped over the same kind of flagstone. So will {who}."]
  debris-campfire.own: ["{who} follows one set right round the fire, and knows the boots."]
  feature.debris-crates:
    - "Smashed crates spill their straw across the floor, and the straw rustles."
    - "Something fidgets in the packing straw of some staved-in crates."
  debris-crates.missed: ["The looters missed one."]
  debris-crates.rustle: ["{who} finds what was rustling."]
  feature.debris-blood:
    - "A long brown smear crosses the floor, with finger marks along its edges."
    - "Someone was dragged through here bleeding, and tried to hold on to the floor."
  debris-blood.wall: ["It runs straight under a solid wall, which teaches {who} something about the walls."]
  debris-blood.dropped: ["It ends at a hand, which is still holding something."]
  debris-blood.fresh: ["It gets redder as it goes, and then it gets wet."]
  feature.debris-tapestries:
    - "Moths have eaten all of a tapestry but the gold thread."
    - "A tapestry hangs by its gold wire alone, grey with dust and moth wings."
  debris-tapestries.dust: ["{who} holds one long breath until the dust has settled."]
  debris-tapestries.choked: ["{who} breathes in a good deal of history."]
  feature.debris-glass:
    - "Broken glass glitters underfoot, and one piece glitters rather better."
    - "Your boots grind on smashed glass, amid which one bit has facets."
  debris-glass.cut: ["{who} finds the sharpest piece instead."]
  debris-evil.felt: ["The air turns cold and attentive. Something here wishes you harm."]
  debris-evil.resisted: ["{who} stares back at nothing until it blinks."]
  debris-evil.shaken: ["It leans close, and {who} hears what it has in mind."]
  feature.debris-slime:
    - "A trail of slime a yard wide crosses the floor, goes up the wall and keeps going."
    - "Something as broad as a door has slid through here, and its slime is still stringy."
  debris-slime.balm: ["{who} knows this sort. Apothecaries sell it by the spoon."]
  debris-slime.burns: ["{who} thought it was the other sort."]
  feature.debris-weapon:
    - "A spear lies in two pieces, beside half a sword with a silvered hilt."
    - "A fight has left behind a snapped spear and the silver-hilted end of a sword."
  debris-weapon.snapped: ["{who} now has a spear in three pieces."]
  debris-chaos.felt: ["The corners here add up wrongly, and your echoes arrive first."]
  debris-chaos.resisted: ["{who} goes with it, and comes out with the odds slightly bent."]
  debris-chaos.shaken: ["{who} loses track of left, right and last week."]
  feature.debris-torches:
    - "Dozens of torch stubs lie in one corner, where someone waited a long time."
    - "One corner reeks of pitch, where torch after torch was burnt down to the fist."
  debris-torches.scratches: ["They were trying to open the wall, and {who} can see what they did wrong."]
  debris-torches.tally: ["{who} finds a tally of days, and counts it."]
  feature.debris-mushrooms:
    - "Fat white mushrooms crowd a damp crack, in two very similar kinds."
    - "Two sorts of plump, pale mushroom share a crevice, and both smell like supper."
  debris-mushrooms.puff: ["One of them bursts in {who}'s face."]
  debris-mushrooms.warm: ["A slow warmth spreads out to {who}'s fingertips."]
  debris-mushrooms.colours: ["{who} can hear colours, and they are rude."]
  feature.debris-skeleton:
    - "A skeleton hangs in chains, with its jaw clamped on something iron."
    - "Fetters clink on a skeleton that grips a bit of iron between its teeth."
  debris-skeleton.wakes: ["The wrists slip out of the chains quite easily."]
  debris-skeleton.slumps: ["It had the key all along, and no hand to turn it with."]
  debris-skeleton.rests: ["The jaw falls open with something like a sigh."]
  feature.debris-clothing:
    - "A good coat lies in ribbons, and its hem hangs oddly heavy."
    - "Claws have ruined a fine coat, but missed whatever clunks in the hem."
  debris-clothing.fleas: ["Lead weights, and fleas. {who} keeps the fleas."]

  feature.relic-apparatus:
    - "A tangle of glass and brass has one lever, one spout and no instructions."
    - "Glass tubes tick and brass pipes wind, all the way from a lever to a spout."
  relic-apparatus.pours: ["It gurgles, thinks, and fills a flask."]
  relic-apparatus.steam: ["The spout was pointing at {who}."]
  relic-apparatus.whistle: ["So that is what it is: a very large whistle."]
  relic-apparatus.primed: ["{who} opens two taps first, and the thing pours as sweetly as a teapot."]
  relic-apparatus.drained: ["{who} opens the wrong tap, and the last of it runs down a drain."]
  feature.relic-engine:
    - "An iron engine the size of a cottage is joined by rods to every wall."
    - "Cold oil scents the air round a huge engine, with a crank in front and rods sunk in the walls."
  relic-engine.runs: ["It catches. All round you, the walls thump and show their seams."]
  relic-engine.kicks: ["The crank kicks back and throws {who} across the floor."]
  feature.relic-portal:
    - "A stone ring stands on edge, and through it you see a room that you have been in."
    - "The smell of a room you left earlier blows out of an upright hoop of stone."
  relic-portal.through: ["It is like walking through a cold curtain. There is no ring on the other side."]
  relic-portal.glimpsed: ["{who} is briefly in every room at once, and remembers some of it."]
  relic-portal.queasy: ["{who}'s head comes back a moment after it is wanted."]
  feature.relic-throne:
    - "A black throne has a jewel in its back and a hollow worn in its seat."
    - "One jewel burns above the seat of a black throne, which seems to expect you to kneel."
  relic-throne.owned: ["The throne approves, and shows {who} the extent of the realm."]
  relic-throne.spurned: ["A voice announces a pretender, and goes on announcing it."]
  relic-throne.pardoned: ["{who} feels a royal displeasure pass close by."]
  relic-throne.treason: ["The throne takes it personally."]
  feature.relic-battery:
    - "Rows of man-high jars hum together, and {leader}'s hair begins to rise."
    - "{leader}'s teeth buzz in time with a bank of enormous jars."
  relic-battery.jolted: ["{who} has never been so awake."]
  relic-battery.floored: ["There is a bang, and {who} is somewhere else in the room."]
  feature.relic-crystal:
    - "A crystal as tall as a door glows and fades, at about the pace of breathing."
    - "Slow pulses of light come from a great crystal, and you feel each one on your face."
  relic-crystal.basked: ["Your breathing falls into step with it, and small hurts close."]
  relic-crystal.screams: ["The shard comes away. The crystal screams."]
  feature.relic-coils:
    - "Two copper coils rise to the roof, and a spark crosses between them now and then."
    - "A spark cracks between twin towers of wound copper, and leaves a smell of thunder."
  relic-coils.early: ["{who} counts to nine. The spark comes on eight."]
  relic-coils.earthed: ["The charge drains off in one long thunderclap."]
  feature.relic-idol:
    - "A toad-faced idol fills one wall, with its mouth open and gold on its tongue."
    - "Gold lies just inside the jaws of a vast stone toad, and the air there is moist."
  relic-idol.fed: ["The idol swallows. Its breath rolls over you, and leaves a greasy sheen."]
  relic-idol.snatched: ["Stone teeth meet just behind {who}'s fingers."]
  relic-idol.bitten: ["The idol is quicker than it looks."]
  feature.relic-armillary:
    - "Brass planets hang in nested rings, set for a night long past."
    - "A brass model of the heavens creaks on its hoops, centuries behind the sky."
  relic-armillary.aligned: ["{who} gets the stars right, then nudges one in your favour."]
  relic-armillary.whirled: ["The heavens go round, and {who} watches them for too long."]
  relic-armillary.collapsed: ["Thrown off balance, the cosmos collapses ring by ring."]
  feature.relic-monolith:
    - "A black slab stands without dust or shadow, with one handprint sunk in its face."
    - "Sound dies near a black monolith, in which someone has left the shape of a hand."
  relic-monolith.taught: ["{who} understands something enormous, and keeps a corner of it."]
  relic-monolith.dwarfed: ["{who} is shown how long the slab has stood here, one day at a time."]
  feature.relic-organ:
    - "An organ climbs into the dark, with a page of music still on the stand."
    - "Draughts mutter in the pipes of an organ, whose music lies open at a hard bit."
  relic-organ.played: ["{who} fills the halls with it. On the last chord, the seat springs open."]
  relic-organ.mangled: ["{who} plays it very badly and very loudly. Critics are on their way."]
  relic-organ.stuck: ["{who} heaves until the pipe hoots, but it stays put."]
  feature.relic-altar:
    - "Seven steps lead up to an altar with a groove in it, and a clean knife."
    - "A knife has been set out ready on a channelled altar, at the top of seven steps."
  relic-altar.bled: ["The groove drinks. Something takes {who}'s side, for now."]
  relic-altar.answered: ["{who} is answered, kindly, by whoever had the altar first."]
  relic-altar.overheard: ["{who} is answered by whoever has it now."]
