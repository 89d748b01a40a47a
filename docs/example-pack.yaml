# yaml-language-server: $schema=./pack.schema.json
# A small pack to start from. Check it with "underhaven pack check", and play it with "underhaven new --pack".

tables:
  - id: mine/cellar
    name: Cellar Finds
    dice: 1d6
    stocks: [1, 2] # One new room in two also rolls on this table.
    rows:
      # A row with only a label is read out. Monsters, items and coins that it names are put in the room.
      - { on: 1-2, label: "{{1d4}} cheese mites" }
      - { on: 3, label: "The air smells of {{mine/smells}}" }
      - { on: 4, label: "A wheel of cheese and {{2d6}} gp" }
      - on: 5-6
        label: A shelf gives way
        effects:
          - { do: tell, text: "A shelf of crocks gives way overhead." }
          - { do: damage, dice: 1d4, resist: dex }
  - id: mine/smells
    name: Smells
    dice: 1d3
    rows:
      - { on: 1, label: old rind }
      - { on: 2, label: vinegar }
      - { on: 3, label: wet sacking }

monsters:
  - id: mine/cheese-mite
    name: cheese mite
    plural: cheese mites
    glyph: m
    ac: 8
    hitDice: "1/2"
    thac0: 20
    save: 18
    move: 6
    type: animal
    mind: animal
    attitude: hostile
    xp: 7
    ehd: 0.5
    sign: vermin
    about: The size of a cat, after so many good years.
    routines:
      - strikes: [{ name: bite, damage: 1d3 }]

items:
  - id: mine/cheese
    name: wheel of cheese
    plural: wheels of cheese
    kind: supply
    weight: 2
    about: Heals 1d6, and can be smelt two rooms away.
    power: { target: ally, when: explore, effects: [{ do: heal, dice: 1d6 }] }

heroes:
  - id: marl
    name: Marl
    class: fighter
    ancestry: dwarf
    about: A cellarer who wants his stock back.
    scores: { str: 15, dex: 10, con: 15, int: 9, wis: 12, cha: 8 }
    gear: { mace: 1, chain: 1, ration: 3, mine/cheese: 1 }

# Changes to what the game already has. Under "replace:", an entry is given whole instead.
extend:
  monsters:
    - { id: classic/goblin, move: 9 }
  prose:
    detail:
      - Somebody has left a cheese knife in the wall.
