rulings:
  grappling: A hit, then a d6 plus Strength modifier on each side. A monster's is half its hit dice, and a tie changes nothing.
  dragging: The last monster to flee takes along a hero in its grip, if it can carry the weight. It bears (hit dice x 2 + 10) stone, or twice that on four legs.
  dragons: "A dragon's hit dice are a third of its hit points. It senses the hidden on {monsters.dragon-senses} in 6, and even warhorses check morale before it."
  daylight: "Daylight falls by day at the dungeon's mouth and under open sky, and comes from a spell. Goblin-kin are {attack.daylight signed} to hit and {morale.daylight signed} to morale in it."
  mounts: "Only a war-trained mount stands in a fight, by a blaze or at a foul smell. Each other takes {time.catch-mount} minutes to catch, and is left behind if the party runs."
  infighting: "Wanderers who pass a hostile kind fight it on {oed.infighting} in 6, and the survivors come on wounded."
  summoning: A vampire's first action calls up 1d10 rats or 3d6 wolves, once a day.
  oed-only: "OED's stocking of empty rooms and its strict languages are played only by OED's rules. The tables stock the dungeon already, and 1 in 6 would leave talk too rare."
  dread: "As a fight with a dragon begins, anyone whom the party is escorting needs {morale.holds} on 2d6 plus level, or runs for {morale.dread} rounds."
  lycanthropy: "A were-beast's bite leaves a hero moonstruck, unless a save at +4 is made. After each night in camp they save, or attack a friend for 1d3 rounds. Remove Curse or the temple ends it."
  guises: "A shape-changer or an impersonator passes for a person until blows are struck or it is hurt. The danger shown is the true one, which is the party's only warning."
  silver: "Were-beasts, wights and wraiths are hurt only by silver, fire, spells and enchanted weapons. Plain silver does a wraith half. Haven sells silver arms, and caches hide some."
  blinking: "A blink dog appears on the far side of a hero picked at random, past any line, and bites. With no free square beside anyone, it fights on foot."
  level-titles: A creature named by a fighter's or wizard's level title has that class's hit die and attack rate.
