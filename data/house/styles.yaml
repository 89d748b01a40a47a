shared:
  - &m [{do: roll, table: classic/m}]
  - &n [{do: roll, table: classic/n}]
  - &ranked [{do: encounter}]
  - &classic-contents [{do: roll, table: classic/k}]
  - &swords-contents [{do: roll, table: swords/room}]
  - &basic [{do: roll, table: swords/basic}]
  - &classic-passage [{do: run, id: classic-corridor}]
  - &swords-passage [{do: run, id: swords-passage}]
  - &room [{do: roll, table: "@room"}]
  - &classic
    start: [{do: roll, table: classic/a}]
    room: [{do: roll, table: classic/h}]
    passage: *classic-passage
    door: [{do: roll, table: classic/d}]
    beyond: [{do: roll, table: classic/e}]
    contents: *classic-contents
    stock: *swords-contents
    # Table N comes up on 1 in 6 for each depth past the first, and at most on 4 in 6.
    monster:
      - do: if
        when: depth
        atLeast: 2
        otherwise: *m
        effects:
          - do: if
            when: depth
            atLeast: 4
            effects: [{do: if, when: depth, atLeast: 5, effects: [{do: chance, odds: [4, 6], effects: *n, otherwise: *m}], otherwise: [{do: chance, odds: [3, 6], effects: *n, otherwise: *m}]}]
            otherwise: [{do: if, when: depth, atLeast: 3, effects: [{do: chance, odds: [2, 6], effects: *n, otherwise: *m}], otherwise: [{do: chance, odds: [1, 6], effects: *n, otherwise: *m}]}]
    meeting: *ranked
    wanderer: *m
    encounter: *classic-contents
    stress: [{do: roll, table: swords/stress}]

styles:
  - id: mixed
    name: Mixed
    revisits: true
    pressure: true
    slots:
      <<: *classic
      room:
        - {do: pick, among: [[{do: roll, table: classic/h}], [{do: run, id: swords-room}], [{do: roll, table: d66/rooms}]]}
        - {do: if, when: as-printed, effects: [], otherwise: [{do: if, when: bare, effects: [{do: run, id: furnish}]}]}
      passage: [{do: pick, among: [*classic-passage, *swords-passage]}]
      door: [{do: pick, among: [[{do: roll, table: classic/d}], [{do: roll, table: swords/door}], [{do: roll, table: d66/doors}]]}]
      stock: [{do: pick, inTurn: true, among: [*swords-contents, *basic]}]
      wanderer: [{do: pick, among: [*m, *ranked]}]
      encounter: *swords-contents
  - {id: classic, name: Classic, revisits: false, pressure: false, slots: *classic}
  - id: swords
    name: Swords
    revisits: false
    pressure: false
    slots:
      <<: *classic
      room: [{do: run, id: swords-room}]
      passage: *swords-passage
      door: [{do: roll, table: swords/door}]
      beyond: [{do: chance, odds: [2, 8], effects: *room, otherwise: *swords-passage}]
      monster: &typed [{do: roll, table: swords/creature-type}]
      wanderer: *typed
      encounter: *swords-contents
  - id: d66
    name: d66
    revisits: true
    pressure: false
    slots:
      <<: *classic
      room: [{do: roll, table: d66/rooms}]
      door: [{do: roll, table: d66/doors}]
      beyond: *room
      monster: *ranked
      wanderer: *ranked
      encounter: [{do: roll, table: d66/extra}]

# A theme stocks two rooms in three, and the room's own source the third. d66's rooms keep their scenes, and take only
# the theme's monsters.
themes:
  - id: basic
    name: Basic Dungeon
    colour: green
    slots:
      encounter: *basic
      contents: [{do: chance, odds: [4, 6], effects: *basic, otherwise: *classic-contents}]
      stock: [{do: chance, odds: [4, 6], effects: *basic, otherwise: *swords-contents}]
      meeting: &basic-monsters [{do: roll, table: swords/basic, only: monsters}]
  - id: castle
    name: Ruined Castle
    colour: blue
    slots:
      encounter: &castle [{do: pick, inTurn: true, among: [[{do: roll, table: swords/castle}], *basic]}]
      contents: [{do: chance, odds: [4, 6], effects: *castle, otherwise: *classic-contents}]
      stock: [{do: chance, odds: [4, 6], effects: *castle, otherwise: *swords-contents}]
      meeting: [{do: pick, among: [[{do: roll, table: swords/castle, only: monsters}], *basic-monsters]}]
  - id: temple
    name: Demonic Temple
    colour: red
    slots:
      encounter: &temple [{do: pick, inTurn: true, among: [[{do: roll, table: swords/temple}], *basic]}]
      contents: [{do: chance, odds: [4, 6], effects: *temple, otherwise: *classic-contents}]
      stock: [{do: chance, odds: [4, 6], effects: *temple, otherwise: *swords-contents}]
      meeting: [{do: pick, among: [[{do: roll, table: swords/temple, only: monsters}], *basic-monsters]}]
  - id: tower
    name: Wizard's Tower
    colour: magenta
    slots:
      encounter: &tower [{do: pick, inTurn: true, among: [[{do: roll, table: swords/tower}], *basic]}]
      contents: [{do: chance, odds: [4, 6], effects: *tower, otherwise: *classic-contents}]
      stock: [{do: chance, odds: [4, 6], effects: *tower, otherwise: *swords-contents}]
      meeting: [{do: pick, among: [[{do: roll, table: swords/tower, only: monsters}], *basic-monsters]}]

procedures:
  # On 4 in 6, a room with nothing in it to decide about gets one of Swords' furnishings or puzzles.
  furnish: [{do: chance, odds: [4, 6], effects: [{do: pick, among: [[{do: roll, table: swords/special}], [{do: roll, table: swords/thing}], [{do: roll, table: swords/furniture}], [{do: roll, table: swords/debris}]]}]}]
