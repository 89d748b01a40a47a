# Tables A to J: the shape of the dungeon. One square is 10 ft.
shared:
  - &corridor [{do: corridor, length: 2}, {do: roll, table: classic/b}]
  - &passage [{do: door, kind: passage, state: open, beyond: *corridor}]
  - &onward {do: exit, walls: [ahead], door: *passage}
  - &door [{do: roll, table: "@door"}]
  - &beyond [{do: roll, table: "@beyond"}]
  - &secret [{do: door, kind: door, material: stone, state: closed, secret: true, beyond: [{do: roll, table: classic/e, reroll: [[17, 20]]}]}]
  - &exits {do: roll, table: classic/i}
  - &contents {do: roll, table: "@contents"}
  - &ways
    do: if
    when: as-printed
    effects: [{do: exit, walls: [ahead], door: [{do: door, kind: door, material: wood, state: closed, beyond: *beyond}]}]
    otherwise: [{do: exit, walls: [left, ahead, right], door: *door}]

procedures:
  classic-corridor: *corridor
  secret-door: [{do: exit, walls: [any], door: [{do: door, kind: door, material: stone, state: closed, secret: true, beyond: [{do: roll, table: "@room"}]}]}]

tables:
  - id: classic/a
    name: Starting area
    dice: 1d4
    ruling: starting-area
    architecture: true
    rows:
      - {on: 1, label: Cave opening, effects: [{do: shape, form: cave, size: [3, 3]}, *ways, {do: say, key: start.cave}]}
      - {on: 2, label: Small room, effects: [{do: shape, form: room, size: [2, 2]}, *ways, {do: say, key: start.small}]}
      - {on: 3, label: Large room, effects: [{do: shape, form: room, size: [3, 4]}, *ways, {do: say, key: start.large}]}
      - {on: 4, label: Ruins entrance, effects: [{do: shape, form: room, size: [2, 3]}, *ways, {do: say, key: start.ruins}]}

  - id: classic/b
    name: Corridors
    dice: 1d20
    architecture: true
    rows:
      - {on: [1, 4], label: Straight on for 40 ft, effects: [{do: corridor, length: 4}, {do: roll, table: classic/b}]}
      - {on: [5, 6], label: Door, effects: [{do: roll, table: classic/c}]}
      - {on: [7, 8], label: Dead end, effects: [{do: roll, table: classic/f}]}
      - {on: [9, 13], label: Side passage, effects: [{do: roll, table: classic/g}]}
      - on: [14, 17]
        label: Room
        effects: [{do: exit, walls: [ahead], door: [{do: door, kind: opening, state: open, beyond: [{do: roll, table: "@room"}]}]}]
      - {on: [18, 19], label: Trick or trap, ruling: corridor-goes-on, effects: [{do: roll, table: classic/l}, *onward]}
      - {on: 20, label: Wandering monster, ruling: corridor-goes-on, effects: [{do: roll, table: "@wanderer"}, *onward]}

  - id: classic/c
    name: Corridor doors
    dice: 1d20
    architecture: true
    rows:
      - {on: [1, 6], label: Door on the left, effects: [{do: exit, walls: [left], door: *door}, *onward]}
      - {on: [7, 12], label: Door on the right, effects: [{do: exit, walls: [right], door: *door}, *onward]}
      - {on: [13, 20], label: Door ahead, effects: [{do: exit, walls: [ahead], door: *door}]}

  - id: classic/d
    name: Door type
    dice: 1d20
    architecture: true
    rows:
      - {on: [1, 6], label: Wooden door, effects: [{do: door, kind: door, material: wood, state: closed, beyond: *beyond}]}
      - {on: [7, 10], label: "Wooden door, locked", effects: [{do: door, kind: door, material: wood, state: locked, beyond: *beyond}]}
      - {on: [11, 16], label: Opening in wall, ruling: opening, effects: [{do: door, kind: opening, state: open, beyond: *corridor}]}
      - {on: [17, 18], label: Metal door, effects: [{do: door, kind: door, material: metal, state: closed, beyond: *beyond}]}
      - {on: [19, 20], label: "Metal door, locked", effects: [{do: door, kind: door, material: metal, state: locked, beyond: *beyond}]}

  - id: classic/e
    name: Beyond the door
    dice: 1d20
    architecture: true
    rows:
      - {on: [1, 8], label: Passage, effects: *corridor}
      - {on: [9, 16], label: Room, effects: [{do: roll, table: "@room"}]}
      # A row that draws no shape leaves a blank wall behind the door.
      - {on: [17, 18], label: False door}
      - {on: [19, 20], label: Trapped false door, ruling: false-door-trap, effects: [{do: roll, table: classic/l, reroll: [[1, 5], [20, 20]]}]}

  - id: classic/f
    name: Secret doors
    dice: 1d20
    secret: true
    architecture: true
    ruling: secret-doors
    rows:
      - {on: [1, 3], label: Secret door on the left, effects: [{do: exit, walls: [left], door: *secret}]}
      - {on: [4, 6], label: Secret door on the right, effects: [{do: exit, walls: [right], door: *secret}]}
      - {on: [7, 9], label: Secret door ahead, effects: [{do: exit, walls: [ahead], door: *secret}]}
      - {on: [10, 20], label: No secret door}

  - id: classic/g
    name: Side passages
    dice: 1d20
    architecture: true
    rows:
      - {on: [1, 5], label: Branch to the left, effects: [{do: exit, walls: [left, ahead], door: *passage}]}
      - {on: [6, 10], label: Branch to the right, effects: [{do: exit, walls: [right, ahead], door: *passage}]}
      - {on: [11, 15], label: T-junction, effects: [{do: exit, walls: [left, right], door: *passage}]}
      - {on: [16, 20], label: Crossroads, effects: [{do: exit, walls: [left, ahead, right], door: *passage}]}

  - id: classic/h
    name: Rooms
    dice: 1d20
    architecture: true
    rows:
      - {on: [1, 2], label: "10 x 10 ft, no exits", ruling: dead-ends, effects: [{do: shape, form: room, size: [1, 1]}, {do: dead-end}, *contents]}
      - {on: [3, 4], label: 20 x 20 ft, effects: [{do: shape, form: room, size: [2, 2]}, *exits, *contents]}
      - {on: [5, 6], label: 30 x 30 ft, effects: [{do: shape, form: room, size: [3, 3]}, *exits, *contents]}
      - {on: [7, 8], label: 40 x 40 ft, effects: [{do: shape, form: room, size: [4, 4]}, *exits, *contents]}
      - {on: [9, 10], label: 10 x 20 ft, effects: [{do: shape, form: room, size: [1, 2]}, *exits, *contents]}
      - {on: [11, 12], label: 20 x 30 ft, effects: [{do: shape, form: room, size: [2, 3]}, *exits, *contents]}
      - {on: [13, 14], label: 20 x 40 ft, effects: [{do: shape, form: room, size: [2, 4]}, *exits, *contents]}
      - {on: [15, 16], label: 30 x 40 ft, effects: [{do: shape, form: room, size: [3, 4]}, *exits, *contents]}
      - {on: [17, 18], label: 10 x 30 ft, effects: [{do: shape, form: room, size: [1, 3]}, *exits, *contents]}
      - {on: [19, 20], label: 30 x 50 ft, effects: [{do: shape, form: room, size: [3, 5]}, *exits, *contents]}

  - id: classic/i
    name: Room exits
    dice: 1d20
    architecture: true
    rows:
      - {on: [1, 8], label: One exit, effects: [{do: roll, table: classic/j1}]}
      - {on: [9, 13], label: Two exits, effects: [{do: roll, table: classic/j2}]}
      - {on: [14, 16], label: Three exits, effects: [{do: exit, walls: [left, ahead, right], door: *door}]}
      - {on: [17, 20], label: No exits, effects: [{do: roll, table: classic/f}]}

  - id: classic/j1
    name: Place of one exit
    dice: 1d20
    architecture: true
    rows:
      - {on: [1, 10], label: Far wall, effects: [{do: exit, walls: [ahead], door: *door}]}
      - {on: [11, 15], label: Right wall, effects: [{do: exit, walls: [right], door: *door}]}
      - {on: [16, 20], label: Left wall, effects: [{do: exit, walls: [left], door: *door}]}

  - id: classic/j2
    name: Place of two exits
    dice: 1d20
    architecture: true
    rows:
      - {on: [1, 10], label: Left and right walls, effects: [{do: exit, walls: [left, right], door: *door}]}
      - {on: [11, 15], label: Right and far walls, effects: [{do: exit, walls: [right, ahead], door: *door}]}
      - {on: [16, 20], label: Left and far walls, effects: [{do: exit, walls: [left, ahead], door: *door}]}
