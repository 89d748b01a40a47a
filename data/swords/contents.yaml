# What waits in a room: the encounter table, and its puzzles, chests, creatures and treasure.
shared:
  - &again {do: roll, table: swords/room}
  - &special {do: roll, table: swords/special}
  - &trap {do: run, id: swords-trap}
  - &secret-door {do: run, id: secret-door}
  - &creature {do: roll, table: swords/creature-type}
  - &treasure {do: roll, table: swords/treasure}
  - &thing {do: roll, table: swords/thing}
  - &furniture {do: roll, table: swords/furniture}
  - &debris {do: roll, table: swords/debris}
  - &solved [{do: say, key: special.solved}, *treasure]
  - &stumped [{do: say, key: special.stumped}, {do: delay}]

rulings:
  lair-or-wandering: A creature in its lair has full numbers and a treasure. Wanderers have half the numbers and none.
  creature-types: The table names only a category, so the creature is picked from it by OED's threat rank for the depth.
  special-stakes: No stakes are printed. Solving a riddle or puzzle wins a treasure, and failing it is a delay.
  chests: What a chest holds is fixed by its place. Prodding it first takes time, and adds {check.forewarned signed} to the die to notice a trap.
  treasure-amounts: Coins are table P's number in that metal, gems and jewellery are worth a roll on P, and items come from S.
  key-or-map: The two are equally likely. A key opens the next lock, and a map shows the way towards the goal.

tables:
  - id: swords/room
    name: Dungeon room encounter
    dice: 1d20
    rows:
      - {on: 1, label: Special, effects: [*special]}
      - {on: 2, label: Trap, effects: [*trap]}
      - {on: 3, label: Stress, effects: [{do: stress, from: place}]}
      - {on: 4, label: Secret door, effects: [*secret-door]}
      - {on: 5, label: "Captive, and roll again", effects: [{do: roll, table: swords/captive}, *again]}
      - {on: 6, label: "Treasure, and roll again", effects: [*treasure, *again]}
      - {on: 7, label: Debris, effects: [*debris]}
      - {on: 8, label: Wandering creature, ruling: lair-or-wandering, effects: [{do: roll, table: swords/creature-type, wandering: true}]}
      - {on: 9, label: Creature in its lair, ruling: lair-or-wandering, effects: [*creature, *treasure]}
      - {on: 10, label: "Trap, and roll again", effects: [*trap, *again]}
      - {on: 11, label: "Creature, and roll again", effects: [*creature, *again]}
      - {on: 12, label: "Furniture, and roll again", effects: [*furniture, *again]}
      - {on: 13, label: "Secret door, and roll again", effects: [*secret-door, *again]}
      - {on: 14, label: Furniture, effects: [*furniture]}
      - {on: 15, label: "Debris, and roll again", effects: [*debris, *again]}
      - {on: 16, label: Thing, effects: [*thing]}
      - {on: 17, label: Nothing}
      - {on: 18, label: Treasure, effects: [*treasure]}
      - {on: 19, label: "Thing, and roll again", effects: [*thing, *again]}
      - {on: 20, label: Roll twice, effects: [*again, *again]}

  - id: swords/special
    name: Special
    dice: 1d6
    ruling: special-stakes
    rows:
      - {on: [1, 3], label: Riddle, effects: [{do: say, key: special.riddle}, {do: puzzle, kind: riddle, pass: *solved, fail: *stumped}]}
      - {on: [4, 6], label: Puzzle, effects: [{do: roll, table: swords/puzzle}]}

  - id: swords/puzzle
    name: Puzzle type
    dice: 1d12
    ruling: special-stakes
    rows:
      - {on: 1, label: Musical, effects: [{do: say, key: special.music}, {do: puzzle, kind: music, pass: *solved, fail: *stumped}]}
      - {on: 2, label: Maths, effects: [{do: say, key: special.maths}, {do: puzzle, kind: maths, pass: *solved, fail: *stumped}]}
      - {on: 3, label: Physics, effects: [{do: say, key: special.physics}, {do: puzzle, kind: physics, pass: *solved, fail: *stumped}]}
      - {on: 4, label: Astrology, effects: [{do: say, key: special.astrology}, {do: puzzle, kind: astrology, pass: *solved, fail: *stumped}]}
      - {on: 5, label: Relic lore, effects: [{do: say, key: special.lore}, {do: puzzle, kind: lore, pass: *solved, fail: *stumped}]}
      - {on: 6, label: Search, effects: [{do: say, key: special.search}, {do: puzzle, kind: search, pass: *solved, fail: *stumped}]}
      - {on: 7, label: Alertness, effects: [{do: say, key: special.alertness}, {do: puzzle, kind: alertness, pass: *solved, fail: *stumped}]}
      - {on: [8, 12], label: Wits, effects: [{do: say, key: special.wits}, {do: puzzle, kind: wits, pass: *solved, fail: *stumped}]}

  - id: swords/chest
    name: Chest
    dice: 1d8
    ruling: chests
    rows:
      - {on: [1, 2], label: Trap and treasure, effects: [{do: roll, table: swords/trap}, *treasure]}
      - {on: 3, label: Special and treasure, effects: [*special, *treasure]}
      - {on: 4, label: Mimic, effects: [{do: say, key: chest.mimic}, {do: encounter, monster: house/mimic, count: "1"}]}
      - {on: 5, label: Empty, effects: [{do: say, key: chest.empty}]}
      - {on: [6, 8], label: Treasure, effects: [*treasure]}

  - id: swords/creature-type
    name: Creature type
    dice: 1d20
    random: true
    ruling: creature-types
    rows:
      - {on: 1, label: Animal, effects: [{do: encounter, type: animal}]}
      - {on: 2, label: Animated construct, effects: [{do: encounter, type: construct}]}
      - {on: 3, label: Monster, effects: [{do: encounter, type: monster}]}
      - {on: 4, label: Undead, effects: [{do: encounter, type: undead}]}
      - {on: 5, label: Spirit, effects: [{do: encounter, type: spirit}]}
      - {on: 6, label: Giant, effects: [{do: encounter, type: giant}]}
      - {on: 7, label: Dragon, effects: [{do: encounter, type: dragon}]}
      - {on: 8, label: Demon, effects: [{do: encounter, type: demon}]}
      - {on: 9, label: Fey, effects: [{do: encounter, type: fey}]}
      - {on: 10, label: Elemental, effects: [{do: encounter, type: elemental}]}
      - {on: 11, label: Abomination, effects: [{do: encounter, type: abomination}]}
      - {on: 12, label: Beast, effects: [{do: encounter, type: beast}]}
      - {on: 13, label: Humanoids, effects: [{do: encounter, type: humanoid}]}
      - {on: 14, label: Demi-humans, effects: [{do: encounter, type: demi-human}]}
      - {on: 15, label: Slime, effects: [{do: encounter, type: slime}]}
      - {on: 16, label: Swarm, effects: [{do: encounter, type: swarm}]}
      - {on: 17, label: Plant, effects: [{do: encounter, type: plant}]}
      - {on: 18, label: Fighters or rogues, effects: [{do: encounter, type: fighter}]}
      - {on: 19, label: Mage or priest, effects: [{do: encounter, type: mage}]}
      - {on: 20, label: Fungus, effects: [{do: encounter, type: fungus}]}

  - id: swords/treasure
    name: Treasure
    dice: 1d8
    ruling: treasure-amounts
    rows:
      - {on: 1, label: Copper, effects: [{do: give, item: copper, worth: classic/p}]}
      - {on: 2, label: Silver, effects: [{do: give, item: silver, worth: classic/p}]}
      - {on: 3, label: Gold, effects: [{do: give, item: gold, worth: classic/p}]}
      - {on: 4, label: Gems, effects: [{do: give, item: gem, worth: classic/p}]}
      - {on: 5, label: Magic item, effects: [{do: roll, table: classic/s}]}
      - {on: 6, label: Roll twice, effects: [*treasure, *treasure]}
      - {on: 7, label: Key or map, ruling: key-or-map, effects: [{do: pick, among: [[{do: give, item: key}], [{do: reveal, what: map}]]}]}
      - {on: 8, label: Jewellery, effects: [{do: give, item: jewel, worth: classic/p}]}

prose:
  special.riddle:
    - "A stone face opens its eyes, tucks something into its cheek, and asks you a riddle."
    - "A riddle is cut over a sealed niche, with room underneath for one answer."
    - "A brass beak comes out of the wall, and has a question for you."
  special.music:
    - "A row of tuned stones is set in the wall, beside a small shut hatch."
  special.maths:
    - "Numbered tiles surround a stone hatch, and one of them is blank."
  special.physics:
    - "Weights, ropes and pulleys hold a hatch shut, in a very delicate balance."
  special.astrology:
    - "Stars are painted overhead, and a dial on the wall waits to be set by them."
  special.lore:
    - "Little carved relics ring a locked niche, and an inscription asks about them."
  special.search:
    - "A carved hand points at a shut niche. The catch is somewhere in plain sight."
  special.alertness:
    - "Painted figures file past a slot in the wall, once, and you are meant to be watching."
  special.wits:
    - "A panel of sliding pieces covers a niche, with a smug little motto over it."
  special.solved:
    - "Something clicks, a little grudgingly, and gives up what it was guarding."
    - "Stone slides aside on what it was hiding."
    - "A counterweight drops somewhere in the wall, and a niche stands open."
    - "There is a pause, as of machinery checking your working. Then a lid lifts."
    - "A drawer that was not there before runs out against your knee."
  special.stumped:
    - "Wrong. Bars drop across every way out, and are in no hurry to rise."
    - "That is not it. The room locks itself, to give you time to think about that."
  chest.mimic:
    - "The lid opens by itself. It has gums."
    - "The chest is warm to the touch, and then it licks its hinges."
  chest.empty:
    - "The chest holds a dead spider and a smell of cloves."
    - "Empty. Somebody has even taken the lining."
