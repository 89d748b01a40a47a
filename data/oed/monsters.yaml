# Original stat blocks for creatures that OED names. Each `ehd` is OED's published figure.
monsters:
  - id: oed/giant-centipede
    name: giant centipede
    plural: giant centipedes
    glyph: "c"
    ac: 9
    hitDice: "1/2"
    thac0: 20
    save: 19
    move: 15
    climbs: true
    type: animal
    mind: mindless
    attitude: neutral
    role: pack
    quadruped: true
    xp: 15
    ehd: 1
    sign: skitter
    company: [oed/large-spider]
    about: "A yard of legs. The bite is nothing and the venom is weak, but now and then it kills. Squash it from afar."
    routines:
      - {strikes: [{name: bite, onHit: [{do: slay, tags: [poison, death], resist: save, bonus: 4}]}]}

  - id: oed/rust-monster
    situational: true
    name: rust monster
    plural: rust monsters
    glyph: "R"
    ac: 2
    hitDice: "5"
    thac0: 15
    save: 14
    move: 12
    type: monster
    mind: animal
    attitude: neutral
    quadruped: true
    xp: 270
    ehd: 5
    sign: rust
    about: "A plated grazer that harms nothing but metal, which falls to red dust at a touch. Use wood and stones."
    routines:
      - {strikes: [{name: feelers, onHit: []}]}
    traits:
      - {trait: corrodes, atOnce: true}

  - id: oed/green-slime
    situational: true
    name: green slime
    plural: green slimes
    glyph: "j"
    ac: 10
    hitDice: "2"
    thac0: 18
    save: 17
    move: 1
    climbs: true
    type: slime
    mind: mindless
    attitude: neutral
    role: lurker
    xp: 120
    ehd: 3
    sign: slime
    about: "It drops once, clings and eats through metal and skin until it is scraped off. Blades do little; use fire or cold."
    routines:
      - {strikes: [{name: drip, damage: 1d6, onHit: [{do: condition, id: slimed, resist: save}]}]}
    traits:
      - {trait: ambush}
      - {trait: immune, to: [lightning, poison]}
      - {trait: resists, to: [edged, piercing, blunt]}
      - {trait: corrodes, atOnce: true}
      - {trait: constricts, damage: 1d4, told: dissolves}
      - {trait: drops}

  - id: oed/wyvern
    name: wyvern
    plural: wyverns
    glyph: "D"
    ac: 3
    hitDice: "7"
    thac0: 13
    save: 13
    move: 9
    fly: 24
    type: dragon
    mind: animal
    attitude: hostile
    role: brute
    large: true
    xp: 1400
    ehd: 9
    sign: scales
    about: "A dragon's stupid cousin, all wings and temper. Watch the tail: its sting can stop a heart."
    routines:
      - {strikes: [{name: sting, damage: 1d6, onHit: [{do: slay, tags: [poison, death], resist: save}]}]}

  - id: oed/gargoyle
    name: gargoyle
    plural: gargoyles
    glyph: "Y"
    ac: 5
    hitDice: "4"
    thac0: 16
    save: 16
    move: 9
    fly: 15
    type: monster
    mind: low
    attitude: hostile
    role: pack
    xp: 270
    ehd: 5
    sign: stone
    company: [house/granite-gargoyle, house/imp]
    about: "A waterspout with a grudge. Plain steel skids off it; it takes fire, a spell or an enchanted weapon."
    routines:
      - {strikes: [{name: claw, damage: 1d3}, {name: claw, damage: 1d3}, {name: bite, damage: 1d6}, {name: horn, damage: 1d4}]}
    traits:
      - {trait: needs-magic}

  - id: oed/basilisk
    name: basilisk
    plural: basilisks
    glyph: "K"
    ac: 3
    hitDice: "8"
    thac0: 12
    save: 13
    move: 6
    type: monster
    mind: animal
    attitude: hostile
    large: true
    quadruped: true
    xp: 5000
    ehd: 20
    sign: stone
    about: "A sluggish lizard among very lifelike statues. Its look and its bite both turn flesh to stone."
    routines:
      - {strikes: [{name: bite, damage: 1d10, onHit: [{do: slay, tags: [stone], resist: save}]}]}
    traits:
      - {trait: gaze, effects: [{do: slay, tags: [stone], resist: save}], averted: averted}

  - id: oed/giant-toad
    name: giant toad
    plural: giant toads
    glyph: "F"
    ac: 7
    hitDice: "3"
    thac0: 17
    save: 16
    move: 6
    swim: 6
    type: animal
    mind: animal
    attitude: neutral
    role: brute
    large: true
    quadruped: true
    xp: 120
    ehd: 3
    sign: croaking
    about: "Mostly mouth. Whoever it swallows must fight free from the inside."
    routines:
      - {strikes: [{name: bite, damage: 1d10, onHit: [{do: condition, id: swallowed, resist: grapple}]}]}
    traits:
      - {trait: constricts, damage: 1d4, told: digests}

  - id: oed/giant-worker-ant
    name: giant ant
    plural: giant ants
    glyph: "a"
    ac: 3
    hitDice: "2"
    thac0: 18
    save: 17
    move: 18
    climbs: true
    type: animal
    mind: mindless
    attitude: neutral
    role: pack
    quadruped: true
    xp: 65
    ehd: 2
    sign: skitter
    company: [oed/giant-fire-beetle]
    about: "A labourer in polished armour. Where one bites, they all do."
    routines:
      - {strikes: [{name: mandibles, damage: 1d6}]}
    traits:
      - {trait: gangs-up}

  - id: oed/small-water-elemental
    name: water elemental
    plural: water elementals
    glyph: "E"
    ac: 2
    hitDice: "6"
    thac0: 14
    save: 14
    move: 6
    swim: 18
    type: elemental
    mind: low
    attitude: neutral
    role: brute
    large: true
    xp: 3000
    ehd: 15
    sign: surging
    about: "A wave with a will, which holds its victims under. Weapons below +2 only splash, but it is slow on land."
    routines:
      - {strikes: [{name: wave, damage: 2d6, onHit: [{do: condition, id: drowning, resist: grapple}]}]}
    traits:
      - {trait: needs-magic, plus: 2}
      - {trait: fearless}
      - {trait: immune, to: [sleep, hold, fear, charm, poison]}
      - {trait: constricts, damage: 1d6, told: drowns}

  - id: oed/wight
    name: wight
    plural: wights
    glyph: "W"
    ac: 5
    hitDice: "3"
    thac0: 17
    save: 16
    move: 9
    type: undead
    mind: average
    attitude: hostile
    role: leader
    xp: 120
    ehd: 3
    sign: chill
    company: [classic/zombie, classic/skeleton]
    about: "A barrow lord, still jealous of its goods. Every touch steals a level, and its dead get up. Bring silver or fire."
    routines:
      - {strikes: [{name: touch, damage: 1d6, onHit: [{do: drain}]}]}
    traits:
      - {trait: undead}
      - {trait: immune, to: [poison]}
      - {trait: spawns}
      - {trait: needs-silver}

  - id: oed/werewolf
    name: werewolf
    plural: werewolves
    glyph: "W"
    ac: 5
    hitDice: "4"
    thac0: 16
    save: 16
    move: 15
    type: beast
    mind: low
    attitude: hostile
    role: pack
    quadruped: true
    xp: 120
    ehd: 3
    sign: beast
    company: [classic/bugbear, classic/goblin]
    about: "Somebody's neighbour, most of the month. It takes silver to settle it, its bite is catching, and it outruns you."
    routines:
      - {strikes: [{name: bite, damage: 2d4, onHit: [{do: condition, id: moonstruck, tags: [disease], resist: save, bonus: 4}]}]}
    traits:
      - {trait: needs-silver}
      - {trait: disguised, as: oed/brigand, told: changes}
      - {trait: tracks}

  - id: oed/spectre
    name: spectre
    plural: spectres
    glyph: "Q"
    ac: 2
    hitDice: "6"
    thac0: 14
    save: 14
    move: 15
    fly: 30
    type: undead
    mind: high
    attitude: hostile
    role: lurker
    xp: 1400
    ehd: 8
    sign: chill
    company: [classic/skeleton, classic/zombie]
    about: "Hatred with no body left. Plain weapons pass through it, and each touch drains two levels."
    routines:
      - {strikes: [{name: touch, damage: 1d8, onHit: [{do: drain}, {do: drain}]}]}
    traits:
      - {trait: undead}
      - {trait: immune, to: [poison]}
      - {trait: needs-magic}
      - {trait: spawns}
      - {trait: passes-doors}

  - id: oed/cockatrice
    name: cockatrice
    plural: cockatrices
    glyph: "K"
    ac: 6
    hitDice: "5"
    thac0: 15
    save: 14
    move: 9
    fly: 18
    type: monster
    mind: animal
    attitude: hostile
    xp: 500
    ehd: 6
    sign: stone
    about: "A scaly, ill-tempered cockerel. One peck can turn a hero to stone."
    routines:
      - {strikes: [{name: peck, damage: 1d6, onHit: [{do: slay, tags: [stone], resist: save}]}]}

  - id: oed/flesh-golem
    name: flesh golem
    plural: flesh golems
    glyph: "Z"
    ac: 9
    hitDice: "10"
    hitPoints: "40"
    thac0: 10
    save: 12
    move: 8
    type: construct
    mind: mindless
    attitude: neutral
    role: brute
    large: true
    xp: 3000
    ehd: 15
    sign: heavy
    about: "Several people, sewn into one. Spells and fire are wasted; bring an enchanted weapon, or walk briskly."
    routines:
      - {strikes: [{name: fist, damage: 1d10}, {name: fist, damage: 1d10}]}
    traits:
      - {trait: needs-magic}
      - {trait: relentless}
      - {trait: immune, to: [spell, paralysis, poison, death, fire, cold, lightning]}

  - id: oed/wraith
    name: wraith
    plural: wraiths
    glyph: "Q"
    ac: 3
    hitDice: "4"
    thac0: 16
    save: 16
    move: 12
    fly: 24
    type: undead
    mind: average
    attitude: hostile
    role: lurker
    xp: 270
    ehd: 4
    sign: chill
    company: [classic/skeleton, classic/zombie]
    about: "A cowl with a cold spot in it. Steel does nothing and silver only half, and every touch steals a level."
    routines:
      - {strikes: [{name: touch, damage: 1d6, onHit: [{do: drain}]}]}
    traits:
      - {trait: undead}
      - {trait: immune, to: [poison]}
      - {trait: needs-silver, halved: true}
      - {trait: spawns}
      - {trait: passes-doors}

  - id: oed/shrieker
    name: shrieker
    plural: shriekers
    glyph: "f"
    ac: 7
    hitDice: "3"
    thac0: 17
    save: 16
    move: 1
    type: fungus
    mind: mindless
    attitude: neutral
    xp: 120
    ehd: 3
    sign: spores
    about: "A tall toadstool that screams at visitors. The danger is whatever comes to look."
    routines:
      - {strikes: [{name: quivering cap, onHit: []}]}
    traits:
      - {trait: relentless}
      - {trait: immune, to: [spores]}
      - {trait: alarm, told: shrieks, certain: true}
