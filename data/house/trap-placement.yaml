# d66 lists where an extra trap may be, and gives no dice for it.
tables:
  - id: house/trap-placement
    name: Where the trap is
    dice: 1d4
    secret: true
    ruling: trap-placement
    rows:
      - {on: 1, label: On the treasure, effects: [{do: trigger, by: object}]}
      - {on: 2, label: On a feature, effects: [{do: trigger, by: feature}]}
      - {on: 3, label: On a door out, effects: [{do: trigger, by: door}]}
      - {on: 4, label: On the way in, effects: [{do: trigger, by: door, entering: true}]}

rulings:
  trap-placement: The trap is on the treasure, a feature, a door out or the way in, evenly among those that the room has.
