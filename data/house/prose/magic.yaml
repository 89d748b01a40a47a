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
    - "{who} drops, twitching. Only fire will keep it there."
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
