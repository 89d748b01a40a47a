# Spells, and the conditions that spells, potions and monsters leave.
prose:
  cast: ["{who} casts {name}."]
  cast.sleep:
    - "{who} hums three falling notes: Sleep."
    - "{who} casts Sleep, and the air turns warm and heavy."
  cast.magic-missile:
    - "{who} points, and a dart of light finds {target}."
    - "{who}'s Magic Missile swerves into {target}."
  cast.flame-fan:
    - "{who} spreads a hand, and fire fans over {target}."
    - "{who} casts Flame Fan, at some cost in eyebrows."
  cast.spark:
    - "Lightning cracks from {who} to {target}."
    - "{who} casts Spark at {target}. Your teeth buzz."
  cast.frost:
    - "{who} breathes out, and frost races towards {target}."
    - "{who} casts Frost. The air squeaks with cold."
  cast.ward:
    - "{who} draws a Ward in the air."
    - "{who} casts Ward, and the air stiffens."
  cast.knock: ["{who} casts Knock with one knuckle."]
  cast.cure:
    - "{who} prays briefly and to the point: Cure."
    - "{who} casts Cure. It itches."
  cast.bless:
    - "{who} calls down a blessing."
    - "{who} casts Bless, the short version."
  cast.calm:
    - "{who} casts Calm, in a voice like warm milk."
    - "{who} murmurs the words of Calm."
  cast.hold:
    - "{who} closes a fist at {target}: Hold."
    - "{who} commands {target} to be still."
  cast.dread:
    - "{who} casts Dread, and every shadow leans at {target}."
    - "{who} whispers something dreadful to {target}."
  cast.healing-hands:
    - "{who} lays on hands."
    - "{who}'s palms grow warm."

  condition: ["{who} is {name}."]
  condition.asleep:
    - "{who} falls asleep."
    - "{who} folds up, asleep."
    - "{who} nods off."
    - "Sleep takes {who}."
  condition.paralysed:
    - "{who} goes rigid, paralysed."
    - "{who} is paralysed in mid-step."
    - "Paralysis locks {who}'s limbs."
  condition.engulfed: ["{who} is engulfed, and hangs in the jelly."]
  condition.down:
    - "{who} goes down, but is already mending. Burn it!"
    - "{who} drops, twitching. Only fire will finish the job."
  condition.webbed:
    - "{who} is stuck fast in web."
    - "Web wraps {who} to the elbows."
  condition.coiled:
    - "Coils close round {who}."
    - "{who} is caught in the coils."
  condition.latched:
    - "The beak is in, and {who} is being drained."
    - "It latches on to {who} to drink."
  condition.diseased:
    - "The bite festers. {who} is diseased, and cannot heal until cured."
    - "{who} is diseased: no healing without a Cure."
  condition.fleeing:
    - "{who} turns to flee."
    - "Terror takes {who}."
  condition.berserk: ["{who} is too enraged to tell friend from foe."]
  condition.erratic: ["{who} is bewildered, and acts at random."]
  condition.blessed: ["{who} is blessed."]
  condition.warded: ["{who} is warded: armour class 4 better."]
  condition.mighty: ["{who}'s seams creak: +3 to hit and to damage."]
  condition.hasted: ["{who} speeds up to two attacks a round."]
  condition.invisible: ["{who} fades from sight, boots last."]
  condition.fireproof: ["{who} is proof against fire until the next rest."]
  recovered: ["{who} is no longer {name}."]

  cast.glow: ["{who} rubs a thumb and finger together until they catch."]
  cast.appraise: ["{who} lays out the finds, and sniffs each like a cheese."]
  cast.web: ["{who} flicks a wrist, and grey ropes burst over {target}."]
  cast.turncoat: ["{who} tells {target} what its friends have been saying."]
  cast.vanish: ["{who} rubs at the air as if at a stain."]
  cast.keyhole: ["{who} makes a ring of finger and thumb, and peers through."]
  cast.fireball:
    - "A spark drifts from {who} to {target}, and opens."
    - "{who} casts Fireball. For a moment the room has no shadows."
  cast.lightning-bolt:
    - "{who} rules a white line through {target}."
    - "Thunder, indoors. {who}'s bolt goes through {target} and on."
  cast.quicken: ["{who} claps twice, and the world slows to a stroll."]
  cast.hailstorm: ["{who} pulls a winter down on {target}, in lumps."]
  cast.bedlam: ["{who} asks {target} a question that has no answer."]
  cast.fetter: ["{who} ties a knot in nothing, and draws it tight on {target}."]
  cast.killing-fog: ["A yellow fog rolls off {who}'s sleeves towards {target}."]
  cast.unmake: ["{who} says {target}'s true name backwards."]
  cast.mend: ["{who} prays over {target} like someone darning a sock."]
  cast.loosen: ["{who} speaks a word like a key turning."]
  cast.true-sight: ["{who} asks to be shown things as they are."]
  cast.manna: ["{who} says grace over nothing."]
  cast.hearthguard: ["{who} thumbs a smudge of ash onto every brow."]
  cast.noon: ["{who} calls the sun by its first name."]
  cast.absolve: ["{who} forgives {target}, thoroughly."]
  cast.communion: ["{who} begins a hymn, and everybody's wounds join in."]
  cast.last-rites: ["{who} reads {target} the service that it missed."]
  cast.pillar-of-fire: ["{who} points up, then at {target}. Fire follows."]
  cast.make-whole: ["{who} reminds {target}'s body how it used to go."]
  condition.tempered: ["{who} is tempered against fire and cold."]
  condition.glowing: ["{who} gives off a steady light. The torches can rest."]
  condition.charmed: ["{who} stands smiling, charmed."]
  condition.frenzied: ["The sword takes hold of {who}, who begins to howl."]
  condition.strangled: ["The rope slides up {who}'s back and closes on the throat."]
