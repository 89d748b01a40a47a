shared:
  - &beyond [{do: roll, table: classic/e}]
  - &somewhere [{do: roll, table: classic/e, reroll: [[17, 20]]}]
  - &closed {do: door, kind: door, material: wood, state: closed, beyond: *beyond}
  - &locked [{do: door, kind: door, material: wood, state: locked, beyond: *beyond}]
  - &stuck
    - do: chance
      odds: [1, 3]
      effects: [{do: door, kind: gate, material: metal, state: stuck, beyond: *somewhere}]
      otherwise: [{do: door, kind: door, material: wood, state: stuck, beyond: *beyond}]
  - &trapped [*closed, {do: roll, table: classic/l, reroll: [[1, 5], [20, 20]]}]
  - &concealed [{do: door, kind: door, material: stone, state: concealed, beyond: *somewhere}]
  - &ajar [{do: door, kind: door, material: wood, state: open, beyond: *somewhere}]
  - &doorless [{do: door, kind: opening, state: open, beyond: [{do: roll, table: "@room"}]}]

tables:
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
      - {on: 7, label: Magically sealed, ruling: sealed-doors, effects: [{do: door, kind: door, material: stone, state: sealed, beyond: [{do: roll, table: "@room"}]}]}
      - {on: 8, label: Guardian creature, effects: [*closed, {do: say, key: door.guardian}, {do: roll, table: "@monster"}]}
      - {on: 9, label: Concealed, ruling: concealed-doors, effects: *concealed}
      - {on: 10, label: Concealed, ruling: concealed-doors, effects: *concealed}
      - {on: 11, label: Open door, effects: *ajar}
      - {on: 12, label: Open door, effects: *ajar}
      - {on: 13, label: No door, effects: *doorless}
      - {on: 14, label: No door, effects: *doorless}
      - {on: 15, label: Magic mouth, effects: [*closed, {do: say, key: door.mouth}, {do: boon, id: trap-sense}]}
      - {on: [16, 20], label: Closed door, effects: [*closed]}

  - id: swords/stress
    name: Stress
    dice: 1d8
    ruling: stress
    rows:
      - {on: 1, label: Exhaustion marker, effects: [{do: adjust, marker: exhaustion}]}
      - {on: 2, label: A day's rations, effects: [{do: take, what: rations}]}
      - {on: 3, label: A day's torches, effects: [{do: take, what: torches}]}
      - {on: 4, label: Fear marker, effects: [{do: adjust, marker: fear}]}
      - {on: 5, label: Anger marker, effects: [{do: adjust, marker: anger}]}
      - {on: 6, label: Disorientation marker, effects: [{do: adjust, marker: disorientation}]}
      - on: 7
        label: Lost
        ruling: getting-lost
        effects:
          - do: if
            when: as-printed
            effects: &lost [{do: say, key: stress.lost}, {do: separate, who: target}]
            otherwise: [{do: test, ability: wis, modifier: -6, each: true, pass: [{do: say, key: stress.strayed}, {do: adjust, marker: disorientation}], fail: *lost}]
      - {on: 8, label: Lose an item, effects: [{do: take, what: item}]}
