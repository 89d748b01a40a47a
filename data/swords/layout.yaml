# Rooms, exits, doors and passages. A room's "spaces" are 5 ft and a passage's are feet.
shared:
  - &beyond [{do: roll, table: "@beyond"}]
  - &room [{do: roll, table: "@room"}]
  - &door [{do: roll, table: "@door"}]
  - &closed {do: door, kind: door, material: wood, state: closed, beyond: *beyond}
  - &locked [{do: door, kind: door, material: wood, state: locked, beyond: *beyond}]
  - &stuck
    - do: pick
      among:
        - [{do: door, kind: door, material: wood, state: stuck, beyond: *beyond}]
        - [{do: door, kind: door, name: barred door, material: wood, state: stuck, beyond: *beyond}]
        - [{do: door, kind: gate, material: metal, state: stuck, beyond: *room}]
  - &trapped [*closed, {do: roll, table: swords/trap}]
  - &concealed [{do: door, kind: door, material: stone, state: concealed, beyond: *room}]
  - &ajar [{do: door, kind: door, material: wood, state: open, beyond: *room}]
  - &doorless [{do: door, kind: opening, state: open, beyond: *room}]
  - &exit {do: roll, table: swords/exit-type}
  - &end {do: exit, walls: [ahead], door: *door, beyond: *room}
  - &branch [{do: door, kind: passage, state: open, beyond: [{do: roll, table: "@passage"}]}]
  - &maze
    - {do: corridor, course: maze}
    - {do: exit, walls: [ahead], door: *door, beyond: *room}
    - {do: say, key: passage.maze}
    - {do: test, ability: int, pass: [{do: say, key: passage.maze-solved}], fail: [{do: say, key: passage.maze-lost}, {do: time, minutes: 30}]}

procedures:
  swords-room: [{do: roll, table: swords/room-size}, {do: roll, table: swords/room-shape}, {do: roll, table: swords/exits}, {do: roll, table: "@stock"}]
  swords-passage: [{do: roll, table: swords/length}, {do: roll, table: swords/width}, {do: roll, table: swords/passage}]

tables:
  - id: swords/room-size
    name: Room size
    dice: 1d6
    architecture: true
    ruling: spaces
    rows:
      - {on: [1, 2], label: Small, effects: [{do: shape, size: [3, 3]}]}
      - {on: [3, 4], label: Medium, effects: [{do: shape, size: [5, 5]}]}
      - {on: [5, 6], label: Large, effects: [{do: shape, size: [8, 8]}]}

  - id: swords/room-shape
    name: Room shape
    dice: 1d6
    architecture: true
    rows:
      - {on: [1, 2], label: Square, effects: [{do: shape, form: room}]}
      - {on: [3, 4], label: Rectangular, effects: [{do: shape, form: rectangle}]}
      - {on: [5, 6], label: Irregular, effects: [{do: roll, table: swords/irregular-shape}]}

  - id: swords/irregular-shape
    name: Irregular room shape
    dice: 1d12
    architecture: true
    ruling: shapes
    rows:
      - {on: [1, 2], label: T shape, effects: [{do: shape, form: t}]}
      - {on: [3, 4], label: Cross shape, effects: [{do: shape, form: cross}]}
      - {on: [5, 6], label: L shape, effects: [{do: shape, form: l}]}
      - {on: [7, 8], label: Missing corner, effects: [{do: shape, form: notched}]}
      - {on: 9, label: U shape, effects: [{do: shape, form: u}]}
      - {on: 10, label: Z shape, effects: [{do: shape, form: z}]}
      - {on: [11, 12], label: Unusual shape, effects: [{do: roll, table: swords/unusual-shape}]}

  - id: swords/unusual-shape
    name: Unusual room shape
    dice: 1d12
    architecture: true
    ruling: shapes
    rows:
      - {on: 1, label: Circle, effects: [{do: shape, form: circle}]}
      - {on: 2, label: Oval, effects: [{do: shape, form: oval}]}
      - {on: 3, label: Trapezoidal, effects: [{do: shape, form: trapezoid}]}
      - {on: 4, label: H shape, effects: [{do: shape, form: h}]}
      - {on: [5, 6], label: Curved extension, effects: [{do: shape, form: curved}]}
      - {on: 7, label: Triangular, effects: [{do: shape, form: triangle}]}
      - {on: 8, label: Hexagon, effects: [{do: shape, form: hexagon}]}
      - {on: 9, label: Pentagon, effects: [{do: shape, form: pentagon}]}
      - {on: 10, label: Octagon, effects: [{do: shape, form: octagon}]}
      - {on: [11, 12], label: Angular extension, effects: [{do: shape, form: angular}]}

  - id: swords/exits
    name: Number of exits
    dice: 1d6
    architecture: true
    rows:
      - {on: 1, label: One, effects: [*exit]}
      - {on: 2, label: Two, effects: [*exit, *exit]}
      - {on: 3, label: Three, effects: [*exit, *exit, *exit]}
      - {on: 4, label: "Secret door, and roll again", effects: [{do: run, id: secret-door}, {do: roll, table: swords/exits}]}
      - {on: 5, label: None}
      - {on: 6, label: None}

  - id: swords/exit-type
    name: Exit type
    dice: 1d8
    architecture: true
    rows:
      - {on: [1, 2], label: Adjacent room, effects: [{do: exit, walls: [any], door: *door, beyond: *room}]}
      - {on: [3, 8], label: Passageway, effects: [{do: exit, walls: [any], door: *door, beyond: [{do: roll, table: "@passage"}]}]}

  - id: swords/door
    name: Door encounter
    dice: 1d20
    architecture: true
    rows:
      - {on: 1, label: Locked, effects: *locked}
      - {on: 2, label: Locked, effects: *locked}
      - {on: 3, label: "Stuck, barred or gate", effects: *stuck}
      - {on: 4, label: "Stuck, barred or gate", effects: *stuck}
      - {on: 5, label: Trapped, effects: *trapped}
      - {on: 6, label: Trapped, effects: *trapped}
      - {on: 7, label: Magically sealed, ruling: sealed-doors, effects: [{do: door, kind: door, material: stone, state: sealed, beyond: *room}]}
      - {on: 8, label: Guardian creature, ruling: door-guardians, effects: [*closed, {do: say, key: door.guardian}, {do: roll, table: "@wanderer"}]}
      - {on: 9, label: Concealed, ruling: concealed-doors, effects: *concealed}
      - {on: 10, label: Concealed, ruling: concealed-doors, effects: *concealed}
      - {on: 11, label: Open door, effects: *ajar}
      - {on: 12, label: Open door, effects: *ajar}
      - {on: 13, label: No door, effects: *doorless}
      - {on: 14, label: No door, effects: *doorless}
      - {on: 15, label: Magic mouth, effects: [*closed, {do: say, key: door.mouth}, {do: boon, id: trap-sense}]}
      - {on: [16, 20], label: Closed door, effects: [*closed]}

  - id: swords/length
    name: Length of passageway or shaft
    dice: 1d6
    architecture: true
    ruling: spaces
    rows:
      - {on: [1, 2], label: Short, effects: [{do: corridor, feet: 1d6x10}]}
      - {on: [3, 4], label: Medium, effects: [{do: corridor, feet: 3d6x10}]}
      - {on: [5, 6], label: Long, effects: [{do: corridor, feet: 6d6x10}]}

  - id: swords/width
    name: Width of passageway or shaft
    dice: 1d8
    architecture: true
    ruling: widths
    rows:
      - {on: 1, label: 1d4 ft, effects: [{do: corridor, width: 1d4}]}
      - {on: 2, label: 5 ft, effects: [{do: corridor, width: "5"}]}
      - {on: [3, 6], label: 10 ft, effects: [{do: corridor, width: "10"}]}
      - {on: 7, label: 15 ft, effects: [{do: corridor, width: "15"}]}
      - {on: 8, label: 20 ft, effects: [{do: corridor, width: "20"}]}

  - id: swords/passage
    name: Passageway
    dice: 1d20
    architecture: true
    ruling: passages
    rows:
      - {on: 1, label: Narrows, effects: [{do: corridor, width: "3"}, *end]}
      - on: 2
        label: Short ceiling
        ruling: passage-features
        effects:
          - do: feature
            id: passage-low-roof
            name: Low roof
            glyph: "!"
            options:
              - id: read
                label: Read the masons' marks on the roof
                effects:
                  - {do: time, minutes: 10}
                  - {do: test, ability: int, pass: [{do: say, key: passage.low.read}, {do: boon, id: secret-sense}], fail: [{do: say, key: passage.low.cracked}, {do: damage, dice: "1", tags: [blunt]}]}
              - id: rest
                label: Rest where nothing tall can come
                effects:
                  - {do: time, minutes: 30}
                  - {do: say, key: passage.low.rested}
                  - {do: remove, markers: 1}
          - {do: say, key: passage.low}
          - *end
      - {on: 3, label: Debris, effects: [{do: roll, table: swords/debris}, *end]}
      - {on: 4, label: Trap, effects: [*end, {do: run, id: swords-trap}]}
      - {on: 5, label: Stairs, effects: [{do: stairs, to: down}, *end]}
      - on: 6
        label: Slope
        ruling: passage-features
        effects:
          - do: feature
            id: passage-slope
            name: Steep slope
            glyph: "!"
            options:
              - id: roll
                label: Roll a stone down the slope
                effects:
                  - {do: say, key: passage.slope.rolled}
                  - {do: boon, id: trap-sense}
                  - {do: wanderers}
              - id: comb
                label: Comb the foot of the slope
                effects:
                  - {do: time, minutes: 10}
                  - {do: test, ability: dex, pass: [{do: say, key: passage.slope.found}, {do: give, item: torch, count: 1d2}], fail: [{do: say, key: passage.slope.slid}, {do: damage, dice: 1d2, tags: [fall]}]}
          - {do: say, key: passage.slope}
          - *end
      - on: 7
        label: Y split
        effects:
          - {do: say, key: passage.y}
          - {do: exit, walls: [left], door: *branch, beyond: [{do: corridor, veers: right}, {do: roll, table: "@passage"}]}
          - {do: exit, walls: [right], door: *branch, beyond: [{do: corridor, veers: left}, {do: roll, table: "@passage"}]}
      - {on: 8, label: Intersection, effects: [{do: exit, walls: [left, ahead, right], door: *branch}]}
      - {on: 9, label: Creature, effects: [{do: roll, table: swords/creature-type}, *end]}
      - on: 10
        label: Shaft
        ruling: shafts
        effects:
          - {do: roll, table: swords/shaft-direction}
          - {do: roll, table: swords/length}
          - {do: roll, table: swords/width}
          - {do: roll, table: swords/shaft-end}
          - *end
      - {on: 11, label: Sharp turn, effects: [{do: pick, among: [[{do: corridor, turns: [left]}], [{do: corridor, turns: [right]}]]}, *end]}
      - {on: 12, label: Becomes a maze, effects: [{do: exit, walls: [ahead], door: [{do: door, kind: passage, state: open, beyond: *maze}]}]}
      - {on: 13, label: Curved, effects: [{do: corridor, course: curved}, *end]}
      - {on: 14, label: Side door, effects: [*end, {do: pick, among: [[{<<: *end, walls: [left]}], [{<<: *end, walls: [right]}]]}]}
      - {on: 15, label: T split, effects: [{do: exit, walls: [left, right], door: *branch}]}
      - {on: 16, label: Left then right, effects: [{do: corridor, turns: [left, right]}, *end]}
      - {on: 17, label: Right then left, effects: [{do: corridor, turns: [right, left]}, *end]}
      - {on: 18, label: Widens, effects: [{do: corridor, width: "20"}, *end]}
      - {on: 19, label: Maze, effects: *maze}
      - {on: 20, label: Nothing, effects: [*end]}

  - id: swords/shaft-direction
    name: Direction of shaft
    dice: 1d6
    architecture: true
    ruling: levels
    rows:
      - {on: [1, 2], label: Up, effects: [{do: stairs, kind: shaft, to: up, measured: true}]}
      - {on: [3, 4], label: Down, effects: [{do: stairs, kind: shaft, to: down, measured: true}]}
      - {on: [5, 6], label: Both, effects: [{do: stairs, kind: shaft, to: up, measured: true}, {do: stairs, kind: shaft, to: down, measured: true}]}

  - id: swords/shaft-end
    name: Shaft ends in
    dice: 1d6
    architecture: true
    secret: true
    rows:
      - {on: [1, 3], label: Passageway, effects: [{do: landing, in: passage}]}
      - {on: [4, 6], label: Room, effects: [{do: landing, in: room}]}

rulings:
  spaces: A room's spaces are 5 ft, and a passage's are feet. A passage stops short where it meets something.
  shapes: "The size is the shape's bounding box, and a room too small to show its shape grows."
  widths: "The printed table gives a 1 to two rows; here 1 is the narrowest and 2 is five feet. At five feet or less, the party goes in single file. Fifteen feet is one square and two by turns."
  passages: A passage that does not fork ends at a door into a room. A maze takes an Intelligence check, or half an hour.
  shafts: "A shaft joins one level to the next, however long it is. Each {shafts.stage} ft takes {time.task} minutes to climb, or twice that at five feet wide or less."
  door-guardians: "The guardian is rolled as wanderers are, and always attacks whoever opens the door."
  passage-features: "A low roof and a slope have no printed effect. What can be tried at each is the DM's own."

prose:
  passage.low:
    - "The roof comes down until {leader} is walking like a question mark."
    - "The ceiling drops to shoulder height, polished by a long history of heads."
    - "You go bent double here, with the torch cooking your ear."
  passage.slope:
    - "The floor tilts. A dropped crumb sets off ahead of you."
    - "The way climbs, just enough for your calves to mention it."
    - "Water runs down a groove in the floor, showing which way is down."
  passage.y:
    - "The passage parts round a prow of rock, like a stream."
    - "One tunnel becomes two, at an angle that favours neither."
  passage.maze:
    - "The passage frays into a maze, and every turning smells the same."
    - "Turning follows turning. Somebody built this to be got lost in."
  passage.maze-solved:
    - "{who} keeps one hand on the wall and has the pattern at once."
    - "{who} counts the turnings under breath, and is right."
  passage.maze-lost:
    - "{who} is sure of the way, for half an hour."
    - "You meet your own footprints twice. It costs half an hour."
  feature.passage-low-roof: ["Ahead the roof dips, and the masons have scribbled on it.", "The roof sags low enough to read."]
  feature.passage-slope: ["Whatever was ever dropped on this slope has gone to the bottom of it.", "The slope is steep enough to bowl on."]
  passage.low.read: ["{who} learns the mark that means a hinge: +2 to your next search."]
  passage.low.cracked: ["{who} has an idea, and stands up to announce it."]
  passage.low.rested: ["It is like hiding under the table as a child, and works as well."]
  passage.slope.rolled: ["The stone bounds off, and {who} learns how hollow paving sounds: +2 to notice the next trap."]
  passage.slope.found: ["{who} edges down, and finds what rolled away from somebody in the dark."]
  passage.slope.slid: ["{who} reaches the bottom sooner than planned, and finds only the bottom."]
