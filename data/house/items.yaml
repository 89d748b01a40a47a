items:
  - {id: dagger, name: dagger, kind: weapon, weight: 1, price: 3, metal: 1, weapon: {damage: 1d4, tag: piercing, light: true}, about: A hand's length of plain steel.}
  - {id: staff, name: quarterstaff, plural: quarterstaves, kind: weapon, weight: 4, price: 2, weapon: {damage: 1d6, tag: blunt, light: true}, about: Iron-shod ash.}
  - {id: mace, name: mace, kind: weapon, weight: 6, price: 8, metal: 1, weapon: {damage: 1d6, tag: blunt}, about: The answer to bones.}
  - {id: spear, name: spear, kind: weapon, weight: 5, price: 4, metal: 1, weapon: {damage: 1d6, tag: piercing}, about: Cut short for tunnels.}
  - {id: short-sword, name: short sword, kind: weapon, weight: 3, price: 10, metal: 1, weapon: {damage: 1d6, tag: edged}, about: Handy in a press.}
  - {id: long-sword, name: long sword, kind: weapon, weight: 4, price: 15, metal: 1, weapon: {damage: 1d8, tag: edged}, about: A soldier's blade.}
  - {id: battle-axe, name: battle axe, kind: weapon, weight: 7, price: 12, metal: 1, weapon: {damage: 1d8, tag: edged}, about: Bearded and heavy.}
  - {id: silver-dagger, name: silver dagger, kind: weapon, weight: 1, price: 30, metal: 1, weapon: {damage: 1d4, tag: piercing, light: true, silver: true}, about: "It cuts were-beasts, wights and wraiths."}
  - {id: silver-mace, name: silver mace, kind: weapon, weight: 6, price: 80, metal: 1, weapon: {damage: 1d6, tag: blunt, silver: true}, about: "It bruises were-beasts, wights and wraiths."}
  - {id: silver-sword, name: silver sword, kind: weapon, weight: 4, price: 150, metal: 1, weapon: {damage: 1d8, tag: edged, silver: true}, about: "It cuts were-beasts, wights and wraiths."}
  - {id: bow, name: bow, kind: weapon, weight: 2, price: 25, weapon: {damage: 1d6, tag: piercing, missile: true, ammunition: arrow}, about: Reaches any foe in sight.}
  - {id: sling, name: sling, kind: weapon, weight: 0, price: 1, weapon: {damage: 1d4, tag: blunt, light: true, missile: true}, about: A dungeon never runs out of stones.}
  - {id: arrow, name: arrow, kind: ammunition, weight: 0.1, price: 0.2, about: One shot from a bow.}
  - {id: leather, name: leather armour, plural: suits of leather, kind: armour, weight: 15, price: 15, ac: 8, about: Boiled and quiet.}
  - {id: chain, name: chain mail, plural: suits of chain mail, kind: armour, weight: 30, price: 75, metal: 1, ac: 5, about: Rings to the knee.}
  - {id: plate, name: plate mail, plural: suits of plate mail, kind: armour, weight: 45, price: 400, metal: 2, ac: 3, about: The best there is and the heaviest.}
  - {id: shield, name: shield, kind: shield, weight: 8, price: 10, ac: 1, about: Limewood and hide.}

  - {id: ration, name: ration, kind: ration, weight: 1, price: 2, about: One meal with its water.}
  - {id: torch, name: torch, plural: torches, kind: torch, weight: 0.5, price: 0.5, weapon: {damage: 1d4, tag: fire, light: true}, about: An hour of light. It can be swung at things that dread fire.}
  - {id: key, name: iron key, kind: key, weight: 0, about: Opens the next locked or sealed door.}
  - {id: gold, name: gold piece, kind: gold, value: 1, weight: 0.02, about: Fifty weigh a pound.}
  - {id: silver, name: silver piece, kind: gold, value: 0.1, weight: 0.02, about: Ten make a gold piece.}
  - {id: copper, name: copper piece, kind: gold, value: 0.01, weight: 0.02, about: A hundred make a gold piece.}
  - {id: medicine, name: dose of medicine, plural: doses of medicine, kind: supply, weight: 0.5, about: Heals 1d4., power: {target: ally, when: explore, effects: [{do: heal, dice: 1d4}]}}
  - {id: fruit, name: magic fruit, plural: magic fruits, kind: supply, weight: 0.5, about: Heals 1d4., power: {target: ally, when: any, effects: [{do: heal, dice: 1d4}]}}
  - {id: gem, name: gem, kind: valuable, weight: 0, about: Wealth that weighs nothing.}
  - {id: jewel, name: piece of jewellery, plural: pieces of jewellery, kind: valuable, weight: 0, about: Somebody once missed this.}
  - id: salve
    name: pot of salve
    plural: pots of salve
    kind: supply
    weight: 0.5
    price: 10
    about: Heals 1d4+1, but not in the middle of a fight.
    power: {target: ally, when: explore, effects: [{do: heal, dice: 1d4+1}]}
  - id: brandy
    name: nip of brandy
    plural: nips of brandy
    kind: supply
    weight: 0.5
    price: 5
    is: [liquid, oily]
    about: Lifts one stress marker, and all strain.
    power: {target: ally, when: explore, effects: [{do: remove, markers: 1}]}
  - id: oil
    name: flask of oil
    plural: flasks of oil
    kind: supply
    weight: 1
    price: 5
    is: [liquid, oily]
    about: Lit and thrown up to 30 ft, it burns one square for 1d8; a save halves it.
    power: {target: square, when: fight, range: 3, effects: [{do: damage, dice: 1d8, tags: [fire], resist: save, half: true}]}

  - {id: potion-of-healing, name: potion of healing, plural: potions of healing, kind: potion, weight: 0.5, price: 100, look: cloudy, about: Heals 2d4+2., power: {target: ally, when: any, effects: [{do: heal, dice: 2d4+2}]}}
  - {id: potion-of-strength, name: potion of strength, plural: potions of strength, kind: potion, weight: 0.5, price: 150, look: smoking, about: +3 to hit and damage for 10 rounds., power: {target: self, when: fight, effects: [{do: condition, id: mighty, rounds: "10"}]}}
  - {id: potion-of-speed, name: potion of speed, plural: potions of speed, kind: potion, weight: 0.5, price: 150, look: golden, about: Two attacks a round for 10 rounds., power: {target: self, when: fight, effects: [{do: condition, id: hasted, rounds: "10"}]}}
  - {id: potion-of-invisibility, name: potion of invisibility, plural: potions of invisibility, kind: potion, weight: 0.5, price: 150, look: violet, about: Unseen for 10 rounds or until the drinker attacks., power: {target: self, when: fight, effects: [{do: condition, id: invisible, rounds: "10"}]}}
  - {id: potion-of-fire-resistance, name: potion of fire resistance, plural: potions of fire resistance, kind: potion, weight: 0.5, price: 150, look: fizzing, about: Proof against fire until the next rest., power: {target: self, when: any, effects: [{do: condition, id: fireproof}]}}
  - {id: potion-of-poison, name: potion of poison, plural: potions of poison, kind: potion, weight: 0.5, price: 20, look: syrupy, about: The drinker must save or take 1d6+2., power: {target: self, when: any, effects: [{do: damage, dice: 1d6+2, tags: [poison], resist: save}]}}

  # A mount's load is a third of its weight.
  - {id: mule, name: mule, kind: mount, weight: 0, price: 30, wornOn: rein, grants: {carries: 250}, about: "Carries 250 lb, or twice that at half speed. It bolts from every fight."}
  - {id: draft-horse, name: draft horse, kind: mount, weight: 0, price: 60, wornOn: rein, grants: {carries: 450}, about: "Carries 450 lb, or twice that at half speed. It bolts from every fight."}
  - {id: warhorse, name: warhorse, kind: mount, weight: 0, price: 200, wornOn: rein, warTrained: true, grants: {carries: 400}, about: "Carries 400 lb, or twice that at half speed, and stands its ground."}
  - {id: unicorn-friend, name: unicorn, kind: mount, weight: 0, wornOn: rein, warTrained: true, grants: {carries: 300, save: 1}, charges: "3", power: {target: ally, when: any, effects: [{do: heal, dice: 2d8, cures: true}]}, about: "A friend for life. It carries 300 lb, gives its rider +1 to saves, and its horn heals 2d8."}
