tables:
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
            when: added-stress
            otherwise: &lost [{do: say, key: stress.lost}, {do: separate, who: target}]
            effects: [{do: test, ability: wis, modifier: 2, each: true, pass: [{do: say, key: stress.strayed}, {do: adjust, marker: disorientation}], fail: *lost}]
      - {on: 8, label: Lose an item, effects: [{do: take, what: item}]}
