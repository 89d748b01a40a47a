rulings:
  grappling: A hit, then a d6 plus Strength modifier on each side. A monster's is half its hit dice, and a tie changes nothing.
  dragging: The last monster to flee takes along a hero in its grip, if it can carry the weight. It bears (hit dice x 2 + 10) stone, or twice that on four legs.
  dragons: "A dragon's hit dice are a third of its hit points. It senses the hidden on {monsters.dragon-senses} in 6, and even warhorses check morale before it."
  daylight: "Daylight falls by day at the dungeon's mouth and under open sky, and comes from a spell. Goblin-kin are {attack.daylight signed} to hit and {morale.daylight signed} to morale in it."
  mounts: "Only a war-trained mount stands in a fight. Each other takes {time.catch-mount} minutes to catch, and is left behind if the party runs."
  infighting: "Wanderers who pass a hostile kind fight it on {oed.infighting} in 6, and the survivors come on wounded."
  summoning: A vampire's first action calls up 1d10 rats or 3d6 wolves, once a day.
  level-titles: A creature named by a fighter's or wizard's level title has that class's hit die and attack rate.
