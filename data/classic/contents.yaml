# Tables K to N: what waits in a place.
shared:
  - &trap {do: roll, table: classic/l}
  - &monster {do: roll, table: "@monster"}
  - &treasure {do: roll, table: classic/o}
  - &fall {do: damage, dice: 1d6, tags: [fall]}
  - &spikes {do: damage, dice: 1d6, tags: [piercing]}
  - &climb {do: time, minutes: 2}

tables:
  - id: classic/k
    name: Room contents
    dice: 1d20
    rows:
      - {on: [1, 3], label: Empty}
      - {on: [4, 6], label: Trick or trap, effects: [*trap]}
      - {on: [7, 10], label: Monster, effects: [*monster]}
      - {on: [11, 12], label: Treasure, effects: [*treasure]}
      - {on: [13, 14], label: Trap and monster, effects: [*trap, *monster]}
      - {on: [15, 16], label: Trap and treasure, effects: [*trap, *treasure]}
      - {on: [17, 20], label: Monster and treasure, effects: [*monster, *treasure]}

  - id: classic/l
    name: Tricks and traps
    dice: 1d20
    ruling: traps
    rows:
      - {on: [1, 5], label: Secret door, ruling: hidden-door-exists, effects: [{do: roll, table: classic/f, reroll: [[10, 20]]}]}
      - on: [6, 7]
        label: Pit
        ruling: pits
        effects:
          - do: trap
            id: pit
            name: covered pit
            lasting: true
            effects: [{do: target, who: front, effects: [{do: test, ability: dex, each: true, fail: [{do: say, key: trap.falls}, *fall, *climb]}]}]
      - on: [8, 9]
        label: Spiked pit
        ruling: pits
        effects:
          - do: trap
            id: pit
            name: spiked pit
            lasting: true
            effects: [{do: target, who: front, effects: [{do: test, ability: dex, each: true, fail: [{do: say, key: trap.falls}, *fall, *spikes, *climb]}]}]
      - on: [10, 12]
        label: Burning oil
        effects:
          - do: trap
            id: oil
            name: burning oil trap
            effects: [{do: target, who: random, effects: [{do: damage, dice: 2d6, tags: [fire], resist: save, half: true}]}]
      - {on: [13, 14], label: Arrow trap, effects: [{do: trap, id: arrow, name: arrow trap, effects: [{do: damage, dice: 1d8, tags: [piercing], resist: dex}]}]}
      - {on: [15, 16], label: Spear trap, effects: [{do: trap, id: spear, name: spear trap, effects: [{do: damage, dice: 1d6, tags: [piercing], resist: dex}]}]}
      - on: 17
        label: Sleeping gas
        ruling: sleeping-gas
        effects:
          - do: trap
            id: gas
            name: sleeping gas trap
            effects:
              - {do: target, who: all, effects: [{do: condition, id: asleep, rounds: 1d6+1, tags: [sleep], resist: save}]}
              - {do: wanderers}
      - on: 18
        label: Poison gas
        effects:
          - do: trap
            id: gas
            name: poison gas trap
            effects: [{do: target, who: all, effects: [{do: damage, dice: 1d6+2, tags: [poison], resist: save}]}]
      - on: 19
        label: Cave-in
        effects:
          - do: trap
            id: cave-in
            name: rigged ceiling
            effects:
              - {do: target, who: near, effects: [{do: damage, dice: 1d8+2, tags: [blunt], resist: dex}]}
              - {do: say, key: trap.dig-out}
              - {do: time, minutes: 60}
      - on: 20
        label: Pool of water
        effects:
          - do: feature
            id: pool
            name: Pool
            habitat: water
            glyph: "~"
            options: [{id: wade, label: Wade in and taste the pool, effects: [{do: roll, table: classic/pool}]}]

  - id: classic/pool
    name: Pool of water
    dice: 1d6
    ruling: pool
    rows:
      - {on: [1, 2], label: Only water, effects: [{do: say, key: pool.empty}]}
      - {on: 3, label: Treasure, effects: [{do: say, key: pool.treasure}, *treasure]}
      - {on: 4, label: Acid, effects: [{do: say, key: pool.acid}, {do: damage, dice: 1d4, tags: [acid]}]}
      - {on: 5, label: Healing, effects: [{do: say, key: pool.healing}, {do: target, who: worst-hurt, effects: [{do: heal, dice: 1d8, cures: true}]}]}
      - {on: 6, label: Spiked pit, effects: [{do: say, key: pool.pit}, {do: test, ability: dex, each: true, fail: [{do: say, key: trap.falls}, *fall, *spikes, *climb]}]}

  - id: classic/m
    name: Standard monsters
    random: true
    dice: 1d8+1d12
    rows:
      - {on: [2, 3], label: 1d6+1 bats, effects: [{do: encounter, monster: classic/giant-bat, count: 1d6+1}]}
      - {on: 4, label: 1d6+1 xvargs, effects: [{do: encounter, monster: classic/xvarg, count: 1d6+1}]}
      - {on: 5, label: 1d4 gnolls, effects: [{do: encounter, monster: classic/gnoll, count: 1d4}]}
      - {on: [6, 7], label: 2d4 giant rats, effects: [{do: encounter, monster: classic/giant-rat, count: 2d4}]}
      - {on: [8, 9], label: 1d4+1 goblins, effects: [{do: encounter, monster: classic/goblin, count: 1d4+1}]}
      - {on: [10, 11], label: 1d4+1 kobolds, effects: [{do: encounter, monster: classic/kobold, count: 1d4+1}]}
      - {on: 12, label: 1d4 myconids, effects: [{do: encounter, monster: classic/myconid, count: 1d4}]}
      - {on: 13, label: 1d6 skeletons, effects: [{do: encounter, monster: classic/skeleton, count: 1d6}]}
      - {on: [14, 15], label: 1d6 orcs, effects: [{do: encounter, monster: classic/orc, count: 1d6}]}
      - {on: [16, 17], label: 1 gelatinous cube, effects: [{do: encounter, monster: classic/gelatinous-cube, count: "1"}]}
      - {on: [18, 19], label: 1d4-1 giant spiders, ruling: at-least-one, effects: [{do: encounter, monster: classic/giant-spider, count: 1d4-1}]}
      - {on: 20, label: 1d4 worgs, effects: [{do: encounter, monster: classic/worg, count: 1d4}]}

  - id: classic/n
    name: Special monsters
    random: true
    dice: 1d8+1d12
    gaps: [[18, 20]]
    ruling: special-monsters
    rows:
      - {on: 2, label: 1d4 carrion crawlers, effects: [{do: encounter, monster: classic/carrion-crawler, count: 1d4}]}
      - {on: [3, 4], label: 1 deadly pudding, effects: [{do: encounter, monster: classic/deadly-pudding, count: "1"}]}
      - {on: 5, label: 1d4 giant spiders, effects: [{do: encounter, monster: classic/giant-spider, count: 1d4}]}
      - {on: [6, 7], label: 1d4 giant snakes, effects: [{do: encounter, monster: classic/giant-snake, count: 1d4}]}
      - {on: 8, label: 1d4-1 ettercaps, ruling: at-least-one, effects: [{do: encounter, monster: classic/ettercap, count: 1d4-1}]}
      - {on: [9, 10], label: 2d4 stirges, effects: [{do: encounter, monster: classic/stirge, count: 2d4}]}
      - {on: [11, 12], label: 1d6+2 bugbears, effects: [{do: encounter, monster: classic/bugbear, count: 1d6+2}]}
      - {on: 13, label: 1d4 ghouls, effects: [{do: encounter, monster: classic/ghoul, count: 1d4}]}
      - {on: 14, label: 1d4+2 hobgoblins, effects: [{do: encounter, monster: classic/hobgoblin, count: 1d4+2}]}
      - {on: 15, label: 1d4 lizardmen, effects: [{do: encounter, monster: classic/lizardman, count: 1d4}]}
      - {on: 16, label: 1 ogre, effects: [{do: encounter, monster: classic/ogre, count: "1"}]}
      - {on: 17, label: 1 troll, effects: [{do: encounter, monster: classic/troll, count: "1"}]}
