# Tables O to R and T: what can be carried away.
tables:
  - id: classic/o
    name: Treasure
    dice: 1d20
    rows:
      - {on: [1, 4], label: Gems, effects: [{do: give, item: gem, worth: classic/p}]}
      - {on: [5, 6], label: Jewelry, effects: [{do: give, item: jewel, worth: classic/p}]}
      - {on: [7, 13], label: Gold pieces, effects: [{do: give, item: gold, worth: classic/p}]}
      - {on: [14, 16], label: Armor, effects: [{do: roll, table: classic/q}]}
      - {on: [17, 19], label: Weapon, effects: [{do: roll, table: classic/r}]}
      - {on: 20, label: Magical item, effects: [{do: roll, table: classic/s}]}

  - id: classic/p
    name: Gems, jewelry and gold
    dice: 1d20
    ruling: treasure-value
    rows:
      - {on: [1, 7], label: 10 gp, value: 10}
      - {on: [8, 17], label: 100 gp, value: 100}
      - {on: [18, 20], label: 500 gp, value: 500}

  - id: classic/q
    name: Armor
    dice: 1d20
    rows:
      - {on: [1, 10], label: Shield, effects: [{do: give, item: shield}]}
      - {on: [11, 14], label: Leather, effects: [{do: give, item: leather}]}
      - {on: [15, 18], label: Chain mail, effects: [{do: give, item: chain}]}
      - {on: [19, 20], label: Plate mail, effects: [{do: give, item: plate}]}

  - id: classic/r
    name: Weapons
    dice: 1d20
    rows:
      - {on: [1, 2], label: 1d6 arrows, effects: [{do: give, item: arrow, count: 1d6}]}
      - {on: [3, 4], label: Battle ax, effects: [{do: give, item: battle-axe}]}
      - {on: [5, 6], label: Bow, effects: [{do: give, item: bow}]}
      - {on: [7, 9], label: Dagger, effects: [{do: give, item: dagger}]}
      - {on: [10, 11], label: Mace, effects: [{do: give, item: mace}]}
      - {on: [12, 13], label: Quarterstaff, effects: [{do: give, item: staff}]}
      - {on: [14, 15], label: Spear, effects: [{do: give, item: spear}]}
      - {on: [16, 18], label: Short sword, effects: [{do: give, item: short-sword}]}
      - {on: [19, 20], label: Long sword, effects: [{do: give, item: long-sword}]}

  - id: classic/t
    name: Potions
    dice: 1d20
    secret: true
    rows:
      - {on: [1, 3], label: Fire resistance, effects: [{do: give, item: potion-of-fire-resistance}]}
      - {on: [4, 7], label: Strength, effects: [{do: give, item: potion-of-strength}]}
      - {on: [8, 13], label: Healing, effects: [{do: give, item: potion-of-healing}]}
      - {on: [14, 16], label: Invisibility, effects: [{do: give, item: potion-of-invisibility}]}
      - {on: [17, 19], label: Speed, effects: [{do: give, item: potion-of-speed}]}
      - {on: 20, label: Poison, effects: [{do: give, item: potion-of-poison}]}
