shared:
  - &somewhere [{do: roll, table: classic/e, reroll: [[17, 20]]}]
  - &study {do: time, minutes: 30}
  - &solved [{do: say, key: puzzle.solved}, {do: roll, table: classic/o}]
  - &delayed [{do: say, key: puzzle.failed}, {do: delay}]
  - &parted [{do: say, key: puzzle.parted}, {do: separate, who: target}]
  - &stairs {do: test, ability: int, pass: [{do: say, key: puzzle.stairs-solved}], fail: *delayed}
  - &bells {do: test, ability: cha, modifier: 3, pass: *solved, fail: *delayed}
  - &wits {do: test, ability: int, modifier: 3, pass: *solved, fail: *parted}
  - &aim {do: test, ability: dex, pass: *solved, fail: *delayed}

styles:
  - id: mixed
    name: Mixed
    pressure: true
    slots: {start: classic/a, room: classic/h, door: house/doors, contents: house/contents, monster: classic/m, encounter: classic/k, stress: swords/stress}
  - id: classic
    name: Classic
    pressure: false
    slots: {start: classic/a, room: classic/h, door: classic/d, contents: classic/k, monster: classic/m, encounter: classic/k, stress: swords/stress}

tables:
  - id: house/doors
    name: Whose door
    dice: 1d20
    architecture: true
    rows:
      - {on: [1, 10], label: Classic door, effects: [{do: roll, table: classic/d}]}
      - {on: [11, 18], label: Swords door, effects: [{do: roll, table: swords/door}]}
      - {on: [19, 20], label: Basic Dungeon barrier, effects: [{do: roll, table: house/barriers}]}

  - id: house/contents
    name: Whose contents
    dice: 1d8
    secret: true
    rows:
      - {on: [1, 7], label: Classic contents, effects: [{do: roll, table: classic/k}]}
      - {on: 8, label: Basic Dungeon obstacle, effects: [{do: roll, table: house/obstacles}]}

  - id: house/barriers
    name: Basic Dungeon barriers
    dice: 1d5
    architecture: true
    ruling: shut-doors
    rows:
      - {on: 1, label: Stuck wooden door (row 34), effects: [{do: door, kind: door, material: wood, state: stuck, beyond: *somewhere}]}
      - {on: 2, label: Locked iron door (row 35), effects: [{do: door, kind: door, material: metal, state: locked, beyond: *somewhere}]}
      - {on: 3, label: Locked stone door (row 37), effects: [{do: door, kind: door, material: stone, state: locked, beyond: *somewhere}]}
      - {on: 4, label: Metal bars (row 38), effects: [{do: door, kind: bars, material: metal, state: stuck, beyond: *somewhere}]}
      - {on: 5, label: Iron portcullis (row 39), effects: [{do: door, kind: gate, material: metal, state: stuck, beyond: *somewhere}]}

  - id: house/obstacles
    name: Basic Dungeon obstacles
    dice: 1d10
    ruling: puzzles
    rows:
      - on: [1, 2]
        label: Endless staircase (row 18)
        effects:
          - do: choose
            prompt: puzzle.stairs
            options:
              - {id: try, label: Reason it out on the move, effects: [{<<: *stairs, modifier: 3}]}
              - {id: study, label: Chalk and count every step, effects: [*study, *stairs]}
      - on: [3, 4]
        label: Bells and chimes (row 21)
        effects:
          - do: choose
            prompt: puzzle.bells
            options:
              - {id: try, label: Play the tune by ear, effects: [*bells]}
              - {id: study, label: Sound each bell first, effects: [*study, {<<: *bells, modifier: 0}]}
      - on: [5, 6]
        label: Target puzzle (row 32)
        effects:
          - do: choose
            prompt: puzzle.targets
            options:
              - {id: try, label: Guess the order and shoot, effects: [{do: test, ability: int, pass: [*aim], fail: *delayed}]}
              - {id: study, label: Puzzle out the order first, effects: [*study, {do: test, ability: int, modifier: -3, pass: [*aim], fail: *delayed}]}
      - on: 7
        label: Teleporter (row 69)
        effects: [{do: trap, id: teleporter, name: teleporter, effects: [{do: separate, who: half}]}]
      - on: 8
        label: Narrow shaft (row 70)
        effects: [{do: trap, id: shaft, name: narrow shaft, effects: [{do: separate, who: target}]}]
      - on: 9
        label: Game board (row 74)
        effects:
          - do: choose
            prompt: puzzle.board
            options:
              - {id: try, label: Make the bold move, effects: [*wits]}
              - {id: study, label: Play the game out in chalk first, effects: [*study, {<<: *wits, modifier: 0}]}
      - on: 10
        label: Levers and revolving wall (row 90)
        effects:
          - do: choose
            prompt: puzzle.levers
            options:
              - {id: try, label: Pull the likeliest lever, effects: [*wits]}
              - {id: study, label: Trace the linkage first, effects: [*study, {<<: *wits, modifier: 0}]}
