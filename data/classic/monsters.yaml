# Classic's monsters, with their printed numbers. Each `ehd` is what `threat` measures, to the nearest whole die.
monsters:
  - id: classic/giant-bat
    name: giant bat
    plural: giant bats
    glyph: "b"
    ac: 8
    hitDice: "1/2"
    thac0: 20
    save: 19
    move: 3
    fly: 18
    type: animal
    mind: animal
    attitude: neutral
    role: pack
    xp: 35
    ehd: 0.5
    sign: wings
    company: [house/imp, classic/xvarg]
    about: "A leathery hunter as wide as a doorway. Hard to hit on the wing, clumsy once it lands to bite, and it needs no light to find you."
    routines:
      - {strikes: [{name: bite, damage: 1d4-2}]}
    traits:
      - {trait: airborne, ac: 5}
      - {trait: sonar}

  - id: classic/bugbear
    name: bugbear
    plural: bugbears
    glyph: "B"
    ac: 5
    hitDice: "3+1"
    thac0: 17
    save: 16
    move: 9
    type: humanoid
    mind: low
    attitude: hostile
    role: lurker
    xp: 120
    ehd: 3
    sign: voices
    company: [classic/goblin, classic/hobgoblin, classic/worg]
    about: "A shaggy, soft-footed giant among goblins. It always strikes first, and bellows for help when the fight turns."
    routines:
      - {strikes: [{name: axe, damage: 1d8+2}]}
    traits:
      - {trait: ambush}
      - {trait: alarm, told: calls, certain: true, whenLosing: true}

  - id: classic/carrion-crawler
    name: carrion crawler
    plural: carrion crawlers
    glyph: "C"
    ac: 7
    hitDice: "3+1"
    thac0: 17
    save: 16
    move: 9
    climbs: true
    type: abomination
    mind: mindless
    attitude: neutral
    role: lurker
    large: true
    xp: 420
    ehd: 5
    sign: carrion
    about: "A ceiling-walking grub with a beard of numbing feelers. Its head is plated; whoever it is not facing has the softer target."
    routines:
      - {strikes: [&feeler {name: tentacle, onHit: [{do: condition, id: paralysed, rounds: 2d6, tags: [paralysis], resist: save}]}, *feeler, *feeler, *feeler]}
    traits:
      - {trait: armoured-front, ac: 3}
      - {trait: feeds, damage: "1"}

  - id: classic/ettercap
    name: ettercap
    plural: ettercaps
    glyph: "E"
    ac: 6
    hitDice: "5"
    thac0: 15
    save: 14
    move: 12
    type: monster
    mind: low
    attitude: hostile
    role: leader
    xp: 500
    ehd: 7
    sign: webs
    company: [classic/giant-spider]
    about: "A pot-bellied herder of spiders. Its bite locks the limbs for long enough to be wrapped and hung."
    routines:
      - {strikes: [{name: claw, damage: 1d4-1}, {name: claw, damage: 1d4-1}, {name: bite, damage: 1d8, onHit: [{do: condition, id: paralysed, rounds: 1d8+4, tags: [poison], resist: save}]}]}
    traits:
      - {trait: wraps, condition: webbed}

  - id: classic/gelatinous-cube
    name: gelatinous cube
    plural: gelatinous cubes
    glyph: "J"
    ac: 8
    hitDice: "4"
    thac0: 17
    save: 16
    move: 6
    type: slime
    mind: mindless
    attitude: neutral
    role: brute
    large: true
    xp: 650
    ehd: 5
    sign: slime
    about: "A clear block of jelly with old buckles hanging in it. A touch numbs, the numbed are swallowed, and no spell takes hold of it."
    routines:
      - {strikes: [{name: touch, onHit: [{do: condition, id: paralysed, rounds: 2d4, tags: [paralysis], resist: save}]}]}
    traits:
      - {trait: ambush}
      - {trait: relentless}
      - {trait: immune, to: [spell]}
      - {trait: feeds, damage: 2d4, engulfs: true}

  - id: classic/ghoul
    name: ghoul
    plural: ghouls
    glyph: "G"
    ac: 6
    hitDice: "2"
    thac0: 19
    save: 17
    move: 9
    type: undead
    mind: low
    attitude: hostile
    role: pack
    xp: 175
    ehd: 5
    sign: carrion
    company: [classic/zombie, oed/ghast]
    about: "A grave-robber that never stopped. Any scratch can freeze a victim who is not an elf, and those it kills get up hungry."
    routines:
      - {strikes: [{name: claw, damage: 1d4-1, onHit: &chill [{do: condition, id: paralysed, rounds: 1d6+2, tags: [paralysis], resist: save, spares: elf}]}, {name: claw, damage: 1d4-1, onHit: *chill}, {name: bite, damage: 1d6, onHit: *chill}]}
    traits:
      - {trait: undead}
      - {trait: immune, to: [sleep, hold, fear]}
      - {trait: spawns}

  - id: classic/gnoll
    name: gnoll
    plural: gnolls
    glyph: "n"
    ac: 5
    hitDice: "2"
    thac0: 19
    save: 17
    move: 9
    type: humanoid
    mind: low
    attitude: hostile
    role: skirmisher
    xp: 35
    ehd: 2
    sign: voices
    company: [oed/wolf, classic/orc, classic/goblin]
    about: "A tall, laughing, hyena-headed raider. Some carry bows. They lose heart as soon as one of them drops."
    routines:
      - {strikes: [{name: axe, damage: 1d8}]}
      - {strikes: [{name: arrow, damage: 1d8}], shots: 12, carried: 2}
    traits:
      - {trait: skittish}
      - {trait: hates, ancestries: [human, elf]}

  - id: classic/goblin
    name: goblin
    plural: goblins
    glyph: "g"
    ac: 7
    hitDice: "1-1"
    thac0: 20
    save: 19
    move: 6
    type: humanoid
    mind: low
    attitude: hostile
    role: coward
    xp: 15
    ehd: 1
    sign: voices
    company: [classic/hobgoblin, classic/worg, oed/wolf]
    about: "A wiry spear-carrier, brave in proportion to its company. A big enough gang has a hobgoblin in charge."
    routines:
      - {strikes: [{name: spear, damage: 1d6}]}
    traits:
      - {trait: light-shy}
      - {trait: hates, ancestries: [dwarf]}
      - {trait: led, by: classic/hobgoblin, from: 8}
      - {trait: lies-in-wait}
      - {trait: rides, on: [classic/worg, oed/dire-wolf]}

  - id: classic/hobgoblin
    name: hobgoblin
    plural: hobgoblins
    glyph: "H"
    ac: 5
    hitDice: "1+1"
    thac0: 19
    save: 17
    move: 9
    type: humanoid
    mind: average
    attitude: hostile
    role: leader
    xp: 35
    ehd: 2
    sign: voices
    company: [classic/goblin, classic/orc, oed/wolf]
    about: "A drilled soldier in well-kept mail, with a sword or a halberd and a low opinion of you."
    routines:
      - {strikes: [{name: sword, damage: 1d8}]}
      - {strikes: [{name: halberd, damage: 1d10}], carried: 2}

  - id: classic/kobold
    name: kobold
    plural: kobolds
    glyph: "k"
    ac: 7
    hitDice: "1/2"
    thac0: 20
    save: 19
    move: 6
    type: humanoid
    mind: average
    attitude: hostile
    role: pack
    xp: 7
    ehd: 1
    sign: voices
    company: [classic/goblin, house/rat-man, classic/giant-spider, oed/giant-fire-beetle]
    about: "A yapping, knee-high tunneller. They pile onto one victim together, but coin distracts them easily."
    routines:
      - {strikes: [{name: short sword, damage: 1d6}]}
    traits:
      - {trait: gangs-up}
      - {trait: venal}
      - {trait: light-shy}

  - id: classic/lizardman
    name: lizardman
    plural: lizardmen
    glyph: "L"
    ac: 5
    hitDice: "2+1"
    thac0: 19
    save: 17
    move: 6
    swim: 12
    type: humanoid
    mind: low
    attitude: hostile
    role: brute
    xp: 65
    ehd: 2
    sign: scales
    company: [classic/troglodyte, house/snake-man, oed/giant-frog]
    about: "A marsh raider, tall and cold-eyed. It fights with claws and jaws unless it has stolen something longer."
    routines:
      - {strikes: [{name: claw, damage: "1"}, {name: claw, damage: "1"}, {name: bite, damage: 1d6}]}
      - {strikes: [{name: halberd, damage: 1d10}], carried: 2}
      - {strikes: [{name: trident, damage: 1d6+1}], carried: 2}
    traits:
      - {trait: takes-captives}

  - id: classic/myconid
    name: myconid
    plural: myconids
    glyph: "m"
    ac: 10
    hitDice: "2"
    thac0: 19
    save: 17
    move: 9
    type: fungus
    mind: average
    attitude: neutral
    role: coward
    xp: 120
    ehd: 2
    sign: spores
    company: [oed/shrieker, oed/giant-fire-beetle]
    about: "A walking mushroom that would rather be left in peace. Provoked, it puffs out spores that stiffen, then spores that burn."
    routines:
      - {strikes: [{name: fist, damage: 2d4}]}
    traits:
      - {trait: immune, to: [spores]}
      - {trait: spores, clouds: [{name: numbing spores, effects: [{do: condition, id: paralysed, rounds: 1d4, tags: [spores, paralysis], resist: save}]}, {name: poison spores, effects: [{do: damage, dice: 1d4, tags: [spores, poison], resist: save}]}]}
      - {trait: communes, told: rapport}

  - id: classic/ogre
    name: ogre
    plural: ogres
    glyph: "O"
    ac: 5
    hitDice: "4+1"
    thac0: 17
    save: 16
    move: 9
    type: giant
    mind: low
    attitude: hostile
    role: brute
    large: true
    xp: 270
    ehd: 4
    sign: heavy
    company: [classic/goblin, classic/gnoll, oed/wolf]
    about: "Nine feet of appetite with a tree limb for a club. One blow can fell a new hero."
    routines:
      - {strikes: [{name: fist, damage: 1d10}]}
      - {strikes: [{name: club, damage: 1d8+2}]}
    traits:
      - {trait: hates, ancestries: [elf, dwarf]}

  - id: classic/orc
    name: orc
    plural: orcs
    glyph: "o"
    ac: 7
    hitDice: "1"
    thac0: 19
    save: 17
    move: 9
    type: humanoid
    mind: average
    attitude: hostile
    role: brute
    xp: 15
    ehd: 1
    sign: voices
    company: [classic/hobgoblin, classic/goblin, oed/wolf, classic/gnoll]
    about: "A scarred clan fighter armed with whatever the last war left: sword, axe or short bow."
    routines:
      - {strikes: [{name: short sword, damage: 1d6}]}
      - {strikes: [{name: battle axe, damage: 1d8}], carried: 1}
      - {strikes: [{name: arrow, damage: 1d6}], shots: 12, carried: 1}
    traits:
      - {trait: light-shy}

  - id: classic/deadly-pudding
    name: deadly pudding
    plural: deadly puddings
    glyph: "P"
    ac: 6
    hitDice: "6"
    thac0: 15
    save: 14
    move: 6
    climbs: true
    type: slime
    mind: mindless
    attitude: neutral
    role: brute
    large: true
    xp: 975
    ehd: 18
    sign: slime
    about: "A black, heaving tide that eats whatever lived. Blades and lightning only make two of it; use fire or magic missiles."
    routines:
      - {strikes: [{name: touch, damage: 2d8}]}
    traits:
      - {trait: relentless}
      - {trait: immune, to: [cold]}
      - {trait: splits, on: [edged, piercing, blunt, lightning], above: 4}
      - {trait: passes-doors}
      - {trait: dissolves}

  - id: classic/giant-rat
    name: giant rat
    plural: giant rats
    glyph: "r"
    ac: 7
    hitDice: "1+1"
    thac0: 20
    save: 19
    move: 12
    swim: 6
    type: animal
    mind: animal
    attitude: neutral
    role: pack
    xp: 65
    ehd: 1
    sign: vermin
    company: [classic/xvarg, house/rat-man]
    about: "A rat the size of a hound. Its bite can fester so that no wound closes. It dreads fire."
    routines:
      - {strikes: [{name: bite, damage: 1d4, onHit: [{do: condition, id: diseased, tags: [disease], resist: save}]}]}
    traits:
      - {trait: fears, tag: fire}

  - id: classic/skeleton
    name: skeleton
    plural: skeletons
    glyph: "z"
    ac: 7
    hitDice: "1"
    thac0: 19
    save: 17
    move: 12
    type: undead
    mind: mindless
    attitude: neutral
    role: pack
    xp: 65
    ehd: 1
    sign: bones
    company: [classic/zombie, house/coffin-corpse]
    about: "Bones still keeping a watch. Edges and points slip through the ribs, so bring a mace, or a priest."
    routines:
      - {strikes: [{name: rusty blade, damage: 1d6}]}
    traits:
      - {trait: undead}
      - {trait: relentless}
      - {trait: immune, to: [cold, sleep, hold, fear]}
      - {trait: resists, to: [edged, piercing]}

  - id: classic/giant-snake
    name: giant snake
    plural: giant snakes
    glyph: "S"
    ac: 6
    hitDice: "3+2"
    thac0: 17
    save: 16
    move: 9
    type: animal
    mind: animal
    attitude: neutral
    role: lurker
    large: true
    xp: 175
    ehd: 4
    sign: scales
    about: "A constrictor as long as a barge. It drops from above, and squeezes until its victim wrenches free."
    routines:
      - {strikes: [{name: coils, onHit: [{do: condition, id: coiled}]}]}
      - {strikes: [{name: bite, damage: "1"}]}
    traits:
      - {trait: quick-start, modifier: -3}
      - {trait: constricts, damage: 1d6}
      - {trait: relentless}
      - {trait: lies-in-wait, close: true}

  - id: classic/giant-spider
    name: giant spider
    plural: giant spiders
    glyph: "s"
    ac: 8
    hitDice: "1+3"
    thac0: 19
    save: 17
    move: 6
    type: beast
    mind: animal
    attitude: hostile
    role: lurker
    xp: 175
    ehd: 2
    sign: webs
    company: [classic/ettercap, oed/giant-centipede, house/insect-swarm]
    about: "A bloated weaver, slow on stone and terribly quick on its own silk. The fangs are small; the venom is not."
    routines:
      - {strikes: [{name: bite, damage: 1d4, onHit: [{do: damage, dice: 1d10+2, tags: [poison], resist: save}]}]}
    traits:
      - {trait: webs, move: 15, condition: webbed}

  - id: classic/stirge
    name: stirge
    plural: stirges
    glyph: "t"
    ac: 8
    hitDice: "1+1"
    thac0: 17
    save: 17
    move: 3
    fly: 18
    type: monster
    mind: animal
    attitude: hostile
    role: pack
    xp: 175
    ehd: 1
    sign: wings
    company: [oed/giant-tick, oed/giant-leech]
    about: "Half bird and half mosquito. Once its beak is in, it drinks until it is full or dead."
    routines:
      - {strikes: [{name: beak, damage: 1d4-1, onHit: [{do: condition, id: latched}]}]}
    traits:
      - {trait: drains, damage: 1d4, fullAt: 12}
      - {trait: gangs-up}

  - id: classic/troll
    name: troll
    plural: trolls
    glyph: "T"
    ac: 4
    hitDice: "6+6"
    thac0: 13
    save: 14
    move: 12
    type: giant
    mind: low
    attitude: hostile
    role: brute
    large: true
    xp: 1400
    ehd: 14
    sign: heavy
    company: [classic/goblin, classic/gnoll]
    about: "A rubbery horror whose wounds close as you watch. Knock it down, then burn it, or it will get up."
    routines:
      - {strikes: [{name: claw, damage: 1d4+4}, {name: claw, damage: 1d4+4}, {name: bite, damage: 1d8+4}]}
    traits:
      - {trait: regenerates, points: 3, after: 3, risesAt: 9}
      - {trait: spreads-attacks}
      - {trait: fearless}

  - id: classic/worg
    name: worg
    plural: worgs
    glyph: "W"
    ac: 6
    hitDice: "3+3"
    thac0: 17
    save: 17
    move: 18
    type: beast
    mind: animal
    attitude: neutral
    role: pack
    large: true
    xp: 120
    ehd: 3
    sign: beast
    company: [classic/goblin]
    about: "A wolf as big as a pony and nearly clever. The pack picks one quarry and pulls it down together."
    routines:
      - {strikes: [{name: bite, damage: 2d4}]}
    traits:
      - {trait: gangs-up}
      - {trait: tracks}

  - id: classic/xvarg
    name: xvarg
    plural: xvargs
    glyph: "x"
    ac: 7
    hitDice: "1-1"
    thac0: 20
    save: 17
    move: 3
    type: humanoid
    mind: low
    attitude: hostile
    role: coward
    xp: 15
    ehd: 1
    sign: voices
    company: [classic/giant-rat]
    about: "A spiteful little go-between with a blade like a paring knife. It starts nothing unless it has the numbers."
    routines:
      - {strikes: [{name: small sword, damage: 1d4+1}]}
    traits:
      - {trait: timid}
      - {trait: rides, on: [classic/giant-rat, oed/giant-rat]}

  - id: classic/zombie
    name: zombie
    plural: zombies
    glyph: "z"
    ac: 8
    hitDice: "2"
    thac0: 19
    save: 17
    move: 6
    type: undead
    mind: mindless
    attitude: hostile
    role: brute
    xp: 65
    ehd: 1
    sign: shuffling
    company: [classic/skeleton, house/zombie-dog]
    about: "A corpse with one errand left. It always strikes last, and it never stops."
    routines:
      - {strikes: [{name: fists, damage: 1d8}]}
    traits:
      - {trait: undead}
      - {trait: relentless}
      - {trait: acts-last}
      - {trait: immune, to: [sleep, hold, fear, cold, poison, paralysis]}

  - id: classic/troglodyte
    name: troglodyte
    plural: troglodytes
    glyph: "L"
    ac: 5
    hitDice: "2"
    thac0: 19
    save: 17
    move: 12
    type: humanoid
    mind: low
    attitude: hostile
    role: skirmisher
    xp: 120
    ehd: 2
    sign: musk
    company: [oed/giant-lizard, classic/lizardman]
    about: "A crested cave warrior with two javelins. Its reek slows anyone who stands beside it."
    routines:
      - {strikes: [{name: long sword, damage: 1d8}], carried: 3}
      - {strikes: [{name: claw, damage: 1d4-2}, {name: claw, damage: 1d4-2}, {name: bite, damage: 1d4+1}]}
      - {strikes: [{name: javelin, damage: 2d4}], shots: 2}
    traits:
      - {trait: stench, range: 1, condition: retching, initiative: 4}

  - id: classic/gray-ooze
    name: gray ooze
    plural: gray oozes
    glyph: "P"
    ac: 8
    hitDice: "3+3"
    thac0: 17
    save: 16
    move: 1
    type: slime
    mind: animal
    attitude: neutral
    role: lurker
    large: true
    xp: 270
    ehd: 5
    sign: slime
    about: "A puddle that lashes out and eats metal, blades included. Of all magic, only lightning hurts it. It is very easy to outrun."
    routines:
      - {strikes: [{name: lash, damage: 2d8}]}
    traits:
      - {trait: immune, to: [spell, fire, cold], except: [lightning]}
      - {trait: corrodes}
      - {trait: passes-doors}

  - id: classic/lesser-vampire
    name: lesser vampire
    plural: lesser vampires
    glyph: "V"
    ac: 3
    hitDice: "5+3"
    thac0: 14
    save: 14
    move: 12
    fly: 12
    type: undead
    mind: high
    attitude: hostile
    role: leader
    xp: 3000
    ehd: 5
    sign: chill
    company: [house/blood-bat-swarm, oed/wolf]
    about: "Pale, courteous and absent from mirrors. Every blow steals Constitution, and whoever runs out joins the family."
    routines:
      - {strikes: [{name: fist, damage: 1d4+2}]}
      - {strikes: [{name: long sword, toHit: 1, damage: 1d8+2}], carried: 2}
    traits:
      - {trait: sun-slain}
      - {trait: undead}
      - {trait: saps}
      - {trait: spawns}
      - {trait: disguised, as: oed/veteran, told: unmasks}
      - {trait: ambush}

  - id: classic/red-dragon
    name: red dragon
    plural: red dragons
    glyph: "D"
    ac: 0
    hitDice: "9"
    thac0: 11
    save: 13
    move: 9
    fly: 27
    type: dragon
    mind: high
    attitude: hostile
    role: brute
    large: true
    xp: 5000
    ehd: 19
    sign: smoke
    about: "Twenty feet of scale and avarice, and not yet full grown. It has three breaths of fire in it, so spread out, and save your own flames."
    routines:
      - {strikes: [{name: claw, damage: 1d8+1}, {name: claw, damage: 1d8+1}, {name: bite, damage: 2d8+1}]}
    traits:
      - {trait: immune, to: [fire]}
      - {trait: unleashes, told: breathes, name: fire, uses: 3, range: 3, hits: cone, on: 7, effects: [{do: damage, dice: 2d10+1, tags: [fire], resist: save, half: true}]}
      - {trait: dreaded}

  - id: classic/cyclops
    name: cyclops
    plural: cyclopes
    glyph: "Y"
    ac: 3
    hitDice: "5"
    thac0: 15
    save: 14
    move: 12
    type: giant
    mind: low
    attitude: hostile
    role: brute
    large: true
    xp: 270
    ehd: 5
    sign: heavy
    company: [classic/goblin, classic/gnoll, oed/wolf]
    about: "One eye, one club and one grudge, which is against people like you. Even a glancing blow breaks bones."
    routines:
      - {strikes: [{name: club, damage: 1d6+4}]}

  - id: classic/ettin
    name: ettin
    plural: ettins
    glyph: "Y"
    ac: 3
    hitDice: "10"
    thac0: 10
    save: 12
    move: 12
    type: giant
    mind: low
    attitude: hostile
    role: brute
    large: true
    xp: 3000
    ehd: 16
    sign: heavy
    company: [classic/worg, classic/gnoll]
    about: "Two heads, two clubs and no baths. One head is always watching, so it is quicker than it looks."
    routines:
      - {strikes: [{name: left club, damage: 2d8}, {name: right club, damage: 3d6}], carried: 5}
      - {strikes: [{name: left fist, damage: 1d10}, {name: right fist, damage: 2d6}]}
    traits:
      - {trait: quick-start, modifier: -1, everyRound: true}

  - id: classic/minotaur
    name: minotaur
    plural: minotaurs
    glyph: "M"
    ac: 6
    hitDice: "6+3"
    thac0: 13
    save: 13
    move: 12
    type: monster
    mind: low
    attitude: hostile
    role: brute
    large: true
    xp: 1400
    ehd: 7
    sign: heavy
    company: [classic/gnoll, house/redcap]
    about: "A bull from the neck up, and quick off the mark. Give it thirty feet of clear floor and it arrives horns first."
    routines:
      - {strikes: [{name: huge axe, damage: 1d10+2}], carried: 3}
      - {strikes: [{name: horns, damage: 2d4}, {name: bite, damage: 1d4}]}
    traits:
      - {trait: quick-start, modifier: -2, everyRound: true}
      - {trait: charges, from: 3, strike: {name: horns, damage: 4d4}}
      - {trait: tracks}

  - id: classic/owlbear
    name: owlbear
    plural: owlbears
    glyph: "Q"
    ac: 5
    hitDice: "5+2"
    thac0: 15
    save: 14
    move: 12
    type: monster
    mind: low
    attitude: hostile
    role: brute
    large: true
    xp: 420
    ehd: 8
    sign: beast
    about: "Feathers in front, fur behind and temper throughout. A well-placed claw pulls you in to be crushed."
    routines:
      - {strikes: [{name: claw, damage: 1d6}, {name: claw, damage: 1d6}, {name: beak, damage: 2d6}]}
    traits:
      - {trait: hugs, with: claw, on: 18, damage: 2d8}
      - {trait: ravenous}

  - id: classic/piercer
    name: piercer
    plural: piercers
    glyph: "p"
    ac: 3
    hitDice: "1"
    thac0: 19
    save: 17
    move: 1
    climbs: true
    type: monster
    mind: mindless
    attitude: neutral
    role: lurker
    xp: 35
    ehd: 1
    sign: stone
    about: "A snail that passes for a stalactite. It gets one drop: a hit feeds until it is killed, and a miss just lies there."
    routines:
      - {strikes: [{name: point, damage: 1d6, onHit: [{do: condition, id: skewered}]}]}
    traits:
      - {trait: quick-start, modifier: -5}
      - {trait: drains, damage: "1", told: feeds}
      - {trait: drops}
      - {trait: relentless}
      - {trait: lies-in-wait}

  - id: classic/unicorn
    name: unicorn
    plural: unicorns
    glyph: "U"
    ac: 2
    hitDice: "4+4"
    thac0: 15
    save: 14
    move: 24
    type: beast
    mind: average
    attitude: friendly
    large: true
    xp: 0
    ehd: 7
    sign: beast
    about: "White, watchful and a long way from its woods. It starts no fights, nearly always strikes first, and vanishes sooner than lose."
    routines:
      - {strikes: [{name: hoof, damage: 1d6}, {name: hoof, damage: 1d6}, {name: horn, damage: 1d12}]}
    traits:
      - {trait: quick-start, modifier: -6, everyRound: true}
      - {trait: immune, to: [hold]}
      - {trait: teleports}
      - {trait: befriends, as: unicorn-friend, favours: elf}
      - {trait: charges, from: 3, strike: {name: horn, damage: 3d12}}

conditions:
  - {id: skewered, name: skewered, held: true, about: "Eaten a little each round until the creature is killed."}

rulings:
  charge: "A charge needs a clear, straight run at a hero 30 ft or more away, within the half move that any attack allows."
  hug: "A claw that hits on a natural 18 or more brings the hug, once a round at most."
  piercer: "A piercer that attacks was overhead all along, and drops once. A hit attaches it until it is killed; after a miss it is harmless."
  teleporting: "A creature that can teleport leaves the fight for good once it is down to half its hit points, or when it would flee."
  captivity: "Lizardmen take a beaten group alive on {monsters.captives} in 6. It loses its coin and valuables to their hoard, and escapes next door after {time.captive time} with 1 hit point each."
  dissolving: "A pudding ruins a shield, leather armour or a wooden weapon in {monsters.dissolving} contacts, and each magical plus lasts one more. It goes for a shield first."
  wrapping: "An ettercap with no active hero in reach spends an action to web one whom it has paralysed."
  riders: "A goblin beside a worg, or a xvarg beside a giant rat, rides it and moves at its speed. Each beast bears one, and both attack."
  ettin-arms: "One ettin in six has lost its clubs, and uses its fists."
  rapport: "A myconid's spores serve as a shared tongue, so it can always be talked to."
  calling-for-help: "Once a band has lost half its hit points, one that can call for help spends an action on it. Wanderers come when the fight is over."
