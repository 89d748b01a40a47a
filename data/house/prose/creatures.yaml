# More creatures: at home, in a fight, and as heard through a door.
prose:
  lair.classic/zombie:
    - "{foes} [is|are] walking patiently into a wall, until you offer a change."
    - "{foes} [turns|turn] towards you by instalments."
  lair.classic/troglodyte:
    - "The smell arrives first. Behind it, {foes} [hefts a javelin|heft javelins]."
    - "{foes} [peels|peel] away from the rock, crest rising. Your eyes water."
  lair.classic/gray-ooze:
    - "Half a helmet is sinking into the wet floor. The wet floor is {foes}."
    - "{foes} [rears|rear] out of a hollow and [sways|sway] towards your buckles."
  lair.classic/lesser-vampire:
    - "{foes} [closes|close] a book, [marks|mark] the place and [smiles|smile] too widely."
    - "You hear no step. {foes} [is|are] simply nearer than before."
  lair.oed/giant-centipede:
    - "{foes} [pours|pour] out of a crack, and [keeps|keep] on pouring."
    - "{foes} [unwinds|unwind] from a dead rat and [ripples|ripple] at your ankles."
  lair.oed/rust-monster:
    - "{foes} [is|are] licking up the last of a portcullis, and [scents|scent] pudding."
    - "Feathery feelers quiver at your gear. {foes} [trots|trot] over, delighted."
  lair.oed/green-slime:
    - "Something drips, and the floor smokes. Overhead [hangs|hang] {foes}."
    - "The moss on the lintel sags and gathers itself: {foes}."
  lair.oed/wyvern:
    - "{foes} [mantles|mantle] over half a horse. A barbed tail rises behind."
    - "{foes} [shakes|shake] out [its|their] wings, and the dust goes everywhere."
  lair.oed/gargoyle:
    - "The carving over the arch scratches itself. Down [comes|come] {foes}."
    - "{foes} [spits|spit] out a mouthful of old rainwater and [leers|leer]."
  lair.oed/basilisk:
    - "Every statue here looks surprised. Among them, {foes} [begins|begin] to wake."
    - "{foes} [crunches|crunch] a stone finger and slowly [lifts a heavy eyelid|lift heavy eyelids]."
  lair.oed/giant-toad:
    - "A boulder blinks. {foes} [is|are] wondering whether you would fit."
    - "{foes} [gulps|gulp] down something still kicking, and [shuffles|shuffle] round to face you."
  lair.oed/giant-worker-ant:
    - "{foes} [sets|set] down a paving stone and [taps|tap] the air in your direction."
    - "{foes} [is|are] carting off rubbish, and [has|have] just classified you."
  lair.oed/small-water-elemental:
    - "The water stands up. It is {foes}, and taller than you."
    - "Every puddle runs uphill to one spot, and there [rises|rise] {foes}."
  lair.oed/wight:
    - "{foes} [is|are] counting grave goods, and [finds|find] the tally one life short."
    - "Frost creeps over the flagstones ahead of {foes}."
  lair.oed/werewolf:
    - "Clothes lie neatly folded in a corner. Beside them [crouches|crouch] {foes}."
    - "{foes} [tries|try] to say something. It comes out as a howl."
  lair.oed/spectre:
    - "{foes} [steps|step] out of the wall, and your breath turns white."
    - "You can see the far wall through {foes}. [It|They] can see through you too."
  lair.oed/cockatrice:
    - "{foes} [is|are] scratching among stone mice, and [takes|take] offence at you."
    - "A cracked crow rings out. {foes} [struts|strut] at you, wattles shaking."
  lair.oed/flesh-golem:
    - "Straps snap. {foes} [sits|sit] up, stitches creaking."
    - "{foes} [studies|study] two hands that do not match, then yours."
  lair.oed/wraith:
    - "One shadow is not cast by anything. {foes} [drifts|drift] closer."
    - "{foes} [turns|turn] an empty hood your way, and the warmth goes out of your hands."
  lair.oed/shrieker:
    - "{foes} [leans|lean] towards you and [begins|begin] to breathe in."
    - "Holes open all over {foes}, like a choir finding its note."
  lair.house/mimic:
    - "The woodwork is breathing. {foes} [opens|open] wide."
    - "Those are not hinges, and those are not nails: {foes}."
  lair.house/spider-crab:
    - "{foes} [unfolds|unfold] leg after leg from a very small hole."
    - "{foes} [stops|stop] picking a skull clean and [comes|come] at you sideways."
  lair.house/blood-bat-swarm:
    - "The ceiling drips red, then lets go: {foes}."
    - "{foes} [boils|boil] off a pale carcass and [finds|find] your pulse."
  lair.house/bat-swarm:
    - "The roof comes down in squeaking pieces: {foes}."
    - "{foes} [wakes|wake] all at once and [wants|want] the way you came in."
  lair.house/rat-swarm:
    - "The floor is brown and moving. It is {foes}."
    - "{foes} [leaves|leave] a very clean skeleton and [flows|flow] your way."
  lair.house/insect-swarm:
    - "A papery nest splits, and out [smokes|smoke] {foes}."
    - "The hum climbs a note. {foes} [has|have] noticed you."
  lair.house/rat-man:
    - "{foes} [is|are] sorting stolen spoons, and [prices|price] you at a glance."
    - "Whiskers twitch under a hood. {foes} [produces|produce] something rusty."
  lair.house/living-statue:
    - "With a noise like a millstone, {foes} [steps|step] off [its plinth|their plinths]."
    - "{foes} [was|were] not facing this way when you came in."
  lair.house/spirit:
    - "{foes} [is|are] hunting for something lost, and [decides|decide] that you have it."
    - "A smear of light sobs, thickens and becomes {foes}."
  lair.house/alabaster-gargoyle:
    - "The prettiest carving in the room shows its teeth: {foes}."
    - "White dust sifts down. {foes} [spreads|spread] wings you can almost see through."
  lair.house/granite-gargoyle:
    - "{foes} [tears|tear] loose from the cornice, bringing some along."
    - "Lichen cracks round a grin. {foes} [has|have] waited centuries for this."
  lair.house/snake-man:
    - "{foes} [is|are] turning eggs in warm sand, and [spreads a hood|spread their hoods] at you."
    - "{foes} [rises|rise] on [its|their] coils and [says|say] something with many esses."
  lair.house/giant-horned-beetle:
    - "{foes} [stops|stop] rolling a boulder and [lowers|lower] [its horn|their horns]."
    - "What you took for an upturned boat grows legs: {foes}."
  lair.house/coffin-corpse:
    - "A lid scrapes aside. {foes} [has|have] worn [its|their] nails to the bone."
    - "{foes} [climbs|climb] out of the splinters, hands first."
  lair.house/zombie-dog:
    - "{foes} [is|are] gnawing [its|their] own leg, and would prefer yours."
    - "{foes} [tries|try] to bark. Only flies come out."
  lair.house/banshee:
    - "{foes} [is|are] combing long grey hair and weeping. The name in the song is yours."
    - "{foes} [looks|look] up from washing a shirt just like yours, and [draws|draw] breath."
  lair.house/redcap:
    - "{foes} [wrings|wring] out a cap that is drying brown. It needs a fresh dip."
    - "Iron boots ring on the stone, far too fast: {foes}."
  lair.house/ghost:
    - "{foes} [walks|walk] through a door that was bricked up long ago, and [stops|stop] at you."
    - "{foes} [is|are] acting out an old murder. You are standing where the murderer stood."
  lair.house/animated-armour:
    - "A visor lifts on nothing at all. {foes} [salutes|salute], and [advances|advance]."
    - "{foes} [clanks|clank] down from the stand, shedding spiders."
  lair.house/moat-monster:
    - "A log opens one eye. Yards away, so does the rest of {foes}."
    - "{foes} [surfaces|surface], wearing weed and part of a drawbridge."
  lair.house/cultist:
    - "{foes} [loses|lose] the place in the chant. Happily, the next part needs a stranger."
    - "{foes} [is|are] touching up a chalk circle, and [reaches|reach] into a sleeve."
  lair.house/spear-guard:
    - "{foes} [stops|stop] leaning on the wall and [levels a spear|level spears] at your belt."
    - "{foes} [asks|ask] who goes there, and [does|do] not wait to hear."
  lair.house/evil-priest:
    - "{foes} [wipes|wipe] a bowl clean and [thanks|thank] something for sending more."
    - "{foes} [breaks|break] off a sermon to point you out as an example."
  lair.house/imp:
    - "{foes} [is|are] altering the small print on something, and [sniggers|snigger] at you."
    - "{foes} [drops|drop] off a shelf, [tail|tails] cocked, smelling of struck matches."
  lair.house/minor-demon:
    - "{foes} [has|have] been picking at a chalk line for years. It has just given."
    - "{foes} [squats|squat] in a scorch mark, eating the candles."
  lair.house/demon-dog:
    - "{foes} [pads|pad] forward, leaving paw prints that smoke."
    - "{foes} [yawns|yawn], and for a moment the room is well lit."
  lair.house/lesser-demon:
    - "{foes} [stoops|stoop] under the vault, horns scraping sparks."
    - "{foes} [greets|greet] you by a name only your mother used."
  lair.house/major-demon:
    - "The darkness at the far end opens its wings. It is {foes}."
    - "{foes} [regards|regard] you as a lord regards a stain. The floor begins to glow."
  lair.house/clockwork-beast:
    - "The ticking speeds up. {foes} [rises|rise] in a series of small jerks."
    - "A key turns by itself in the back of {foes}. Glass eyes click on to you."
  lair.house/major-abomination:
    - "You try to count the limbs of {foes}, and wish you had not."
    - "{foes} [heaves|heave] out of a burst vat. Several of the faces are sorry."
  lair.house/electric-eel:
    - "Your hair lifts. {foes} [slides|slide] over the wet stone, crackling."
    - "Dead fish float in a ring around {foes}."
  lair.house/slime-monster:
    - "{foes} [slops|slop] over the rim of a vat, changing colour."
    - "A stain pulls itself together and becomes {foes}."
  lair.house/acolyte:
    - "{foes} [is|are] trimming wicks, and [gapes|gape] at the state of your boots."
    - "{foes} [drops|drop] a hymn book and [fumbles for a mace|fumble for maces]."
  lair.house/explorer:
    - "{foes} [is|are] turning a map round and round, and [takes|take] you for competition."
    - "{foes} [kicks|kick] a sack out of sight and [draws|draw]."
  lair.house/outcast-dwarf:
    - "{foes} [is|are] working a worthless seam, and [calls|call] you a claim jumper."
    - "{foes} [rubs a shaven chin and picks up a pick|rub shaven chins and pick up picks]."
  lair.house/hedge-wizard:
    - "{foes} [looks|look] up from a boiling pot, short of eyebrows and patience."
    - "{foes} [leafs|leaf] wildly through a damp book for something to do about you."
  lair.classic/red-dragon:
    - "The floor is warm underfoot. {foes} [opens|open] one eye and [prices|price] your gear."
    - "{foes} [uncoils|uncoil] from a bed of slag and [draws|draw] a long breath."
  lair.classic/cyclops:
    - "{foes} [squints|squint] at you, misjudging the distance but not the intent."
    - "The place smells of old sweat. {foes} [gropes for a club|grope for clubs]."
  lair.classic/ettin:
    - "{foes} [breaks|break] off an argument, and every head turns your way."
    - "One snore stops, then another. {foes} [picks|pick] up a club in each hand."
  lair.classic/minotaur:
    - "{foes} [snorts|snort], [scrapes|scrape] the floor and [lowers|lower] a yard of horn."
    - "The walls are gouged at head height. {foes} [shows|show] you how."
  lair.classic/owlbear:
    - "There is a belt buckle in the pellet by your foot. {foes} [rears|rear] up, hooting."
    - "{foes} [clacks a wet beak and spreads both arms|clack wet beaks and spread their arms] wide."
  lair.classic/piercer:
    - "Something drips on your neck. {foes} [shifts|shift] among the stalactites."
    - "The floor is pocked with small, deep holes. Overhead, {foes} [lets|let] go."
  lair.classic/unicorn:
    - "The air smells of rain on leaves. {foes} [levels a horn|level their horns] at you."
    - "{foes} [stamps|stamp] once, and the stone rings like a bell."
  lair.house/cinder-wisp:
    - "{foes} [hops|hop] out of a cold hearth, looking for something to burn."
    - "{foes} [finishes|finish] a chair leg and [leans|lean] towards your cloak."
  lair.house/strangling-vine:
    - "There is no wind, yet the leaves stir. {foes} [feels|feel] for your neck."
    - "Boots dangle from the greenery. {foes} [lets|let] down another loop."
  lair.house/cave-drake:
    - "{foes} [curls|curl] tighter round eleven coins and a spoon, smoking."
    - "{foes} [coughs|cough] up a spark, [looks|look] pleased, and [takes|take] aim."
  lair.house/gibbering-lump:
    - "{foes} [is|are] arguing in nine voices. All nine agree about you."
    - "{foes} [humps|hump] across the floor, repeating your last words."

  ability.corrodes:
    - "{target}'s {name} crumbles to red flakes."
    - "{target}'s {name} sags, runs and is gone."
  ability.pits:
    - "{target}'s {name} hisses and pits."
    - "Rust blooms on {target}'s {name}. It will not take much more."
  ability.shrugs:
    - "Plain weapons cannot hurt {who}. Try a better blade, fire or magic, or run."
    - "{who} takes no harm. This needs magic, fire or a quick exit."
  ability.gazes:
    - "{who} turns that gaze on you."
    - "{who} stares, and it is hard not to stare back."
  ability.reeks:
    - "The reek of {who} rolls over {target}."
    - "{target} gets a lungful of {who}."
  ability.saps:
    - "{who} draws a point of Constitution out of {target}."
    - "{who} looks pinker. {target} loses a point of Constitution."
  ability.shrieks:
    - "{who} screams, on and on. Something will have heard."
    - "{who} lets out a shriek that carries for miles."
  ability.calls:
    - "{who} shouts for help."
    - "{who} yells down the passages for the others."
  ability.breathes:
    - "{who} breathes {name}."
    - "{who} gapes, and out comes a rush of {name}."
  ability.spits:
    - "{who} spits {name} at {target}."
    - "{who} rears, and {name} flies at {target}."
  ability.wails:
    - "{who} throws back its head and howls {name}."
    - "{who} keens {name}, and hearts stumble."
  ability.looms:
    - "{who} lets loose {name}."
    - "{who} gives you {name}, and your knees take note."
  ability.casts:
    - "{who} aims {name} at {target}."
    - "{who} points at {target} and gabbles out {name}."
  ability.discharges:
    - "{who} lets go {name}."
    - "{who} stiffens, and {name} leaps across the floor."
  ability.gibbers:
    - "{who} pours out {name} that very nearly makes sense."
    - "{who} babbles {name} from every mouth."
  ability.charges:
    - "{who} puts its head down and charges {target}."
    - "{who} thunders across the floor at {target}."
  ability.hugs:
    - "{who} hauls {target} in and squeezes."
    - "{who} folds {target} in both arms. Something creaks."
  ability.drops:
    - "{who} drops from the roof at {target}."
    - "{who} comes down point first over {target}."
  ability.teleports:
    - "{who} steps sideways out of the world."
    - "{who} is gone, and the air claps shut behind it."
  ability.digests:
    - "{who} gets on with digesting {target}."
    - "{who} gulps, and {target} slides further down."
  ability.dissolves:
    - "{who} eats into {target}."
    - "{who} spreads over more of {target}."
  ability.drowns:
    - "{who} holds {target} under."
    - "{who} forces itself down {target}'s throat."
  ability.chews:
    - "{who} chews on {target}."
    - "{who} works {target} towards its teeth."
  ability.throttles:
    - "{who} tightens round {target}'s neck."
    - "{who} wrings a little more air out of {target}."

  condition.retching:
    - "{who} gags on the stench."
    - "{who} doubles over, eyes streaming."
  condition.averted:
    - "{who} looks away, and fights by the sound."
    - "{who} keeps both eyes on the floor."
  condition.sapped:
    - "{who} goes grey."
    - "The colour leaves {who}."
  condition.swallowed:
    - "{who} goes down in one gulp."
    - "Only {who}'s boots are still outside."
  condition.slimed:
    - "The slime clings to {who} and starts to spread."
    - "{who} is coated, and smoking."
  condition.drowning:
    - "The water closes over {who}."
    - "{who} is rolled under."
  condition.glued:
    - "{who} is stuck fast."
    - "{who} pulls back, and does not come away."
  condition.skewered:
    - "The point lodges in {who}, and starts to chew."
    - "{who} is spiked, and the spike has a mouth."
  condition.pinned:
    - "A pincer locks on {who}."
    - "{who} is caught and held."
  condition.throttled:
    - "{who} is caught by the throat."
    - "{who} cannot get a breath."
  condition.floored:
    - "{who} is knocked flat."
    - "{who} lands hard."
  condition.dazzled:
    - "{who} can hardly see."
    - "{who} swings through streaming eyes."
  condition.blinded:
    - "{who} is blinded."
    - "{who} claws at burning eyes."
  condition.shaken:
    - "{who}'s hands will not keep still."
    - "{who}'s nerve wavers."

  clue.shuffling: ["dragging feet", "a low moan", "grave smell"]
  clue.musk: ["an oily reek", "eye-watering air", "a sour musk"]
  clue.chill: ["a sudden chill", "frost on stone", "grave-cold air"]
  clue.skitter: ["skittering", "many small feet", "dry clicking"]
  clue.rust: ["flakes of rust", "red dust", "a rusted stump"]
  clue.stone: ["grinding stone", "stone chips", "a stone mouse"]
  clue.croaking: ["deep croaking", "a wet flop", "a huge gulp"]
  clue.surging: ["sloshing", "a heavy splash", "a wet trail"]
  clue.creaking: ["creaking wood", "a sticky smear", "wood, breathing"]
  clue.buzzing: ["buzzing", "an angry hum", "dead wasps"]
  clue.whispers: ["whispering", "faint weeping", "a long sigh"]
  clue.giggling: ["a dry giggle", "iron footsteps", "small red prints"]
  clue.chanting: ["chanting", "incense", "a droning voice"]
  clue.clanking: ["clanking", "ticking", "a smell of oil"]
  clue.brimstone: ["brimstone", "scorched prints", "a sulphur stink"]
  clue.gibbering: ["gibbering", "too many voices", "wet babbling"]
  clue.digging: ["a pick tapping", "fresh spoil", "low grumbling"]
  clue.smoke: ["a whiff of smoke", "warm air", "soot marks"]
  clue.rustling: ["rustling leaves", "pale tendrils", "leaf mould"]
