# What monsters do: at home, and in a fight.
prose:
  lair.classic/giant-bat:
    - "What looked like old coats overhead [is|are] {foes}, unfolding and shrieking."
    - "{foes} [stops|stop] grooming, [swivels|swivel] [its|their] ears at you and [drops|drop]."
  lair.classic/bugbear:
    - "{foes} [has|have] been standing quite still, waiting for you to get this close."
    - "{foes} [sets|set] down a whetstone without a sound, and [grins|grin]."
  lair.classic/carrion-crawler:
    - "{foes} [leaves|leave] off a ripe carcass and [ripples|ripple] over the ceiling at you."
    - "Feelers comb a heap of bones, then all point your way: {foes}."
  lair.classic/ettercap:
    - "{foes} [is|are] wrapping a parcel with boots on. You are measured for the next."
    - "{foes} [croons|croon] over an egg sac, then [sees|see] you and [hisses|hiss]."
  lair.classic/gelatinous-cube:
    - "A buckle hangs in mid-air, drifting closer. Around it [is|are] {foes}."
    - "The floor here is spotless. {foes} [slides|slide] forward to tidy you away."
  lair.classic/ghoul:
    - "{foes} [looks|look] up from cracking a thigh bone. You are fresher."
    - "{foes} in the rags of good burial clothes [smells|smell] you, and [drools|drool]."
  lair.classic/gnoll:
    - "{foes} [is|are] giggling over a stolen boot, until you offer a better joke."
    - "{foes} [stops|stop] worrying a hide and [lopes|lope] at you, whooping."
  lair.classic/goblin:
    - "{foes} [is|are] cheating at knucklebones. At the sight of you, up [comes a spear|come the spears]."
    - "{foes} [drops|drop] a half-toasted rat and [screeches|screech] at you."
  lair.classic/hobgoblin:
    - "{foes} [is|are] at drill, and [wheels|wheel] on you without losing step."
    - "{foes} [finishes|finish] oiling a strap, [looks|look] you over and [draws|draw]."
  lair.classic/kobold:
    - "{foes} [is|are] counting the same three coppers, and [takes|take] you for a thief."
    - "{foes} [backs|back] out of a fresh hole in the wall, yapping with fury."
  lair.classic/lizardman:
    - "{foes} [lies|lie] on a bed of wet reeds. A cold eye opens, and then the jaws."
    - "{foes} [stops|stop] gutting a blind fish, [tastes|taste] the air and [hisses|hiss]."
  lair.classic/myconid:
    - "{foes} [is|are] tending a bed of mould. You have just trodden on it."
    - "Among the toadstools, {foes} [pulls|pull] up [its|their] feet and [swells|swell] angrily."
  lair.classic/ogre:
    - "{foes} [is|are] scraping out a cauldron, and [sees|see] a way to refill it."
    - "The snoring stops. {foes} [sits|sit] up, and up, and [scowls|scowl] at you."
  lair.classic/orc:
    - "{foes} [is|are] notching a tally in the wall, and [starts|start] a new row for you."
    - "{foes} [breaks|break] off a filthy marching song and [reaches|reach] for steel."
  lair.classic/deadly-pudding:
    - "The black stain on the floor finishes a ribcage and pours at you: {foes}."
    - "{foes} [oozes|ooze] down the wall, stone fizzing, and [leans|lean] towards your warmth."
  lair.classic/giant-rat:
    - "{foes} [is|are] shredding a cloak for bedding, and [bares|bare] long orange teeth."
    - "A heap of sacking heaves, and out [comes|come] {foes}, straight at your shins."
  lair.classic/skeleton:
    - "{foes} [paces|pace] a groove in the floor, [halts|halt], and [presents|present] arms at you."
    - "{foes} [is|are] still on watch. You do not have the password."
  lair.classic/giant-snake:
    - "{foes} [is|are] easing out of an old skin, and hungry after the effort."
    - "The rafters, you think, until {foes} [uncoils|uncoil] towards you."
  lair.classic/giant-spider:
    - "A thread snaps on your sleeve. Overhead, {foes} [stops|stop] spinning and [starts|start] down."
    - "{foes} [lets|let] go of a dry husk and [raises|raise] [its|their] front legs at you."
  lair.classic/stirge:
    - "{foes} [is|are] wiping [its beak|their beaks] on a ledge. A thin whine starts up."
    - "{foes} [lifts|lift] off a drained goat and [makes|make] for your neck."
  lair.classic/troll:
    - "{foes} [is|are] idly biting off fingers and watching them regrow. Yours look tastier."
    - "A long nose rises from a heap of offal. The rest of {foes} follows, at you."
  lair.classic/worg:
    - "{foes} [stops|stop] chewing a saddle and [works|work] out where you will run."
    - "{foes} [was|were] only pretending to sleep. The growl comes up through your boots."
  lair.classic/xvarg:
    - "{foes} [is|are] slitting other people's sacks. A quick count of you, and out [comes a knife|come the knives]."
    - "{foes} [stops|stop] scratching insults on the wall and [sidles|sidle] at you, blade first."

  ability.displaced:
    - "The blow goes clean through {who}, which is standing a yard to the left."
    - "It was a good blow, but {who} was never there."
  ability.blinks:
    - "{who} winks out, and is behind {target}."
    - "{who} is over there, and then it is at {target}'s heels."
  ability.needs-silver:
    - "The wound closes on {who} as it is made. This needs silver, fire or magic."
    - "Common steel is nothing to {who}. Try silver, fire or magic, or run."
  ability.changes:
    - "{who} doubles over, and what straightens up is a {name}."
    - "Seams burst and fur comes through. {who} is a {name}."
  ability.unmasks:
    - "{who} lets the face slip. It is a {name}."
    - "{who} stops pretending, and is a {name}."
  condition.moonstruck:
    - "The bite itches, and {who} can suddenly smell everybody. It will want curing before the next camp."
    - "{who} is moonstruck, and will not be safe to sleep beside."
  condition.changed:
    - "{who} wakes with too many teeth, and knows nobody."
    - "What crawls out of {who}'s blankets has fur on it."
  ability.cows:
    - "{target} takes one look at {who}, and runs."
    - "{target} did not come down here for {who}, and bolts."
  ability.faced:
    - "{target} looks at {who}, swallows, and stays."
    - "{target} has gone grey, but will not run from {who}."
  ability.rapport:
    - "{who} has no mouth. It lets go a sweet dust, and its thoughts arrive among your own."
    - "Spores drift from {who}. You sneeze, and understand."
  ability.wraps:
    - "{who} turns {target} over and over, paying out silk."
    - "{who} starts on {target} at the ankles, and winds upward."
  ability.softens:
    - "{target}'s {name} smokes and softens where {who} touched it."
    - "{who} takes a bite out of {target}'s {name}."
  ability.rots:
    - "{target}'s {name} slumps into {who}, and is gone."
    - "{who} has eaten {target}'s {name}."
  ability.captures:
    - "You wake trussed in the larder of {who}, lighter by every coin. It is hours before a knot gives and you crawl away."
    - "{who} prefers its meat fresh, and ties you up for later. Hours on, robbed and sore, you slip the cords and creep off."
  ability.phases:
    - "{who} steps sideways out of the world, and leaves an outline."
    - "{who} thins to smoke. You can see the wall through it."
  ability.out-of-phase:
    - "It passes through {who} as through mist."
    - "There is nothing of {who} here to hurt."
  ability.splits:
    - "{who} parts under the blow. Now there are two."
    - "{who} splits, and both halves keep coming."
  ability.rises:
    - "{who} gets up again."
    - "{who} straightens its neck and stands."
  ability.takes-wing:
    - "{who} flaps back into the air."
    - "{who} takes wing."
  ability.spores:
    - "{who} puffs out {name}."
    - "{who} shakes loose a cloud of {name}."
  ability.feeds:
    - "{who} feeds on {target}."
    - "{who} goes on eating {target}."
  ability.squeezes:
    - "{who} tightens on {target}."
    - "{who} squeezes, and {target} creaks."
  ability.drinks:
    - "{who} drinks from {target}."
    - "{who} swells with {target}'s blood."
  ability.sated:
    - "{who} lets go and wobbles off, full."
    - "Sated, {who} flies heavily away."
  ability.burns:
    - "{who} burns, and this time stays dead."
    - "The fire takes hold. {who} will not get up again."
  ability.mends:
    - "{who}'s wounds are closing."
    - "{who} knits a little more."
    - "New flesh creeps over {who}."
  ability.slain: ["{who} is simply no longer alive.", "{who} drops, and is dust before it lands."]
  ability.sun-slain: ["The daylight finds {who}. There is a thin scream, and ash."]
  ability.summons: ["{who} lifts a hand, and {name} pour out of the dark."]
  ability.senses: ["{who}'s head swings round. It knows just where {target} is."]
  ability.drags: ["{who} has taken {target} with it."]
  ability.gapes: ["{who} stands gaping.", "{who} has forgotten what it came for."]
  brawl.wanderers: ["Screams and clatter nearby: {foes} [has|have] fallen on some {rivals}, and won."]
  brawl.dwellers: ["Screams and clatter nearby, then quiet. {foes} blundered into some {rivals}, and will not be coming."]
  brawl.drawn: ["Screams and clatter nearby: {foes} and some {rivals} maul each other, and draw apart."]
