# The Basic Dungeon Encounter Table. Its prose is in basic-prose.yaml.
shared:
  - &room [{do: roll, table: "@room"}]
  - &trigger {do: roll, table: swords/trigger}
  - &treasure {do: roll, table: classic/o}
  - &book {do: give, item: basic-book, worth: classic/p}
  - &noise {do: wanderers}
  - &cut {do: damage, dice: "1"}
  - &weary {do: adjust, marker: exhaustion}
  - &climb {do: time, minutes: 2}
  - &drown {do: slay, resist: save, bonus: 6}
  - &solved [{do: say, key: basic.solved}, *treasure]
  - &delayed [{do: say, key: basic.stumped}, {do: delay}]
  - &parted [{do: say, key: basic.parted}, {do: separate, who: target}]
  - &guess {do: chance, odds: [1, 2], effects: [{do: say, key: basic.doors.safe}], otherwise: [{do: say, key: basic.doors.trapped}, {do: damage, dice: 1d6, byDepth: true, tags: [lightning], resist: save, half: true}]}

items:
  - {id: basic-book, name: rare book, kind: valuable, teaches: wizard, weight: 3, about: Foxed but complete. A scholar will pay.}
  - {id: basic-tools, name: bag of old tools, plural: bags of old tools, kind: valuable, power: {target: door, when: any}, weight: 10, about: Better steel than anyone makes now.}
  - {id: basic-clothes, name: bundle of old clothes, plural: bundles of old clothes, kind: valuable, weight: 4, about: Good cloth under the mould.}

monsters:
  - id: swords/armoured-zombie
    name: armoured zombie
    plural: armoured zombies
    glyph: "z"
    ac: 5
    hitDice: "2"
    hitPoints: 2d8
    thac0: 19
    save: 17
    move: 6
    type: undead
    onlyByName: true
    mind: mindless
    attitude: hostile
    role: brute
    xp: 120
    ehd: 2
    sign: shuffling
    about: "A soldier who was never stood down. The mail has lasted better than he has, and he always strikes last."
    routines:
      - {strikes: [{name: fists, damage: 1d8}]}
    traits:
      - {trait: undead}
      - {trait: relentless}
      - {trait: acts-last}
      - {trait: immune, to: [sleep, hold, fear, cold, poison, paralysis]}

conditions:
  - {id: swords/netted, name: netted, escape: 0, about: "Can only struggle: a Strength check throws the net off."}
  - {id: swords/ape-shaped, name: ape-shaped, lasts: delve, attack: -2, check: -2, mute: true, climbs: true, about: "-2 to attacks and checks and no spells, but gets everyone over pits and along shafts."}

rulings:
  basic-damage: A trap's damage is 1d6 plus the row's number, and at least 1. Where the row gives no save, a Dexterity check avoids it.
  basic-lethal: A trap that kills, drains, curses or transforms can be noticed and allows a save. Down to depth {mercy.depth} a killing trap only drops its victim to 0.
  basic-searches: One Wisdom check, taking 10 minutes, or 20 minutes and at +3 for magic or jewellery. Failure costs a noise, a scratch or a stress marker.
  basic-goods: Books and tools sell for a roll on table P, and mouldy clothes for 3d6 gold. The trapped book has a poisoned clasp, and the bowl holds 1d4 fruits.
  basic-hidden-doors: "Intelligence finds a door behind an illusion, a tapestry or a puzzle, and Wisdom the rest. The seamless door is 3 harder, the tapestry 3 easier and the skull 6. The hatch is a climb, the bookcase is noisy, and failing the statue means backtracking."
  basic-nets: "The troglodytes lie in wait, and net the front rank. Each dodges on a Dexterity check or is caught for up to 1d4 rounds."
  basic-stairwell: The row says that nothing is here, so its stairs lead nowhere.
  basic-talking-doors: "A guess is even odds, and the wrong door does a trap's damage. Twenty minutes and an Intelligence check find the safe one, which leads to a room."
  basic-flood: One check stops the flood or forces a way out for all, or each hero swims on a Constitution check 3 easier, ruining a day's torches. Failure means a save with a bonus of 6, or drowning.
  basic-ground: "A row that names a corridor or a dead end is built as one, whatever room was rolled. A sub-complex adds two rooms, and a new tunnel one passage."
  basic-drawn: "The ogre stalks a party with any wound, and the troll comes straight at one that is running. Otherwise the party hears it first, and can try to put it off."
  basic-armoured: "The zombies are Classic's, in chain mail: armour class 5."
  basic-sword: "The sword is a plain long sword, and is there for whoever gets rid of the creature."
  basic-shaft: "The shaft comes out in the nearest known place. The rest can follow, on a Dexterity check against 1d4 damage or in 20 minutes."
  basic-teleporter: "The teleporter sends half the party to the farthest place that it knows on the level."

tables:
  - id: swords/basic
    name: Basic Dungeon encounter
    dice: 1d100
    rows:
      - on: 1
        label: Poison arrow trap
        ruling: basic-damage
        effects:
          - do: trap
            id: basic-poison-arrow
            name: poison arrow trap
            effects:
              - do: test
                ability: dex
                each: true
                pass: [{do: say, key: basic.dodged}]
                fail: [{do: damage, dice: 1d6+1, tags: [piercing]}, {do: run, id: poison}]
          - *trigger
      - on: 2
        label: Camouflaged spiked pit
        ruling: basic-damage
        effects:
          - do: trap
            id: basic-spiked-pit
            name: spiked pit
            lasting: true
            effects:
              - do: test
                ability: dex
                each: true
                pass: [{do: say, key: basic.dodged}]
                fail: [{do: say, key: basic.falls}, {do: damage, dice: 1d6+2, tags: [piercing]}, *climb]
          - {do: trigger, by: floor}
      - on: 3
        label: Covered pit
        ruling: basic-damage
        effects:
          - do: trap
            id: basic-covered-pit
            name: covered pit
            lasting: true
            effects:
              - do: test
                ability: dex
                each: true
                pass: [{do: say, key: basic.dodged}]
                fail: [{do: say, key: basic.falls}, {do: damage, dice: 1d6-1, tags: [fall]}, *climb]
          - {do: trigger, by: floor}
      - on: 4
        label: Spear trap
        ruling: basic-damage
        effects:
          - do: trap
            id: basic-spear
            name: spear trap
            effects:
              - {do: damage, dice: 1d6+2, tags: [piercing], resist: dex}
          - *trigger
      - on: 5
        label: Giant centipede scouring the hallways
        effects:
          - {do: place, name: Scoured Hallway, key: place.basic.5}
          - {do: encounter, monster: oed/giant-centipede, count: "1", wandering: true}
      - on: 6
        label: Blood bat swarm in a round room
        effects:
          - {do: shape, form: circle}
          - {do: place, name: Rotunda, key: place.basic.6}
          - {do: encounter, monster: house/blood-bat-swarm, count: "1"}
      - {on: 7, label: 2d4 giant spiders in webs, effects: [{do: place, name: Webbed Chamber, key: place.basic.7}, {do: encounter, monster: classic/giant-spider, count: 2d4}]}
      - {on: 8, label: Bat swarm and guano, effects: [{do: place, name: Roost, key: place.basic.8}, {do: encounter, monster: house/bat-swarm, count: "1"}]}
      - on: 9
        label: Rat swarm in a long corridor
        ruling: basic-ground
        effects:
          - {do: place, name: Long Gallery, key: place.basic.9, length: 8}
          - {do: encounter, monster: house/rat-swarm, count: "1"}
      - on: 10
        label: Insect swarm in a natural chamber
        effects:
          - {do: shape, form: cave}
          - {do: place, name: Grotto, key: place.basic.10}
          - {do: encounter, monster: house/insect-swarm, count: "1"}
      - {on: 11, label: 2d6 bickering goblins, effects: [{do: place, name: Wrecked Parlour, key: place.basic.11}, {do: encounter, monster: classic/goblin, count: 2d6}]}
      - {on: 12, label: 3d6 scavenging rat men, effects: [{do: encounter, monster: house/rat-man, count: 3d6, wandering: true}]}
      - {on: 13, label: 2d4 skulking hobgoblins, effects: [{do: encounter, monster: classic/hobgoblin, count: 2d4, wandering: true}]}
      - on: 14
        label: Hungry ogre on the scent of blood
        ruling: basic-drawn
        effects:
          - do: if
            when: wounded
            effects: [{do: say, key: basic.ogre.scents}, {do: encounter, monster: classic/ogre, count: "1", wandering: true, hostile: true, ambush: true}]
            otherwise:
              - do: choose
                prompt: basic.ogre
                options:
                  - id: bait
                    label: Leave it a ration and slip aside
                    effects:
                      - {do: take, what: ration}
                      - {do: say, key: basic.ogre.fed}
                  - id: stand
                    label: Stand and meet it
                    effects:
                      - {do: encounter, monster: classic/ogre, count: "1", wandering: true}
      - on: 15
        label: Troll drawn by noise
        ruling: basic-drawn
        effects:
          - do: if
            when: running
            effects: [{do: say, key: basic.troll.hears}, {do: encounter, monster: classic/troll, count: "1", wandering: true}]
            otherwise:
              - do: choose
                prompt: basic.troll
                options:
                  - id: hush
                    label: Keep still until it goes
                    effects:
                      - {do: time, minutes: 20}
                      - {do: test, ability: wis, modifier: -3, pass: [{do: say, key: basic.troll.leaves}], fail: [{do: say, key: basic.troll.hears}, {do: encounter, monster: classic/troll, count: "1", wandering: true}]}
                  - id: decoy
                    label: Throw a stone the other way
                    effects:
                      - {do: test, ability: dex, modifier: 3, pass: [{do: say, key: basic.troll.leaves}], fail: [{do: say, key: basic.troll.hears}, {do: encounter, monster: classic/troll, count: "1", wandering: true}]}
                  - id: stand
                    label: Stand and meet it
                    effects:
                      - {do: encounter, monster: classic/troll, count: "1", wandering: true}
      - {on: 16, label: 2d6 skeletons in vestments, effects: [{do: place, name: Chantry, key: place.basic.16}, {do: encounter, monster: classic/skeleton, count: 2d6}]}
      - on: 17
        label: 2d6 zombies in armour
        ruling: basic-armoured
        effects:
          - {do: place, name: Last Post, key: place.basic.17}
          - {do: encounter, monster: swords/armoured-zombie, count: 2d6}
      - on: 18
        label: Endless staircase
        ruling: puzzles
        effects:
          - {do: place, name: Endless Stair, key: place.basic.18}
          - {do: say, key: basic.staircase}
          - do: puzzle
            kind: stairs
            pass: *solved
            fail: *delayed
      - on: 19
        label: Bottomless pit
        ruling: basic-lethal
        effects:
          - do: trap
            id: basic-bottomless-pit
            name: bottomless pit
            lasting: true
            effects:
              - {do: slay, resist: save, leaves: nothing}
          - {do: trigger, by: floor}
      - {on: 20, label: Giant snake, effects: [{do: place, name: Hissing Room, key: place.basic.20}, {do: encounter, monster: classic/giant-snake, count: "1"}]}
      - on: 21
        label: Bells and chimes puzzle
        ruling: puzzles
        effects:
          - {do: place, name: Bell Chamber, key: place.basic.21}
          - {do: say, key: basic.bells}
          - do: puzzle
            kind: music
            pass: *solved
            fail: *delayed
      - on: 22
        label: Chest of mouldy clothing
        ruling: basic-goods
        effects:
          - do: feature
            id: basic-clothes-chest
            name: Clothes chest
            glyph: "0"
            options:
              - id: sort
                label: Sort through the mouldy clothes
                effects:
                  - {do: time, minutes: 10}
                  - {do: give, item: basic-clothes, worth: 3d6}
                  - do: test
                    ability: con
                    each: true
                    pass: [{do: say, key: basic.clothes.aired}]
                    fail: [{do: say, key: basic.clothes.coughing}, *weary]
      - on: 23
        label: "Dusty shelves: search for a valuable book"
        ruling: basic-searches
        effects:
          - {do: place, name: Reading Room, key: place.basic.23}
          - do: feature
            id: basic-shelves
            name: Dusty shelves
            glyph: "n"
            options:
              - id: search
                label: Search the shelves for a rare book
                effects:
                  - {do: time, minutes: 10}
                  - do: test
                    ability: wis
                    pass: [{do: say, key: basic.shelves.found}, *book]
                    fail: [{do: say, key: basic.shelves.missed}, *noise]
      - on: 24
        label: "Broken furniture: search for a magic ring"
        ruling: basic-searches
        effects:
          - do: feature
            id: basic-furniture
            name: Broken furniture
            glyph: ";"
            options:
              - id: search
                label: Search the broken furniture
                effects:
                  - {do: time, minutes: 20}
                  - do: test
                    ability: wis
                    modifier: 3
                    pass: [{do: say, key: basic.furniture.found}, {do: roll, table: classic/v}]
                    fail: [{do: say, key: basic.furniture.missed}, *noise]
      - on: 25
        label: "Broken weapons: search for a magic weapon"
        ruling: basic-searches
        effects:
          - do: feature
            id: basic-weapons
            name: Broken weapons
            glyph: ";"
            options:
              - id: search
                label: Search the broken weapons
                effects:
                  - {do: time, minutes: 20}
                  - do: test
                    ability: wis
                    modifier: 3
                    pass: [{do: say, key: basic.weapons.found}, {do: run, id: magic-weapon}]
                    fail: [{do: say, key: basic.weapons.missed}, *cut]
      - on: 26
        label: "Holes in the walls: search for a scroll"
        ruling: basic-searches
        effects:
          - do: feature
            id: basic-holes
            name: Holes in the wall
            glyph: "!"
            options:
              - id: search
                label: Feel inside the holes
                effects:
                  - {do: time, minutes: 20}
                  - do: test
                    ability: wis
                    modifier: 3
                    pass: [{do: say, key: basic.holes.found}, {do: roll, table: classic/u}]
                    fail: [{do: say, key: basic.holes.missed}, *cut]
      - on: 27
        label: "Spilled bottles: search for medicine"
        ruling: basic-searches
        effects:
          - {do: place, name: Dispensary, key: place.basic.27}
          - do: feature
            id: basic-bottles
            name: Spilled bottles
            glyph: ";"
            options:
              - id: search
                label: Sniff through the spilled bottles
                effects:
                  - {do: time, minutes: 10}
                  - do: test
                    ability: wis
                    pass: [{do: say, key: basic.bottles.found}, {do: give, item: medicine}]
                    fail: [{do: say, key: basic.bottles.missed}, {do: adjust, marker: disorientation}]
      - on: 28
        label: "Shattered glassware: search for a potion"
        ruling: basic-searches
        effects:
          - {do: place, name: Still Room, key: place.basic.28}
          - do: feature
            id: basic-glassware
            name: Shattered glassware
            glyph: ";"
            options:
              - id: search
                label: Sift the shattered glassware
                effects:
                  - {do: time, minutes: 20}
                  - do: test
                    ability: wis
                    modifier: 3
                    pass: [{do: say, key: basic.glassware.found}, {do: roll, table: classic/t}]
                    fail: [{do: say, key: basic.glassware.missed}, *cut]
      - on: 29
        label: Exploding runes
        ruling: basic-damage
        effects:
          - do: trap
            id: basic-runes
            name: ward of blasting runes
            effects:
              - {do: target, who: all, effects: [{do: damage, dice: 1d6+2, tags: [fire], resist: save}]}
          - {do: trigger, by: proximity}
      - on: 30
        label: Rust eater consuming a sword
        ruling: basic-sword
        effects:
          - {do: place, name: Rust Heap, key: place.basic.30}
          - {do: say, key: basic.sword}
          - {do: encounter, monster: oed/rust-monster, count: "1"}
          - {do: give, item: long-sword}
      - on: 31
        label: "Junk drawer: search for 1d6 pieces of jewellery"
        ruling: basic-searches
        effects:
          - do: feature
            id: basic-drawer
            name: Junk drawer
            glyph: "n"
            options:
              - id: search
                label: Rummage in the junk drawer
                effects:
                  - {do: time, minutes: 20}
                  - do: test
                    ability: wis
                    modifier: 3
                    pass: [{do: say, key: basic.drawer.found}, {do: give, item: jewel, count: 1d6, worth: classic/p}]
                    fail: [{do: say, key: basic.drawer.missed}, *noise]
      - on: 32
        label: Target puzzle
        ruling: puzzles
        effects:
          - {do: place, name: Archery Butts, key: place.basic.32}
          - {do: say, key: basic.targets}
          - do: puzzle
            kind: targets
            pass:
              - {do: say, key: basic.targets.chosen}
              - {do: test, ability: dex, pass: [{do: say, key: basic.targets.hit}, *treasure], fail: [{do: say, key: basic.targets.missed}, {do: delay}]}
            fail: *delayed
      - {on: 33, label: "Skeletons chained to the walls: nothing", effects: [{do: place, name: Fetter Room, key: place.basic.33}]}
      - {on: 34, label: Stuck wooden door, ruling: shut-doors, effects: [{do: exit, walls: [any], door: [{do: door, kind: door, material: wood, state: stuck, beyond: *room}]}]}
      - {on: 35, label: Locked iron door, ruling: shut-doors, effects: [{do: exit, walls: [any], door: [{do: door, kind: door, material: metal, state: locked, beyond: *room}]}]}
      - on: 36
        label: "Clutter: search for a key"
        ruling: basic-searches
        effects:
          - {do: place, name: Lumber Room, key: place.basic.36}
          - do: feature
            id: basic-clutter
            name: Clutter
            glyph: ";"
            options:
              - id: search
                label: Search the clutter for a key
                effects:
                  - {do: time, minutes: 10}
                  - do: test
                    ability: wis
                    pass: [{do: say, key: basic.clutter.found}, {do: give, item: key}]
                    fail: [{do: say, key: basic.clutter.missed}, *noise]
      - {on: 37, label: Locked stone door, ruling: shut-doors, effects: [{do: exit, walls: [any], door: [{do: door, kind: door, material: stone, state: locked, beyond: *room}]}]}
      - {on: 38, label: Metal bars, ruling: shut-doors, effects: [{do: exit, walls: [any], door: [{do: door, kind: bars, material: metal, state: stuck, beyond: *room}]}]}
      - {on: 39, label: Iron portcullis, ruling: shut-doors, effects: [{do: exit, walls: [any], door: [{do: door, kind: gate, material: metal, state: stuck, beyond: *room}]}]}
      - on: 40
        label: Secret door behind an illusion
        ruling: basic-hidden-doors
        effects:
          - {do: place, name: Shimmering Room, key: place.basic.40}
          - do: exit
            walls: [any]
            door:
              - {do: door, kind: door, name: veiled door, material: stone, state: concealed, find: int, guise: {name: shimmering wall, key: basic-illusion}, beyond: *room}
      - on: 41
        label: Statue puzzle and secret door
        ruling: basic-hidden-doors
        effects:
          - {do: place, name: Hall of Statues, key: place.basic.41}
          - {do: run, id: secret-door}
          - {do: say, key: basic.statues}
          - do: puzzle
            kind: lore
            pass: [{do: say, key: basic.statues.solved}, {do: reveal, what: secrets}]
            fail: [{do: say, key: basic.statues.failed}, {do: backtrack}]
      - on: 42
        label: Carefully hidden secret door
        ruling: basic-hidden-doors
        effects:
          - do: exit
            walls: [any]
            door:
              - {do: door, kind: door, name: seamless door, material: stone, state: concealed, find: wis, findBonus: -3, guise: {name: hairline crack, key: basic-seam}, beyond: *room}
      - on: 43
        label: "Small secret door, high up"
        ruling: basic-hidden-doors
        effects:
          - do: exit
            walls: [any]
            door:
              - {do: door, kind: door, name: high hatch, material: stone, state: concealed, find: wis, guise: {name: high draught, key: basic-hatch}, beyond: *room}
              - {do: test, ability: dex, pass: [{do: say, key: basic.hatch.climbed}], fail: [{do: say, key: basic.hatch.slipped}, {do: damage, dice: 1d3, tags: [fall]}]}
      - {on: 44, label: Storage room with old tools, ruling: basic-goods, effects: [{do: place, name: Storage Room, key: place.basic.44}, {do: give, item: basic-tools, worth: classic/p}]}
      - on: 45
        label: Secret door behind a tapestry
        ruling: basic-hidden-doors
        effects:
          - {do: place, name: Tapestry Room, key: place.basic.45}
          - do: exit
            walls: [any]
            door:
              - {do: door, kind: door, name: tapestry door, material: stone, state: concealed, find: int, findBonus: 3, guise: {name: stirring tapestry, key: basic-tapestry}, beyond: *room}
      - {on: 46, label: Scrawled graffiti, effects: [{do: place, name: Scribbled Room, key: place.basic.46}, {do: say, key: basic.graffiti}, {do: boon, id: secret-sense}]}
      - {on: 47, label: "Foul-smelling pots: nothing", effects: [{do: place, name: Pot Store, key: place.basic.47}]}
      - on: 48
        label: 2d6 troglodytes with nets
        ruling: basic-nets
        effects:
          - {do: place, name: Net Loft, key: place.basic.48}
          - {do: say, key: basic.nets-fly}
          - {do: target, who: front, effects: [{do: condition, id: swords/netted, rounds: 1d4, resist: dex}]}
          - {do: encounter, monster: classic/troglodyte, count: 2d6, hostile: true, ambush: true}
      - on: 49
        label: Poison gas
        effects:
          - do: trap
            id: basic-gas
            name: poison gas trap
            effects:
              - {do: target, who: all, effects: [{do: run, id: weak-poison}]}
          - *trigger
      - {on: 50, label: Green slime on the wall, effects: [{do: place, name: Weeping Room, key: place.basic.50}, {do: encounter, monster: oed/green-slime, count: "1"}]}
      - {on: 51, label: Waterlogged ghouls in a cistern, effects: [{do: place, name: Cistern, key: place.basic.51, habitat: water}, {do: encounter, monster: classic/ghoul}]}
      - on: 52
        label: Cursed doll
        ruling: basic-lethal
        effects:
          - do: trap
            id: basic-doll
            name: cursed doll
            effects:
              - {do: condition, id: cursed, resist: save}
          - {do: trigger, by: object}
      - {on: 53, label: Wyvern under a vaulted ceiling, effects: [{do: place, name: High Vault, key: place.basic.53, least: 4}, {do: encounter, monster: oed/wyvern, count: "1"}]}
      - {on: 54, label: Living statue on a dais, effects: [{do: place, name: Dais Room, key: place.basic.54}, {do: encounter, monster: house/living-statue, count: "1"}]}
      - on: 55
        label: Gray ooze dripping from the ceiling
        ruling: lying-in-wait
        effects:
          - {do: place, name: Dripping Room, key: place.basic.55}
          - {do: encounter, monster: classic/gray-ooze, count: "1", hostile: true, ambush: true, close: true}
      - on: 56
        label: Gelatinous cube filling the corridor
        ruling: basic-ground
        effects:
          - {do: place, name: Swept Passage, key: place.basic.56, length: 4}
          - {do: encounter, monster: classic/gelatinous-cube, count: "1"}
      - {on: 57, label: Spirit in a haunted chamber, effects: [{do: place, name: Haunted Chamber, key: place.basic.57}, {do: encounter, monster: house/spirit, count: "1"}]}
      - on: 58
        label: Rune-carved archway
        ruling: basic-lethal
        effects:
          - do: trap
            id: basic-archway
            name: rune-carved archway
            effects:
              - {do: condition, id: swords/ape-shaped, resist: save}
          - {do: trigger, by: proximity}
      - {on: 59, label: "Torchlit stairwell: nothing", ruling: basic-stairwell, effects: [{do: place, name: Stairwell, key: place.basic.59, lit: true}]}
      - {on: 60, label: Alabaster gargoyle on a ledge, effects: [{do: place, name: Ledged Hall, key: place.basic.60}, {do: encounter, monster: house/alabaster-gargoyle, count: "1"}]}
      - on: 61
        label: Basilisk in a dead end
        ruling: basic-ground
        effects:
          - {do: place, name: Blind Alley, key: place.basic.61, length: 3}
          - {do: dead-end}
          - {do: encounter, monster: oed/basilisk, count: "1"}
      - on: 62
        label: Giant toad in a dank pool
        ruling: lying-in-wait
        effects:
          - {do: place, name: Dank Pool, key: place.basic.62, habitat: water}
          - {do: say, key: basic.toad}
          - {do: encounter, monster: oed/giant-toad, count: "1", hostile: true, close: true}
      - {on: 63, label: 2d6 mushroom men in overgrowth, effects: [{do: place, name: Overgrowth, key: place.basic.63}, {do: encounter, monster: classic/myconid, count: 2d6}]}
      - on: 64
        label: 3d6 snake men in a sub-complex
        ruling: basic-ground
        effects:
          - {do: place, name: Serpent Quarter, key: place.basic.64}
          - {do: exit, walls: [any, any], door: [{do: door, kind: opening, name: low arch, state: open, beyond: *room}]}
          - {do: encounter, monster: house/snake-man, count: 3d6}
      - on: 65
        label: Giant horned beetle in a new tunnel
        ruling: basic-ground
        effects:
          - {do: place, name: Fresh Diggings, key: place.basic.65}
          - {do: exit, walls: [any], door: [{do: door, kind: passage, name: new tunnel, state: open, beyond: [{do: roll, table: "@passage"}]}]}
          - {do: encounter, monster: house/giant-horned-beetle, count: "1"}
      - {on: 66, label: "Snails everywhere: nothing", effects: [{do: place, name: Snailery, key: place.basic.66}]}
      - on: 67
        label: Search for a small chest of mixed coins
        ruling: basic-searches
        effects:
          - do: feature
            id: basic-flagstones
            name: Loose flagstones
            glyph: ";"
            options:
              - id: search
                label: Search under the flagstones
                effects:
                  - {do: time, minutes: 10}
                  - do: test
                    ability: wis
                    pass: [{do: say, key: basic.flagstones.found}, {do: give, item: silver, worth: 1d6*100}]
                    fail: [{do: say, key: basic.flagstones.missed}, *noise]
      - {on: 68, label: "Strange noises: nothing", effects: [{do: place, name: Whispering Room, key: place.basic.68}]}
      - on: 69
        label: Teleporter
        ruling: basic-teleporter
        effects:
          - do: trap
            id: basic-teleporter
            name: teleporter
            effects:
              - {do: separate, who: half, to: farthest}
          - {do: trigger, by: proximity}
      - on: 70
        label: Narrow shaft
        ruling: basic-shaft
        effects:
          - do: trap
            id: basic-shaft
            name: narrow shaft
            effects:
              - {do: separate, who: target, to: nearest}
              - do: feature
                id: basic-open-shaft
                name: Narrow shaft
                glyph: "0"
                options:
                  - id: slide
                    label: Slide down the shaft
                    effects:
                      - {do: test, ability: dex, pass: [{do: say, key: basic.shaft.slid}], fail: [{do: say, key: basic.shaft.bumped}, {do: damage, dice: 1d4, tags: [fall]}]}
                      - {do: move, to: the-lost}
                  - id: inch
                    label: Inch down the shaft
                    effects:
                      - {do: time, minutes: 20}
                      - {do: move, to: the-lost}
          - {do: trigger, by: floor}
      - {on: 71, label: "Toppled statue: nothing", effects: [{do: place, name: Fallen King's Hall, key: place.basic.71}]}
      - on: 72
        label: "Dark corner: search for a magic shield"
        ruling: basic-searches
        effects:
          - do: feature
            id: basic-corner
            name: Dark corner
            glyph: "!"
            options:
              - id: search
                label: Grope about in the dark corner
                effects:
                  - {do: time, minutes: 20}
                  - do: test
                    ability: wis
                    modifier: 3
                    pass: [{do: say, key: basic.corner.found}, {do: run, id: magic-shield}]
                    fail: [{do: say, key: basic.corner.missed}, {do: adjust, marker: fear}]
      - on: 73
        label: "Great hall: search for magic armour"
        ruling: basic-searches
        effects:
          - {do: place, name: Great Hall, key: place.basic.73, least: 4}
          - do: feature
            id: basic-armour
            name: Armour stands
            glyph: "&"
            options:
              - id: search
                label: Search the armour stands
                effects:
                  - {do: time, minutes: 20}
                  - do: test
                    ability: wis
                    modifier: 3
                    pass: [{do: say, key: basic.armour.found}, {do: run, id: magic-armour}]
                    fail: [{do: say, key: basic.armour.missed}, *noise]
      - on: 74
        label: Game board puzzle
        ruling: puzzles
        effects:
          - {do: place, name: Chequered Room, key: place.basic.74}
          - {do: say, key: basic.board}
          - do: puzzle
            kind: gaming
            pass: *solved
            fail: *parted
      - on: 75
        label: Scythe blade
        ruling: basic-damage
        effects:
          - do: trap
            id: basic-scythe
            name: scythe trap
            effects:
              - {do: damage, dice: 1d6+2, tags: [edged], resist: dex}
          - *trigger
      - on: 76
        label: Falling ceiling blocks
        ruling: basic-damage
        effects:
          - do: trap
            id: basic-blocks
            name: deadfall
            effects:
              - {do: target, who: random, count: 1d3, effects: [{do: damage, dice: 1d6+1, tags: [blunt], resist: dex}]}
          - *trigger
      - {on: 77, label: "Pile of rubble: nothing", effects: [{do: place, name: Rubble Heap, key: place.basic.77}]}
      - {on: 78, label: "Brazier and charcoal: nothing", effects: [{do: place, name: Warming Room, key: place.basic.78}]}
      - on: 79
        label: Secret door in the mouth of a carved skull
        ruling: basic-hidden-doors
        effects:
          - {do: place, name: Skull Room, key: place.basic.79}
          - do: exit
            walls: [any]
            door:
              - {do: door, kind: door, name: skull's mouth, material: stone, state: concealed, find: wis, findBonus: 6, guise: {name: carved skull, key: basic-skull}, beyond: *room}
      - on: 80
        label: Trapped book in a pile of books
        ruling: basic-goods
        effects:
          - {do: place, name: Book Dump, key: place.basic.80}
          - do: trap
            id: basic-book
            name: trapped book
            effects:
              - {do: run, id: poison}
          - {do: trigger, by: object}
          - *book
      - on: 81
        label: Rolling boulder
        ruling: basic-damage
        effects:
          - do: trap
            id: basic-boulder
            name: boulder trap
            effects:
              - {do: target, who: all, effects: [{do: damage, dice: 1d6+2, tags: [blunt], resist: save}]}
          - *trigger
      - on: 82
        label: Secret door in a pivoting bookcase
        ruling: basic-hidden-doors
        effects:
          - {do: place, name: Study, key: place.basic.82}
          - do: exit
            walls: [any]
            door:
              - {do: door, kind: door, name: pivoting bookcase, material: stone, state: concealed, find: wis, guise: {name: crooked bookcase, key: basic-bookcase}, beyond: *room}
              - {do: say, key: basic.bookcase.sheds}
              - {do: wanderers}
      - {on: 83, label: "Clouds of flying insects: nothing", effects: [{do: place, name: Midge Hole, key: place.basic.83}]}
      - {on: 84, label: "Skeletons hanging from chains: nothing", effects: [{do: place, name: Gibbet Room, key: place.basic.84}]}
      - {on: 85, label: Coffin corpse in a sarcophagus, effects: [{do: place, name: Tomb, key: place.basic.85}, {do: encounter, monster: house/coffin-corpse, count: "1"}]}
      - on: 86
        label: Flaming oil
        ruling: basic-damage
        effects:
          - do: trap
            id: basic-oil
            name: flaming oil trap
            effects:
              - {do: target, who: random, count: 1d3, effects: [{do: damage, dice: 1d6+1, tags: [fire], resist: dex}]}
          - *trigger
      - {on: 87, label: 2d6 giant ants from a hole in the wall, effects: [{do: place, name: Breached Room, key: place.basic.87}, {do: encounter, monster: oed/giant-worker-ant, count: 2d6}]}
      - on: 88
        label: "Heap of trash: search for a magic relic"
        ruling: basic-searches
        effects:
          - {do: place, name: Midden, key: place.basic.88}
          - do: feature
            id: basic-rubbish
            name: Heap of rubbish
            glyph: ";"
            options:
              - id: search
                label: Dig through the rubbish
                effects:
                  - {do: time, minutes: 20}
                  - do: test
                    ability: wis
                    modifier: 3
                    pass: [{do: say, key: basic.rubbish.found}, {do: roll, table: classic/x}]
                    fail: [{do: say, key: basic.rubbish.missed}, *weary]
      - on: 89
        label: "Rotting wood: search for a wand or staff"
        ruling: basic-searches
        effects:
          - do: feature
            id: basic-wood
            name: Pile of rotting wood
            glyph: ";"
            options:
              - id: search
                label: Search the rotting wood
                effects:
                  - {do: time, minutes: 20}
                  - do: test
                    ability: wis
                    modifier: 3
                    pass: [{do: say, key: basic.wood.found}, {do: roll, table: classic/w}]
                    fail: [{do: say, key: basic.wood.missed}, *cut]
      - on: 90
        label: Lever puzzle and revolving wall
        ruling: puzzles
        effects:
          - {do: place, name: Lever Room, key: place.basic.90}
          - {do: say, key: basic.levers}
          - do: puzzle
            kind: physics
            pass: *solved
            fail: *parted
      - {on: 91, label: "Oubliette with scratched walls: nothing", effects: [{do: place, name: Oubliette, key: place.basic.91}]}
      - on: 92
        label: Two talking doors
        ruling: basic-talking-doors
        effects:
          - {do: place, name: Quarrelling Room, key: place.basic.92}
          - {do: exit, walls: [any], door: [{do: door, kind: door, name: talking door, material: metal, state: closed, beyond: *room}]}
          - do: choose
            prompt: basic.doors
            options:
              - id: guess
                label: Pick a door and open it
                effects:
                  - *guess
              - id: question
                label: Question the doors first
                effects:
                  - {do: time, minutes: 20}
                  - do: test
                    ability: int
                    pass: [{do: say, key: basic.doors.clue}]
                    fail: [{do: say, key: basic.doors.muddled}, *guess]
      - {on: 93, label: Magic mouth gives a clue, effects: [{do: place, name: Speaking Wall, key: place.basic.93}, {do: say, key: basic.mouth}, {do: boon, id: trap-sense}]}
      - {on: 94, label: Water elemental in a fountain, effects: [{do: place, name: Fountain Court, key: place.basic.94, habitat: water}, {do: encounter, monster: oed/small-water-elemental, count: "1"}]}
      - on: 95
        label: Shrinking trap
        ruling: basic-lethal
        effects:
          - do: trap
            id: basic-shrinking
            name: shrinking trap
            effects:
              - {do: condition, id: shrunk, resist: save}
          - {do: trigger, by: proximity}
      - on: 96
        label: Flooding room
        ruling: basic-flood
        effects:
          - {do: place, name: Sluice Room, key: place.basic.96}
          - do: trap
            id: basic-flood
            name: flooding trap
            effects:
              - do: choose
                prompt: basic.flood
                options:
                  - id: sluice
                    label: Disarm the sluice
                    effects:
                      - do: test
                        ability: dex
                        pass: [{do: say, key: basic.flood.disarmed}]
                        fail: [{do: say, key: basic.flood.under}, {do: target, who: all, effects: [*drown]}]
                  - id: force
                    label: Force the shutter
                    effects:
                      - do: test
                        ability: str
                        pass: [{do: say, key: basic.flood.forced}, *noise]
                        fail: [{do: say, key: basic.flood.under}, {do: target, who: all, effects: [*drown]}]
                  - id: swim
                    label: Hold your breath and swim
                    effects:
                      - {do: say, key: basic.flood.swim}
                      - {do: take, what: torches}
                      - do: target
                        who: all
                        effects:
                          - do: test
                            ability: con
                            modifier: -3
                            each: true
                            pass: [{do: say, key: basic.flood.surfaced}]
                            fail: [{do: say, key: basic.flood.breathless}, *drown]
          - {do: trigger, by: plate}
      - on: 97
        label: Draining altar
        ruling: basic-lethal
        effects:
          - {do: place, name: Grey Chapel, key: place.basic.97}
          - do: trap
            id: basic-altar
            name: draining altar
            effects:
              - {do: drain, resist: save}
          - {do: trigger, by: proximity}
      - {on: 98, label: "Pool of blood: nothing", effects: [{do: place, name: Red Room, key: place.basic.98}]}
      - on: 99
        label: Riddling statue
        ruling: puzzles
        effects:
          - {do: place, name: Riddler's Hall, key: place.basic.99}
          - {do: say, key: basic.riddler}
          - do: puzzle
            kind: riddle
            pass: [{do: say, key: basic.riddler.answered}, *treasure]
            fail: [{do: say, key: basic.riddler.angered}, {do: encounter, monster: house/living-statue, count: "1"}]
      - {on: 100, label: Bowl of magic fruit on a pedestal, ruling: basic-goods, effects: [{do: place, name: Orchard Shrine, key: place.basic.100}, {do: give, item: fruit, count: 1d4}]}
