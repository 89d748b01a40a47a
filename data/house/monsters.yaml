# Creatures that the tables name without describing, and a few more so that every type has one.
# Each `ehd` is what `threat` measures, to the nearest whole die.
monsters:
  - id: house/mimic
    name: mimic
    plural: mimics
    glyph: "M"
    ac: 6
    hitDice: "3"
    thac0: 17
    save: 16
    move: 3
    type: monster
    mind: low
    attitude: hostile
    role: lurker
    xp: 175
    ehd: 3
    sign: creaking
    about: "Furniture with a tongue. It strikes first, and what it strikes sticks."
    routines:
      - {strikes: [{name: tongue, damage: 1d6, onHit: [{do: condition, id: glued, resist: dex}]}]}
      - {strikes: [{name: lid, damage: 1d4}]}
    traits:
      - {trait: ambush}
      - {trait: constricts, damage: 1d4, told: chews}

  - id: house/spider-crab
    name: spider crab
    plural: spider crabs
    glyph: "s"
    ac: 4
    hitDice: "2"
    thac0: 18
    save: 17
    move: 9
    climbs: true
    type: beast
    mind: animal
    attitude: hostile
    role: lurker
    xp: 65
    ehd: 2
    sign: skitter
    company: [oed/giant-centipede]
    about: "A shell on stilts. Once a pincer closes it stays closed."
    routines:
      - {strikes: [{name: pincer, damage: 1d4, onHit: [{do: condition, id: pinned, resist: str}]}]}
    traits:
      - {trait: constricts, damage: 1d4}

  - id: house/blood-bat-swarm
    name: blood bat swarm
    plural: blood bat swarms
    glyph: "b"
    ac: 7
    hitDice: "2"
    thac0: 18
    save: 17
    move: 3
    fly: 18
    type: swarm
    mind: animal
    attitude: hostile
    role: pack
    xp: 65
    ehd: 2
    sign: wings
    company: [oed/giant-tick, oed/giant-leech]
    about: "A hundred small thirsts. They settle on one victim and leave when full. Fire scatters them."
    routines:
      - {strikes: [{name: bites, damage: 1d3, onHit: [{do: condition, id: latched}]}]}
    traits:
      - {trait: resists, to: [edged, piercing]}
      - {trait: fears, tag: fire}
      - {trait: sonar}
      - {trait: drains, damage: 1d3, fullAt: 8}

  - id: house/bat-swarm
    name: bat swarm
    plural: bat swarms
    glyph: "b"
    ac: 7
    hitDice: "1+1"
    thac0: 19
    save: 17
    move: 3
    fly: 18
    type: swarm
    mind: animal
    attitude: neutral
    role: pack
    xp: 15
    ehd: 1
    sign: wings
    about: "A blizzard of wings, more blinding than deadly. Fire scatters it."
    routines:
      - {strikes: [{name: wings, damage: 1d2, onHit: [{do: condition, id: dazzled, rounds: 1d3, resist: save}]}]}
    traits:
      - {trait: resists, to: [edged, piercing]}
      - {trait: fears, tag: fire}
      - {trait: sonar}

  - id: house/rat-swarm
    name: rat swarm
    plural: rat swarms
    glyph: "r"
    ac: 9
    hitDice: "2"
    thac0: 18
    save: 17
    move: 9
    swim: 6
    type: swarm
    mind: animal
    attitude: hostile
    role: pack
    xp: 35
    ehd: 2
    sign: vermin
    company: [house/rat-man]
    about: "A carpet with teeth, biting everyone in reach. Blades do half harm; stamp on it or burn it."
    routines:
      - {strikes: [{name: bites, damage: 1d2}, {name: bites, damage: 1d2}]}
    traits:
      - {trait: resists, to: [edged, piercing]}
      - {trait: spreads-attacks}
      - {trait: fears, tag: fire}

  - id: house/insect-swarm
    name: insect swarm
    plural: insect swarms
    glyph: "i"
    ac: 8
    hitDice: "1+2"
    thac0: 19
    save: 17
    move: 3
    fly: 9
    type: swarm
    mind: mindless
    attitude: hostile
    role: pack
    xp: 65
    ehd: 1
    sign: buzzing
    about: "A cloud of stings that gets inside armour and into eyes. Blades do half harm."
    routines:
      - {strikes: [{name: stings, damage: 1d2, onHit: [{do: condition, id: dazzled, rounds: 1d2, tags: [poison], resist: save}]}]}
    traits:
      - {trait: resists, to: [edged, piercing]}
      - {trait: immune, to: [sleep, hold, fear]}

  - id: house/rat-man
    name: rat man
    plural: rat men
    glyph: "r"
    ac: 7
    hitDice: "1"
    thac0: 19
    save: 17
    move: 12
    type: humanoid
    mind: average
    attitude: hostile
    role: coward
    xp: 15
    ehd: 1
    sign: vermin
    company: [classic/giant-rat, house/rat-swarm, oed/wererat]
    about: "A whiskered cutpurse with a filthy knife. It likes good odds and ready money."
    routines:
      - {strikes: [{name: dirty knife, damage: 1d4, onHit: [{do: condition, id: diseased, tags: [disease], resist: save, bonus: 8}]}]}
    traits:
      - {trait: timid}
      - {trait: venal}
      - {trait: gangs-up}

  - id: house/living-statue
    name: living statue
    plural: living statues
    glyph: "U"
    ac: 4
    hitDice: "3"
    thac0: 17
    save: 16
    move: 6
    type: construct
    mind: mindless
    attitude: neutral
    role: brute
    xp: 175
    ehd: 3
    sign: stone
    company: [oed/homunculus, house/hedge-wizard]
    about: "A monument that has stepped down. It is slow, and edges and points only chip it."
    routines:
      - {strikes: [{name: stone fist, damage: 1d8}]}
    traits:
      - {trait: relentless}
      - {trait: immune, to: [sleep, hold, fear, paralysis, poison, death]}
      - {trait: resists, to: [edged, piercing]}
      - {trait: acts-last}

  - id: house/spirit
    name: spirit
    plural: spirits
    glyph: "q"
    ac: 7
    hitDice: "1+1"
    thac0: 19
    save: 17
    move: 9
    fly: 12
    type: spirit
    mind: average
    attitude: neutral
    role: lurker
    xp: 35
    ehd: 1
    sign: whispers
    company: [classic/skeleton]
    about: "What is left of a bad last day. Weapons half miss it, and its touch leaves a hero shaken."
    routines:
      - {strikes: [{name: cold touch, damage: 1d4, onHit: [{do: condition, id: shaken, rounds: 1d4, tags: [fear], resist: save}]}]}
    traits:
      - {trait: undead}
      - {trait: immune, to: [sleep, hold, fear, poison, death]}
      - {trait: resists, to: [edged, piercing, blunt]}
      - {trait: passes-doors}

  - id: house/alabaster-gargoyle
    name: alabaster gargoyle
    plural: alabaster gargoyles
    glyph: "Y"
    ac: 5
    hitDice: "3"
    thac0: 17
    save: 16
    move: 9
    fly: 15
    type: monster
    mind: low
    attitude: hostile
    role: lurker
    xp: 270
    ehd: 4
    sign: stone
    company: [house/granite-gargoyle, house/imp]
    about: "White, graceful and spiteful. It drops without warning, and the soft stone breaks best under a mace."
    routines:
      - {strikes: [{name: claw, damage: 1d4}, {name: claw, damage: 1d4}]}
    traits:
      - {trait: ambush}
      - {trait: resists, to: [edged, piercing]}

  - id: house/granite-gargoyle
    name: granite gargoyle
    plural: granite gargoyles
    glyph: "Y"
    ac: 3
    hitDice: "4+2"
    thac0: 16
    save: 16
    move: 6
    fly: 12
    type: monster
    mind: low
    attitude: hostile
    role: brute
    xp: 500
    ehd: 4
    sign: stone
    company: [house/alabaster-gargoyle]
    about: "Half a ton of bad temper, slow to swing. Only fire, spells and enchanted weapons mark it."
    routines:
      - {strikes: [{name: horns, damage: 1d10}]}
    traits:
      - {trait: needs-magic}
      - {trait: acts-last}

  - id: house/snake-man
    name: snake man
    plural: snake men
    glyph: "S"
    ac: 6
    hitDice: "2"
    thac0: 18
    save: 17
    move: 9
    swim: 9
    type: humanoid
    mind: average
    attitude: hostile
    role: leader
    xp: 175
    ehd: 1
    sign: scales
    company: [classic/lizardman, classic/troglodyte]
    about: "A cold-blooded schemer with a curved sword. It opens by spitting for the eyes."
    routines:
      - {strikes: [{name: scimitar, damage: 1d6}]}
    traits:
      - {trait: unleashes, told: spits, name: venom, uses: 1, range: 2, hits: one, effects: [{do: condition, id: blinded, rounds: 1d4, tags: [poison], resist: save}]}

  - id: house/giant-horned-beetle
    name: giant horned beetle
    plural: giant horned beetles
    glyph: "B"
    ac: 6
    hitDice: "4"
    thac0: 16
    save: 16
    move: 6
    type: animal
    mind: mindless
    attitude: neutral
    role: brute
    large: true
    xp: 270
    ehd: 4
    sign: skitter
    about: "A battering ram on six legs. Its horn throws heroes flat; go round behind it."
    routines:
      - {strikes: [{name: horn, damage: 1d10, onHit: [{do: condition, id: floored, rounds: "1", resist: dex}]}]}
    traits:
      - {trait: armoured-front, ac: 2}
      - {trait: immune, to: [sleep, hold, fear]}

  - id: house/coffin-corpse
    name: coffin corpse
    plural: coffin corpses
    glyph: "Z"
    ac: 8
    hitDice: "2"
    thac0: 18
    save: 17
    move: 6
    type: undead
    mind: low
    attitude: hostile
    role: brute
    xp: 175
    ehd: 2
    sign: shuffling
    company: [classic/skeleton, house/zombie-dog]
    about: "Buried badly and still cross. It goes for the throat and does not let go."
    routines:
      - {strikes: [{name: hands, damage: 1d4, onHit: [{do: condition, id: throttled, resist: str}]}]}
    traits:
      - {trait: undead}
      - {trait: immune, to: [sleep, hold, fear, poison, death]}
      - {trait: constricts, damage: 1d6, told: throttles}

  - id: house/zombie-dog
    name: zombie dog
    plural: zombie dogs
    glyph: "d"
    ac: 8
    hitDice: "1"
    thac0: 19
    save: 17
    move: 9
    type: undead
    mind: mindless
    attitude: hostile
    role: pack
    xp: 15
    ehd: 1
    sign: shuffling
    company: [classic/zombie]
    about: "Faithful well past the end. It is slow to bite, but the pack drags one victim down."
    routines:
      - {strikes: [{name: bite, damage: 1d4, onHit: [{do: condition, id: floored, rounds: "1", resist: str, bonus: 4}]}]}
    traits:
      - {trait: undead}
      - {trait: immune, to: [sleep, hold, fear, poison, death]}
      - {trait: relentless}
      - {trait: acts-last}
      - {trait: gangs-up}

  - id: house/banshee
    name: banshee
    plural: banshees
    glyph: "Q"
    ac: 3
    hitDice: "7"
    thac0: 13
    save: 13
    move: 12
    fly: 15
    type: spirit
    mind: high
    attitude: hostile
    role: leader
    xp: 1400
    ehd: 6
    sign: whispers
    about: "It mourns in advance. Its one wail can kill all who are near, and plain weapons pass through it."
    routines:
      - {strikes: [{name: touch, damage: 1d8}]}
    traits:
      - {trait: undead}
      - {trait: immune, to: [sleep, hold, fear, poison, death]}
      - {trait: needs-magic}
      - {trait: unleashes, told: wails, name: a dirge, uses: 1, range: 3, hits: all, effects: [{do: slay, tags: [death], resist: save, bonus: 6}]}
      - {trait: passes-doors}

  - id: house/redcap
    name: redcap
    plural: redcaps
    glyph: "e"
    ac: 6
    hitDice: "2"
    thac0: 18
    save: 17
    move: 15
    type: fey
    mind: average
    attitude: hostile
    role: lurker
    xp: 175
    ehd: 2
    sign: giggling
    company: [classic/goblin, oed/wolf]
    about: "A little old murderer in iron boots. It is horribly quick, and its kick takes the legs from under you."
    routines:
      - {strikes: [{name: sickle, damage: 1d6}, {name: iron boot, damage: "1", onHit: [{do: condition, id: floored, rounds: "1", resist: dex, bonus: 2}]}]}
    traits:
      - {trait: quick-start, modifier: -3}

  - id: house/ghost
    name: ghost
    plural: ghosts
    glyph: "Q"
    ac: 5
    hitDice: "4"
    thac0: 16
    save: 16
    move: 9
    fly: 9
    type: spirit
    mind: average
    attitude: neutral
    role: lurker
    xp: 500
    ehd: 3
    sign: whispers
    about: "It has a grievance and all the time there is. The sight of its true face routs heroes, and plain weapons cannot touch it."
    routines:
      - {strikes: [{name: withering touch, damage: 1d6}]}
    traits:
      - {trait: undead}
      - {trait: immune, to: [sleep, hold, fear, poison, death]}
      - {trait: needs-magic}
      - {trait: unleashes, told: looms, name: its true face, uses: 1, range: 4, hits: all, effects: [{do: condition, id: fleeing, rounds: 1d3, tags: [fear], resist: save, bonus: 4}]}
      - {trait: passes-doors}

  - id: house/animated-armour
    name: animated armour
    plural: suits of animated armour
    glyph: "A"
    ac: 3
    hitDice: "2"
    thac0: 18
    save: 17
    move: 6
    type: construct
    mind: mindless
    attitude: neutral
    role: brute
    xp: 175
    ehd: 2
    sign: clanking
    company: [oed/homunculus, house/hedge-wizard]
    about: "A full harness with nobody home. Points find nothing to pierce."
    routines:
      - {strikes: [{name: sword, damage: 1d8}]}
    traits:
      - {trait: relentless}
      - {trait: immune, to: [sleep, hold, fear, paralysis, poison, death]}
      - {trait: resists, to: [piercing]}

  - id: house/moat-monster
    name: moat monster
    plural: moat monsters
    glyph: "N"
    ac: 5
    hitDice: "5"
    thac0: 15
    save: 14
    move: 6
    swim: 12
    type: monster
    mind: animal
    attitude: hostile
    role: lurker
    large: true
    xp: 500
    ehd: 5
    sign: surging
    about: "Neck, teeth and duckweed. It lunges first, and swallows what it can."
    routines:
      - {strikes: [{name: jaws, damage: 1d10, onHit: [{do: condition, id: swallowed, resist: str}]}]}
    traits:
      - {trait: quick-start, modifier: -3}
      - {trait: constricts, damage: 1d6, told: digests}

  - id: house/cultist
    name: cultist
    plural: cultists
    glyph: "p"
    ac: 9
    hitDice: "1"
    thac0: 19
    save: 17
    move: 12
    type: humanoid
    mind: average
    attitude: hostile
    role: pack
    xp: 15
    ehd: 1
    sign: chanting
    company: [house/evil-priest-1, house/evil-priest-2, house/acolyte]
    about: "A robe, a wavy knife and no doubts. Cultists pick one sacrifice, and never run."
    routines:
      - {strikes: [{name: knife, damage: 1d4}]}
    traits:
      - {trait: fearless}
      - {trait: gangs-up}

  - id: house/spear-guard
    name: spear guard
    plural: spear guards
    glyph: "h"
    ac: 6
    hitDice: "1+1"
    thac0: 19
    save: 17
    move: 9
    type: fighter
    mind: average
    attitude: hostile
    role: pack
    xp: 65
    ehd: 1
    sign: voices
    company: [oed/veteran, oed/brigand]
    about: "Paid to stand there. The long spear tends to get the first word."
    routines:
      - {strikes: [{name: spear, damage: 1d6}]}
      - {strikes: [{name: thrown spear, damage: 1d6}], shots: 1, carried: 2}
    traits:
      - {trait: quick-start, modifier: -3}

  - &evil-priest
    id: house/evil-priest
    name: evil priest
    plural: evil priests
    glyph: "X"
    ac: 5
    hitDice: "3"
    thac0: 17
    save: 16
    move: 9
    type: mage
    mind: high
    attitude: hostile
    role: leader
    xp: 270
    ehd: 2
    sign: chanting
    company: [house/cultist, house/acolyte, classic/zombie]
    about: "Mail under the vestments. One prayer roots a hero to the spot, and the next opens wounds."
    routines:
      - {strikes: [{name: mace, damage: 1d6}]}
    traits:
      - &binding {trait: unleashes, told: casts, name: a binding prayer, uses: 1, range: 6, hits: one, effects: [{do: condition, id: paralysed, rounds: 1d4, tags: [spell, hold], resist: save}]}
      - &wounding {trait: unleashes, told: casts, name: a wounding prayer, uses: 1, range: 3, hits: one, effects: [{do: damage, dice: 1d8, tags: [spell], resist: save, half: true}]}

  # The same priest at the other levels that the temple can roll.
  - {<<: *evil-priest, id: house/evil-priest-1, onlyByName: true, hitDice: "1", thac0: 19, save: 17, xp: 120, ehd: 1,
     about: "A novice in borrowed mail, with one prayer, which opens wounds.",
     traits: [*wounding]}
  - {<<: *evil-priest, id: house/evil-priest-2, onlyByName: true, hitDice: "2", thac0: 18, save: 17, xp: 175, ehd: 2,
     about: "Mail under the vestments. One prayer shakes the nerve, and the next opens wounds.",
     traits: [&dread {trait: unleashes, told: casts, name: a prayer of dread, uses: 1, range: 6, hits: one, effects: [{do: condition, id: shaken, rounds: 1d4+1, tags: [spell, fear], resist: save}]}, *wounding]}
  - {<<: *evil-priest, id: house/evil-priest-4, onlyByName: true, hitDice: "4", thac0: 16, save: 16, xp: 420, ehd: 3,
     about: "Mail under the vestments, and prayers to bind, to wound and to shake the nerve.",
     traits: [*binding, *wounding, *dread]}
  - {<<: *evil-priest, id: house/evil-priest-5, onlyByName: true, hitDice: "5", thac0: 15, save: 14, xp: 500, ehd: 3,
     about: "A senior priest, with prayers to bind, to blind, to wound and to shake the nerve.",
     traits: [*binding, &blinding {trait: unleashes, told: casts, name: a blinding prayer, uses: 1, range: 6, hits: one, effects: [{do: condition, id: blinded, rounds: 1d4, tags: [spell], resist: save}]}, *wounding, *dread]}
  - {<<: *evil-priest, id: house/evil-priest-6, onlyByName: true, hitDice: "6", thac0: 14, save: 14, xp: 500, ehd: 4,
     about: "A high priest, who calls down fire besides all the lesser prayers.",
     traits: [*binding, {trait: unleashes, told: casts, name: a burning prayer, uses: 1, range: 6, hits: one, effects: [{do: damage, dice: 2d6, tags: [spell, fire], resist: save, half: true}]}, *blinding, *wounding, *dread]}

  - id: house/imp
    name: imp
    plural: imps
    glyph: "u"
    ac: 6
    hitDice: "1"
    thac0: 19
    save: 17
    move: 6
    fly: 15
    type: demon
    mind: average
    attitude: hostile
    role: coward
    xp: 65
    ehd: 1
    sign: brimstone
    company: [house/minor-demon]
    about: "A pint of malice on wings, hard to hit until it lands. Its sting brings on sleep, and it can be bought."
    routines:
      - {strikes: [{name: sting, damage: 1d3, onHit: [{do: condition, id: asleep, rounds: 1d3, tags: [poison, sleep], resist: save, bonus: 4}]}]}
    traits:
      - {trait: airborne, ac: 4}
      - {trait: immune, to: [fire]}
      - {trait: venal}

  - id: house/minor-demon
    name: minor demon
    plural: minor demons
    glyph: "u"
    ac: 6
    hitDice: "2"
    thac0: 18
    save: 17
    move: 9
    type: demon
    mind: low
    attitude: hostile
    role: pack
    xp: 175
    ehd: 1
    sign: brimstone
    company: [house/imp, house/evil-priest]
    about: "The Pit's infantry. Fire is nothing to it, and it belches a choking fume."
    routines:
      - {strikes: [{name: claws, damage: 1d6}]}
    traits:
      - {trait: immune, to: [fire, poison]}
      - {trait: unleashes, told: breathes, name: yellow fumes, uses: 1, range: 2, hits: cloud, effects: [{do: condition, id: dazzled, rounds: 1d4, tags: [poison], resist: save}]}

  - id: house/demon-dog
    name: demon dog
    plural: demon dogs
    glyph: "d"
    ac: 5
    hitDice: "3"
    thac0: 17
    save: 16
    move: 15
    type: demon
    mind: animal
    attitude: hostile
    role: pack
    xp: 175
    ehd: 2
    sign: brimstone
    company: [house/imp, house/evil-priest]
    about: "A black hound with a furnace in its chest. It smells out the unseen."
    routines:
      - {strikes: [{name: bite, damage: 1d6}]}
    traits:
      - {trait: immune, to: [fire]}
      - {trait: sonar}
      - {trait: unleashes, told: breathes, name: fire, uses: 3, range: 1, hits: one, on: 7, effects: [{do: damage, dice: 1d6, tags: [fire], resist: save, half: true}]}
      - {trait: tracks}

  - id: house/lesser-demon
    name: lesser demon
    plural: lesser demons
    glyph: "I"
    ac: 3
    hitDice: "5"
    thac0: 15
    save: 14
    move: 9
    fly: 12
    type: demon
    mind: average
    attitude: hostile
    role: brute
    large: true
    xp: 420
    ehd: 6
    sign: brimstone
    company: [house/imp, house/minor-demon]
    about: "Lesser only by the standards of home. Weapons do half harm, fire none, and its roar breaks nerves."
    routines:
      - {strikes: [{name: claw, damage: 1d6}, {name: claw, damage: 1d6}]}
    traits:
      - {trait: immune, to: [fire, poison]}
      - {trait: resists, to: [edged, piercing, blunt]}
      - {trait: unleashes, told: looms, name: a roar, uses: 1, range: 4, hits: all, effects: [{do: condition, id: shaken, rounds: 1d6, tags: [fear], resist: save}]}

  - id: house/major-demon
    name: major demon
    plural: major demons
    glyph: "I"
    ac: 1
    hitDice: "9"
    thac0: 11
    save: 13
    move: 9
    fly: 15
    type: demon
    mind: high
    attitude: hostile
    role: leader
    large: true
    xp: 975
    ehd: 15
    sign: brimstone
    about: "A prince of somewhere dreadful. It breathes hellfire, and only magic can hurt it. Leave."
    routines:
      - {strikes: [{name: burning sword, damage: 2d6}, {name: whip, damage: 1d6, onHit: [{do: condition, id: floored, rounds: "1", resist: dex}]}]}
    traits:
      - {trait: needs-magic}
      - {trait: fearless}
      - {trait: immune, to: [fire, poison, sleep, fear]}
      - {trait: spreads-attacks}
      - {trait: unleashes, told: breathes, name: hellfire, uses: 3, range: 3, hits: cloud, on: 7, effects: [{do: damage, dice: 3d6, tags: [fire], resist: save, half: true}]}

  - id: house/clockwork-beast
    name: clockwork beast
    plural: clockwork beasts
    glyph: "A"
    ac: 4
    hitDice: "3"
    thac0: 17
    save: 16
    move: 12
    type: construct
    mind: mindless
    attitude: neutral
    role: brute
    xp: 175
    ehd: 2
    sign: clanking
    company: [oed/homunculus, house/hedge-wizard]
    about: "A brass hound, tightly wound. It springs first and vents scalding steam once."
    routines:
      - {strikes: [{name: steel jaws, damage: 1d6}]}
    traits:
      - {trait: relentless}
      - {trait: immune, to: [sleep, hold, fear, paralysis, poison, death]}
      - {trait: quick-start, modifier: -3}
      - {trait: unleashes, told: breathes, name: steam, uses: 1, range: 1, hits: cloud, on: 7, effects: [{do: damage, dice: 1d4, tags: [fire], resist: save}]}

  - id: house/major-abomination
    name: major abomination
    plural: major abominations
    glyph: "X"
    ac: 5
    hitDice: "8"
    thac0: 12
    save: 13
    move: 6
    type: abomination
    mind: low
    attitude: hostile
    role: brute
    large: true
    xp: 975
    ehd: 12
    sign: gibbering
    about: "An experiment that outlived its notes. To see it is to lose your wits, and it has an arm for everyone."
    routines:
      - {strikes: [{name: tentacle, damage: 1d8}, {name: claw, damage: 1d8}, {name: mouth, damage: 1d8}]}
    traits:
      - {trait: fearless}
      - {trait: spreads-attacks}
      - {trait: gaze, effects: [{do: condition, id: erratic, rounds: 1d3, tags: [fear], resist: save}], averted: averted}

  - id: house/electric-eel
    name: electric eel
    plural: electric eels
    glyph: "l"
    ac: 8
    hitDice: "2"
    thac0: 18
    save: 17
    move: 3
    swim: 12
    type: animal
    mind: animal
    attitude: neutral
    xp: 65
    ehd: 1
    sign: surging
    about: "Six feet of wet lightning. It has one great jolt in it, for everyone close by."
    routines:
      - {strikes: [{name: bite, damage: 1d4}]}
    traits:
      - {trait: immune, to: [lightning]}
      - {trait: unleashes, told: discharges, name: a blue jolt, uses: 1, range: 1, hits: all, effects: [{do: damage, dice: 1d6, tags: [lightning], resist: save, half: true}]}

  - id: house/slime-monster
    name: slime monster
    plural: slime monsters
    glyph: "J"
    ac: 8
    hitDice: "3"
    thac0: 17
    save: 16
    move: 3
    climbs: true
    type: slime
    mind: mindless
    attitude: neutral
    role: lurker
    large: true
    xp: 175
    ehd: 5
    sign: slime
    about: "The contents of too many flasks. It burns like acid and eats metal, and blades only make more of it."
    routines:
      - {strikes: [{name: pseudopod, damage: 1d4, onHit: [{do: damage, dice: 1d4, tags: [acid], resist: save}]}]}
    traits:
      - {trait: relentless}
      - {trait: immune, to: [acid, sleep, hold, fear, poison]}
      - {trait: splits, on: [edged, lightning], above: 4}
      - {trait: passes-doors}
      - {trait: corrodes, atOnce: true}

  - id: house/acolyte
    name: acolyte
    plural: acolytes
    glyph: "p"
    ac: 7
    hitDice: "1"
    thac0: 19
    save: 17
    move: 9
    type: mage
    mind: average
    attitude: hostile
    role: coward
    xp: 15
    ehd: 1
    sign: chanting
    company: [house/evil-priest-2, house/cultist, classic/skeleton]
    about: "A junior priest with a mace and no miracles yet. Its first thought is to call for help."
    routines:
      - {strikes: [{name: mace, damage: 1d6}]}
    traits:
      - {trait: alarm, told: calls}
      - {trait: skittish}

  - id: house/explorer
    name: explorer
    plural: explorers
    glyph: "h"
    ac: 7
    hitDice: "1"
    thac0: 19
    save: 17
    move: 12
    type: fighter
    mind: average
    attitude: neutral
    role: skirmisher
    xp: 15
    ehd: 1
    sign: voices
    company: [oed/veteran, house/hedge-wizard, oed/dwarf]
    about: "Someone in your own line of work. Quick with a sling, open to offers, and quicker to leave."
    routines:
      - {strikes: [{name: short sword, damage: 1d6}]}
      - {strikes: [{name: sling stone, damage: 1d4}], shots: 6, carried: 3}
    traits:
      - {trait: venal}
      - {trait: skittish}

  - id: house/outcast-dwarf
    name: outcast dwarf
    plural: outcast dwarves
    glyph: "h"
    ac: 5
    hitDice: "1+1"
    thac0: 19
    save: 17
    move: 6
    type: demi-human
    mind: average
    attitude: neutral
    role: brute
    xp: 35
    ehd: 1
    sign: digging
    company: [oed/gnome, oed/veteran]
    about: "Shorn of beard and clan, with nothing left to run home to. Poison does not trouble it."
    routines:
      - {strikes: [{name: pick, damage: 1d6}]}
    traits:
      - {trait: fearless}
      - {trait: immune, to: [poison]}

  - id: house/hedge-wizard
    name: hedge wizard
    plural: hedge wizards
    glyph: "w"
    ac: 10
    hitDice: "1+1"
    thac0: 19
    save: 17
    move: 12
    type: mage
    mind: high
    attitude: neutral
    role: coward
    xp: 35
    ehd: 1
    sign: chanting
    company: [oed/veteran, oed/warrior]
    about: "Self-taught, and it shows. One sleep charm, one spark, and then only a stick."
    routines:
      - {strikes: [{name: staff, damage: 1d4}]}
    traits:
      - {trait: unleashes, told: casts, name: a drowsy charm, uses: 1, range: 6, hits: one, effects: [{do: condition, id: asleep, rounds: 1d4, tags: [spell, sleep], resist: save}]}
      - {trait: unleashes, told: casts, name: a spark, uses: 1, range: 6, hits: one, effects: [{do: damage, dice: 1d4, tags: [spell, lightning], resist: save}]}
      - {trait: skittish}

  - id: house/cinder-wisp
    name: cinder wisp
    plural: cinder wisps
    glyph: "v"
    ac: 6
    hitDice: "1"
    thac0: 19
    save: 17
    move: 12
    fly: 12
    type: elemental
    mind: animal
    attitude: neutral
    xp: 65
    ehd: 1
    sign: smoke
    about: "A scrap of living fire, strayed from some forge. Its sparks get in the eyes."
    routines:
      - {strikes: [{name: flame, onHit: [{do: damage, dice: 1d4, tags: [fire]}]}]}
    traits:
      - {trait: immune, to: [fire, poison, sleep]}
      - {trait: unleashes, told: breathes, name: sparks, uses: 1, range: 2, hits: cloud, effects: [{do: condition, id: dazzled, rounds: 1d2, tags: [fire], resist: save}]}

  - id: house/strangling-vine
    name: strangling vine
    plural: strangling vines
    glyph: "y"
    ac: 8
    hitDice: "2"
    thac0: 18
    save: 17
    move: 1
    climbs: true
    type: plant
    mind: mindless
    attitude: hostile
    role: lurker
    xp: 35
    ehd: 2
    sign: rustling
    about: "A pale creeper that makes its own compost. It strikes first, but can barely follow."
    routines:
      - {strikes: [{name: tendril, damage: 1d2, onHit: [{do: condition, id: throttled, resist: dex}]}]}
    traits:
      - {trait: ambush}
      - {trait: immune, to: [sleep, hold, fear]}
      - {trait: resists, to: [piercing]}
      - {trait: constricts, damage: 1d4, told: throttles}

  - id: house/cave-drake
    name: cave drake
    plural: cave drakes
    glyph: "D"
    ac: 4
    hitDice: "3"
    thac0: 17
    save: 16
    move: 9
    type: dragon
    mind: low
    attitude: hostile
    role: brute
    xp: 270
    ehd: 3
    sign: smoke
    company: [classic/kobold]
    about: "A dragon the size of a calf, with a hoard to match. Its fire weakens as it is wounded."
    routines:
      - {strikes: [{name: bite, damage: 1d6}]}
    traits:
      - {trait: immune, to: [fire]}
      - {trait: venal}
      - {trait: unleashes, told: breathes, name: fire, uses: 3, range: 2, hits: cloud, on: 7, perHp: 6, effects: [{do: damage, dice: 1d6, tags: [fire], resist: save, half: true}]}

  - id: house/gibbering-lump
    name: gibbering lump
    plural: gibbering lumps
    glyph: "x"
    ac: 9
    hitDice: "2"
    thac0: 18
    save: 17
    move: 3
    type: abomination
    mind: low
    attitude: hostile
    xp: 65
    ehd: 1
    sign: gibbering
    about: "A heap of mouths, all talking. Listen too long and nothing makes sense."
    routines:
      - {strikes: [{name: mouths, damage: 1d6}]}
    traits:
      - {trait: unleashes, told: gibbers, name: nonsense, uses: 1, range: 3, hits: cloud, effects: [{do: condition, id: erratic, rounds: 1d2, tags: [fear], resist: save, bonus: 4}]}

conditions:
  - {id: retching, name: retching, about: "Acts later: +4 to initiative for the rest of the fight."}
  - {id: averted, name: looking away, attack: -4, about: "Safe from a gaze, but -4 to hit."}
  - {id: sapped, name: sapped, lasts: nights, about: "Short of Constitution. A point returns with each night's rest, and losing it all is death."}
  - {id: swallowed, name: swallowed, escape: 0, held: true, about: "Digested each round: a Strength check breaks free."}
  - {id: slimed, name: slimed, escape: -2, held: true, about: "Eaten each round: a Strength check at -2 scrapes it off."}
  - {id: drowning, name: drowning, escape: 0, held: true, about: "Held under each round: a Strength check breaks free."}
  - {id: glued, name: stuck fast, escape: 0, held: true, about: "Chewed each round: a Strength check pulls free."}
  - {id: pinned, name: pinned, escape: 0, held: true, about: "Crushed each round: a Strength check breaks free."}
  - {id: throttled, name: throttled, escape: 0, held: true, about: "Choked each round: a Strength check breaks free."}
  - {id: floored, name: knocked down, helpless: true, about: "Loses a turn getting up, and attacks against it gain +4."}
  - {id: dazzled, name: half blind, attack: -2, about: "-2 to hit."}
  - {id: blinded, name: blinded, attack: -4, ac: 2, about: "-4 to hit, and armour class 2 worse."}
  - {id: shaken, name: shaken, attack: -2, save: -2, about: "-2 to hit and to saves."}

rulings:
  gaze: "A hero who meets a gaze saves each round. Looking away is safe, at -4 to hit, and heroes do so once they know the danger. No gaze works in the dark."
  magic-to-hit: "A creature that needs magic to hit is also hurt by fire, so a party with no enchanted weapon can use a torch."
  corrosion: "Each hit given or taken is one round of contact with the metal weapon or armour, and each magical plus lasts one more. A weapon does its damage first."
  printed-slimes: "OED's slimes all eat metal. Classic's cube and pudding keep their printed ways and do not, since the cube is met on the first depth, where one bad round would cost a party its arms."
  stench: "A hero who comes within 10 ft saves once a fight, or adds 4 to the party's initiative die until it ends."
  sapping: "Each hit takes a point of Constitution on top of its damage. One point returns with each night's rest."
