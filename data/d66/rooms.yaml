# The 36 rooms and their doors. Each room gives its shape, its name, its exits and then its contents.
shared:
  - &small {do: shape, form: room, size: [2, 2]}
  - &standard {do: shape, form: room, size: [3, 3]}
  - &large
    do: pick
    among: [[{do: shape, form: room, size: [4, 4]}], [{do: shape, form: room, size: [4, 5]}], [{do: shape, form: room, size: [5, 5]}]]
  - &long
    do: pick
    among: [[{do: shape, form: room, size: [2, 4]}], [{do: shape, form: room, size: [2, 5]}], [{do: shape, form: room, size: [2, 6]}]]
  - &any-door {do: roll, table: "@door"}
  - &onward [{do: roll, table: "@passage"}]
  - &beyond [{do: roll, table: "@beyond"}]
  - &door {do: exit, walls: [any], door: [*any-door], beyond: *onward}
  - &passage {do: exit, walls: [any], door: [{do: door, kind: passage, state: open, beyond: *onward}]}
  - &d4-1 {do: repeat, times: 1d4-1, effects: [*door]}
  - &d4-2 {do: repeat, times: 1d4-2, effects: [*door]}
  - &d4-3 {do: repeat, times: 1d4-3, effects: [*door]}
  - &meeting {do: roll, table: "@meeting"}
  - &meeting-50 {do: chance, odds: [3, 6], effects: [*meeting]}
  - &meeting-25 {do: chance, odds: [1, 4], effects: [*meeting]}
  - &treasure {do: roll, table: classic/o}
  - &hazard {do: roll, table: classic/l, reroll: [[1, 5], [20, 20]]}
  - &feature {do: roll, table: swords/thing}
  - &extra {do: roll, table: d66/extra}
  - &extra-33 {do: chance, odds: [2, 6], effects: [*extra]}
  - &mushrooms {do: roll, table: d66/mushrooms}
  - &study {do: roll, table: d66/study}
  - &wooden {do: door, kind: door, material: wood, state: closed, beyond: *beyond}
  - &dead-end {do: dead-end}
  - &lift-bar {do: say, key: d66.bar-lifted}

tables:
  - id: d66/rooms
    name: Rooms
    dice: d66
    architecture: true
    ruling: d66-rooms
    rows:
      - on: 11
        label: Large tomb
        ruling: d66-undead
        effects: [*large, {do: place, name: Great Tomb, key: place.d66.11}, *d4-1, {do: run, id: d66-undead-host}, *treasure]
      - on: 12
        label: Well-lit chamber
        ruling: d66-encounters
        effects: [*large, {do: place, name: Brazier Chamber, key: place.d66.12, lit: true}, *d4-1, *meeting, *treasure]
      - on: 13
        label: Pit room
        ruling: d66-pit
        effects: [*small, {do: place, name: Pit Room, key: place.d66.13}, *d4-3, {do: roll, table: d66/pit}, *meeting-50]
      - on: 14
        label: Large room with a feature
        ruling: d66-encounters
        effects: [*large, {do: place, name: Vaulted Chamber, key: place.d66.14}, *d4-1, *feature, *meeting]
      - on: 15
        label: Stair landing
        effects: [*standard, {do: place, name: Stair Landing, key: place.d66.15}, *d4-2, {do: roll, table: d66/stairs}, *meeting-50]
      - on: 16
        label: Wizard's study
        effects: [*standard, {do: place, name: Wizard's Study, key: place.d66.16}, *d4-3, *study, *meeting-50]
      - on: 21
        label: Shrine
        effects: [*standard, {do: place, name: Prayer Room, key: place.d66.21}, *d4-3, *study, *meeting-50]
      - on: 22
        label: Chamber of the dead
        ruling: d66-bodies
        effects:
          - *standard
          - {do: place, name: Dead Room, key: place.d66.22}
          - *d4-2
          - do: feature
            id: d66-bodies
            name: Bodies
            glyph: ";"
            options:
              - {id: search, label: Search the bodies, effects: [{do: time, minutes: 10}, {do: roll, table: d66/bodies}]}
              - {id: honour, label: Lay the bodies out decently, effects: [{do: time, minutes: 30}, {do: say, key: d66.bodies-honoured}, {do: xp, amount: 20}]}
      - on: 23
        label: Storeroom
        effects: [*standard, {do: place, name: Junk Store, key: place.d66.23}, *d4-2, {do: chance, odds: [1, 4], effects: [*treasure]}, *meeting-25]
      - on: 24
        label: Hall
        effects: [*standard, {do: place, name: Passage Hall, key: place.d66.24, hall: true}, {do: repeat, times: 1d3, effects: [*passage]}, *meeting-50]
      - on: 25
        label: Square chamber
        ruling: d66-misprints
        effects: [*standard, {do: place, name: Square Chamber, key: place.d66.25}, *d4-2, *feature, *meeting-50]
      - on: 26
        label: Monster lair
        ruling: d66-lairs
        effects:
          - *large
          - {do: place, name: Great Den, key: place.d66.26}
          - *d4-1
          - {do: encounter, most: true}
          - *treasure
          - *treasure
          - {do: chance, odds: [1, 4], effects: [{do: roll, table: classic/s}]}
      - on: 31
        label: Small bedroom
        ruling: d66-bedroom
        effects:
          - *small
          - {do: place, name: Bedroom, key: place.d66.31}
          - *dead-end
          - {do: chance, odds: [1, 4], effects: [{do: encounter, surprised: true}]}
          - {do: chance, odds: [3, 6], effects: [*treasure]}
      - on: 32
        label: Torture chamber
        ruling: d66-torturers
        effects:
          - *standard
          - {do: place, name: Torture Chamber, key: place.d66.32}
          - *dead-end
          - {do: run, id: d66-captive}
          - {do: chance, odds: [1, 2], effects: [{do: run, id: d66-second-captive}]}
          - do: pick
            among:
              - [{do: encounter, monster: classic/goblin, count: 1d4}]
              - [{do: encounter, monster: classic/orc, count: 1d4}]
              - [{do: encounter, monster: classic/gnoll, count: 1d4}]
              - [{do: encounter, monster: classic/bugbear, count: 1d4}]
      - on: 33
        label: Caved-in room
        effects:
          - {do: pick, among: [[*standard], [{do: shape, form: notched, size: [3, 3]}]]}
          - {do: place, name: Fallen Room, key: place.d66.33}
          - *d4-3
          - *meeting-25
      - on: 34
        label: Fungus chamber
        effects: [*large, {do: place, name: Fungus Chamber, key: place.d66.34}, *d4-1, *mushrooms, *extra-33]
      - on: 35
        label: Treasure hoard
        ruling: d66-lairs
        effects: [*small, {do: place, name: Strongroom, key: place.d66.35}, *dead-end, {do: encounter, deeper: 1}, {do: repeat, times: 1d4, effects: [*treasure]}]
      - on: 36
        label: Room with a trapped door
        effects: [*standard, {do: place, name: Anteroom, key: place.d66.36}, {<<: *door, door: [*any-door, {<<: *hazard, notice: [1, 6]}]}]
      - on: 41
        label: Large hall of bones
        effects: [*large, {do: place, name: Hall of Bones, key: place.d66.41, hall: true}, {do: repeat, times: 1d4-1, effects: [*passage]}, *extra]
      - on: 42
        label: Long chamber
        effects: [*long, {do: place, name: Long Chamber, key: place.d66.42}, *d4-3, *feature, *extra]
      - on: 43
        label: Small tomb
        ruling: d66-undead
        effects: [*small, {do: place, name: Small Tomb, key: place.d66.43}, *d4-2, {do: run, id: d66-undead-few}]
      - on: 44
        label: Room with niches
        effects: [*standard, {do: place, name: Room of Niches, key: place.d66.44}, *d4-2, *feature, *meeting]
      - on: 45
        label: Guardroom
        ruling: d66-exits
        effects: [*standard, {do: place, name: Guardroom, key: place.d66.45}, {<<: *door, walls: [left, ahead, right]}, *meeting]
      - on: 46
        label: Large empty room
        effects: [*large, {do: place, name: Echoing Room, key: place.d66.46}, *d4-1]
      - on: 51
        label: Treasure and trap
        effects: [*small, {do: place, name: Counting Room, key: place.d66.51}, *d4-3, *hazard, *treasure]
      - on: 52
        label: Narrow passage
        ruling: d66-no-room
        effects: [{do: corridor, length: 2, width: "5"}, {do: roll, table: classic/b}]
      - on: 53
        label: Small empty room
        effects: [*small, {do: place, name: Bare Room, key: place.d66.53}, *d4-3]
      - on: 54
        label: Cupboard
        ruling: d66-exits
        effects: [{do: shape, form: room, size: [1, 1]}, {do: place, name: Cupboard, key: place.d66.54}, {do: roll, table: d66/cupboard}]
      - on: 55
        label: Standard chamber
        effects: [*standard, {do: place, name: Plastered Chamber, key: place.d66.55}, *d4-2, *extra]
      - on: 56
        label: Small lair
        effects:
          - *small
          - {do: place, name: Midden, key: place.d66.56}
          - {do: repeat, times: 1d4-3, effects: [{do: exit, walls: [any], door: [{do: door, kind: opening, state: open, name: broken door, beyond: *onward}]}]}
          - *extra
      - on: 61
        label: Small mushroom hall
        effects: [*small, {do: place, name: Mushroom Hall, key: place.d66.61, hall: true}, {do: repeat, times: 1d3, effects: [*passage]}, *mushrooms, *extra-33]
      - on: 62
        label: L-shaped room
        effects:
          - {do: pick, among: [[{do: shape, form: l, size: [3, 3]}], [{do: shape, form: l, size: [3, 4]}], [{do: shape, form: l, size: [4, 4]}]]}
          - {do: place, name: Crooked Room, key: place.d66.62}
          - *d4-2
          - *extra
      - on: 63
        label: Small cell
        effects: [*small, {do: place, name: Barred Cell, key: place.d66.63}, *dead-end, {do: way-in, name: barred cell door, key: d66.bar-lifted}, {do: roll, table: d66/cell}]
      - on: 64
        label: Rectangular room
        effects:
          - {do: pick, among: [[{do: shape, form: room, size: [2, 3]}], [{do: shape, form: room, size: [3, 4]}]]}
          - {do: place, name: Mess Room, key: place.d66.64}
          - *d4-2
          - *meeting
      - on: 65
        label: Large hall
        ruling: d66-encounters
        effects: [*large, {do: place, name: Great Hall, key: place.d66.65, hall: true}, {do: repeat, times: 1d4, effects: [*passage]}, *meeting, *extra]
      - on: 66
        label: Large temple
        ruling: d66-exits
        effects:
          - {do: pick, among: [[{do: shape, form: columned, size: [5, 5]}], [{do: shape, form: columned, size: [4, 5]}]]}
          - {do: place, name: Pillared Temple, key: place.d66.66}
          - *d4-1
          - do: feature
            id: d66-altar
            name: Altar
            glyph: _
            options:
              - {id: offer, label: Leave a meal on the altar, effects: [{do: take, what: ration}, {do: say, key: d66.offering}, {do: condition, id: lucky}]}
          - {do: roll, table: d66/temple}

  - id: d66/doors
    name: Doors in rooms
    dice: 1d10
    architecture: true
    ruling: d66-doors
    rows:
      - {on: [1, 3], label: Simple door, effects: [*wooden]}
      - on: [4, 6]
        label: Barred door
        effects:
          - do: chance
            odds: [4, 6]
            effects: [{<<: *wooden, name: barred door}, *lift-bar]
            otherwise: [{<<: *wooden, name: barred door, state: locked, pickBonus: 2}]
      - {on: [7, 8], label: "Reinforced door, locked", effects: [{<<: *wooden, name: ironbound door, state: locked, reinforced: true}]}
      - {on: 9, label: Double doors, effects: [{<<: *wooden, name: double door}]}
      - on: 10
        label: "Strong double doors, barred"
        ruling: d66-barred
        effects:
          - do: chance
            odds: [4, 6]
            effects: [{<<: *wooden, name: great door}, *lift-bar]
            otherwise: [{<<: *wooden, name: great door, state: barred}]

rulings:
  d66-rooms: Small is 2 squares a side, standard 3 and large 4 or 5, and a door count below 0 is none. The tables that the rooms call for but lack are borrowed from Classic, Swords and OED.
  d66-encounters: An encounter is certain unless a chance is given. Two in one room are allies, at half numbers each.
  d66-misprints: A stray line after this room describes an empty one. It has no number, so it is ignored.
  d66-lairs: A lair has the most monsters that the dice allow, two treasures and d4-1 doors. A hoard has d4 treasures, and guards from one depth further down.
  d66-bedroom: The bedroom has no other doors. Anyone in it is out of armour, and the party gets a free round.
  d66-torturers: The torturers are d4 of one kind, chosen evenly, and the room has no other doors.
  d66-exits: The guardroom's four doors include the way in. The temple has d4-1 others and the cupboard none.
  d66-no-room: This is no room, so it has no contents. It goes on as a corridor in single file.
  d66-doors: Doors are rolled on a d10, and a bar is on the party's side 4 times in 6. Double doors are unlocked, and 10% on a lock is 2 points.
  d66-barred: Strong doors barred from the far side open only from there, so the way to the goal never needs them.
