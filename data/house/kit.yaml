# Tools for dealing with things.
items:
  - {id: house/rope, name: coil of rope, plural: coils of rope, kind: supply, weight: 4, is: [cloth, cord], price: 1, about: "Tie it to climb, to cross a pit, to hold a door shut or to trip whatever comes in."}
  - {id: house/spike, name: iron spike, kind: supply, weight: 0.25, is: [metal, wedge], price: 0.25, about: "Spikes a door, wedges a trap, plugs a vent, makes a foothold or prises things apart."}
  - {id: house/pole, name: ten-foot pole, kind: supply, weight: 3, is: [wooden, long], price: 0.5, about: "Prods what you would rather not touch, reaches what you cannot, levers what is heavy and spans a pit."}
  - {id: house/chalk, name: stick of chalk, plural: sticks of chalk, kind: supply, weight: 0, is: [earth, chalky], price: 0.25, about: "Marks doors, spoils runes, brings up worn writing, and keeps runners from getting lost."}
  - {id: house/oddment, name: oddment, kind: supply, weight: 1, about: "Worth nothing, but it can be thrown."}
