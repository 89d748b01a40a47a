# Outlines, stairs, puzzles and the rarer things that rows can do.
prose:
  shape.t:
    - "The room opens to both sides at one end, like a letter T."
    - "A stem and a crossbar: the room is a T."
    - "The room is laid out like a mallet, head and handle."
  shape.cross:
    - "Four arms meet here in a cross."
    - "The room is cross-shaped, with a draught from every arm."
    - "Four bays leave the middle, so your back is always to one."
  shape.l:
    - "The room turns a corner, and keeps part of itself out of sight."
    - "An L-shaped room, with its far leg in shadow."
    - "The room is bent like an elbow."
  shape.notched:
    - "One corner of this room is missing, as if bitten off."
    - "A block of solid rock takes up one corner."
    - "The diggers met something hard in one corner, and went round."
  shape.u:
    - "The room doubles back on itself round a tongue of rock."
    - "Two wings run off from one end, like a horseshoe."
    - "Two limbs of the room lie side by side, and you can knock from one to the other."
  shape.z:
    - "The room steps sideways twice, in a crooked Z."
    - "This room zigzags, and so does its echo."
    - "The two ends of the room have slipped out of line, like a badly set bone."
  shape.h:
    - "Two galleries are joined at the waist, like a letter H."
    - "The room is an H, with four dark ends to watch."
    - "A short rung of floor ties two long aisles together."
  shape.circle:
    - "The wall curves round and meets itself."
    - "A round room, where a whisper comes back from behind."
    - "There is not a corner in the place to put your back in."
  shape.oval:
    - "The room is a long, smooth oval."
    - "The walls bow out like the inside of an egg."
    - "It might have been round once, before the hill sat on it."
  shape.triangle:
    - "Three walls, and they close to a point."
    - "The room is a wedge, and seems to aim at something."
    - "The masons have saved themselves a fourth wall."
  shape.trapezoid:
    - "The side walls lean in toward a shorter one."
    - "The room narrows from one side to the other."
    - "The floor is cut like a keystone, and makes distances lie."
  shape.pentagon:
    - "You count five walls, and count again."
    - "A five-sided room, with a point like a gable."
    - "There is one corner more than a room has any use for."
  shape.hexagon:
    - "Six walls, like a cell in a honeycomb."
    - "The room has six sides, all exactly alike."
    - "Six blunt corners each hand back your footfall."
  shape.octagon:
    - "Eight walls pass the torchlight round between them."
    - "An eight-sided room, laid out with care."
    - "It is a square room with all four corners planed off."
  shape.curved:
    - "One end of the room swells into a rounded apse."
    - "A curved bay opens off the square of the room."
    - "Your hand, trailing along a straight wall, is led off round a bend."
  shape.angular:
    - "One end of the room runs out into a sharp bay."
    - "A spur of the room juts off at a slant."
    - "One wall kinks outward like the prow of a boat."
  corridor.narrow: ["It is single file here.", "The walls brush both shoulders.", "Packs scrape on either side."]
  corridor.wide: ["Two carts could pass in it.", "It is broad enough to feel exposed.", "The far wall is a long way off, for a passage."]

  clue.stairs: ["a rising draught", "a deep echo", "air from a shaft"]
  stairs.seen-down: ["There is a way down here, by the {way}.", "Cold air comes up the {way} from a level below."]
  stairs.seen-up: ["There is a way up here, by the {way}."]
  stairs.seen-surface: ["A thread of daylight comes down the {way}: a way out, but not a way back in."]
  stairs.taken-down: ["You go down the {way} to depth {depth}. The air is older here.", "Down the {way}, and the torch shrinks. This is depth {depth}."]
  stairs.taken-up: ["You climb back to depth {depth}, calves burning.", "Up the {way} to depth {depth}. It feels almost like home."]
  hint.stairs: ["Your quest is on the level where you set out. Those below have worse monsters, and better hoards to go with them."]

  door.barred: ["The {door} will not stir: a bar as thick as a leg holds from the far side."]
  door.unbarred: ["The bar is on this side. {who} heaves it off."]
  trigger.plate: ["One flagstone sits proud of the rest.", "A plate in the floor would set it off."]
  trigger.tripwire: ["Its wire runs at ankle height.", "A tripwire glints across the way."]
  trigger.chest: ["It is wired to the lid."]
  trigger.feature: ["It is wired to the very thing that you were reaching for."]
  trigger.object: ["The treasure is the bait."]
  trigger.proximity: ["A rune on it stirs as you near: there is no creeping past."]

  answer.right: ["Right. {explanation}"]
  answer.wrong: ["No. The answer was: {answer}. {explanation}"]
  answer.hero-right: ["{who} thinks, and has it: {answer}.", "{who} gets there in the end: {answer}."]
  answer.hero-wrong: ["{who} answers with confidence, and is wrong. It was: {answer}."]
  hint.puzzle: ["Every riddle and puzzle can really be solved, and a right answer needs no dice."]

  reveal.secrets: ["A secret door stands revealed, to the {direction}."]
  reveal.nothing: ["Whatever door there was here has been walled up for good."]
  reveal.map: ["A map! It marks the secret doors you have passed, and a shorter way to the heart of this level."]
  moved.random-room: ["The walls blink, and they are different walls."]
  moved.random-exit: ["When everything stops moving, you are tipped out through the nearest gap."]
  moved.unknown-room: ["You come out somewhere that is on none of your maps."]
  moved.landing: ["You step out where you first set foot on this level."]
  moved.the-lost: ["You arrive at the bottom, in a small avalanche of your own."]
  breach.opens: ["That is a way on, and it was not on the map."]
  breach.blind: ["It goes a yard, and ends in solid rock."]
  onset.spotted: ["{who} looks in the right place just in time, and they lose their free blow.", "{who} has seen it coming."]
  onset.sprung: ["{who} was looking the other way. The first blow is not yours.", "They have been waiting for you, and {who} sees them too late."]
  onset.rising: ["It is getting up, slowly, and it means you. Stop for anything here and it will be on you."]
  loss.for-good: ["That is the last of {items}."]
  struck-down.dust: ["{who} keeps the shape of {who} for a moment, and then it sifts to the floor."]
  struck-down.vanished: ["{who} gets smaller and quieter. You listen for the landing, and there is none."]
  moved.nowhere: ["There is a lurch, and you are exactly where you were."]
  darkness: ["{who} can feel the torch burning, and cannot see it. No light will work in this place."]
  struck-down.death: ["The life goes out of {who} like a pinched wick."]
  struck-down.spared:
    - "That should have been the end of {who}, who is left at 0 hp with a thread of pulse."
    - "{who} is snatched back from the very edge, senseless and at 0 hp."
  struck-down.stone: ["Grey creeps up {who} from the heels, and stops the heart."]
  drained: ["Something is drawn out of {who}: {amount} XP, and the memory of earning it."]
  trap.withstood: ["{who} digs in both heels, and the magic slides off."]
  unneeded.heal: ["It would close a wound, if anybody had one."]
  unneeded.remove: ["It would settle anyone's nerves, but nobody is carrying a stress marker."]
  spent-on-the-wall: ["With no foe to aim at, {who} lets it loose on the wall."]
  sleepers.wake: ["In a minute or two the sleepers stir, and sit up."]
  entrance.again: ["Fresh air, and the smell of grass: you are back at the entrance.", "Here is the entrance again, just where you left it."]
  lair.stirs: ["You have lingered too long. It has noticed you."]
  encounter.avoided: ["{foes} [goes|go] by at a distance. You keep very still, for this is far beyond you."]
  loss.ration: ["That takes a ration.", "It costs you a ration."]
  stress.place: ["This place gets under {who}'s skin.", "Something about this room is too much for {who}."]
  condition.cursed: ["A chill settles on {who} and stays: cursed, for the rest of the delve."]
  condition.shrunk: ["The room rushes upward. {who} is knee-high, for the rest of the delve."]
  condition.polymorphed: ["{who} tries to swear, and brays. The new head will last the delve."]
  condition.sickened: ["{who} retches, and will be sick for a day."]
  condition.lucky: ["{who} feels lucky: +1 to saves for a day."]

  captive.joins: ["{name} the {calling} digs some gear out of a corner, and falls in at the rear."]
  captive.goes-home: ["{name} the {calling} counts your heads, thanks you, and makes for the surface."]
  captive.names: [Aldo, Berit, Cass, Dunstan, Edda, Fitch, Gerda, Hob, Isk, Jory, Kettil, Lark, Mabon, Nessa, Orrin, Perrin]
  captive.about:
    - "Came down with five friends and a plan."
    - "Has been counting the days on a wall, and ran out of wall."
    - "Was only meant to be holding the horses."

  encounter.warning:
    - "{foes} [lairs|lair] here, and [has|have] not troubled to notice you. This is far beyond you: leave well alone."
    - "You freeze. {foes} [is|are] at home here, among what is left of better parties. You could just keep walking."
  encounter.surprised: ["{foes} [is|are] caught napping. The first round is yours."]
