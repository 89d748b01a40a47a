# Tables S and U to Z. The source names these items without describing them, so their powers are our own.
procedures:
  magic-armour: [{do: roll, table: classic/q}, {do: roll, table: classic/y}]
  magic-shield: [{do: give, item: shield}, {do: roll, table: classic/y}]
  magic-weapon: [{do: roll, table: classic/r}, {do: roll, table: classic/y}]

tables:
  - id: classic/s
    name: Magical items
    dice: 1d20
    rows:
      - {on: [1, 5], label: "Potion", effects: [{do: roll, table: classic/t}]}
      - {on: [6, 8], label: "Scroll", effects: [{do: roll, table: classic/u}]}
      - {on: [9, 10], label: "Ring", effects: [{do: roll, table: classic/v}]}
      - {on: 11, label: "Staff or wand", effects: [{do: roll, table: classic/w}]}
      - {on: [12, 15], label: "Miscellaneous item", effects: [{do: roll, table: classic/x}]}
      - {on: [16, 17], label: "Armor", effects: [{do: run, id: magic-armour}]}
      - {on: [18, 19], label: "Weapon", effects: [{do: run, id: magic-weapon}]}
      - {on: 20, label: "Artifact", effects: [{do: roll, table: classic/z}]}

  - id: classic/u
    name: Scrolls
    dice: 1d20
    secret: true
    rows:
      - {on: [1, 6], label: "One wizard spell", effects: [{do: give, item: wizard-scroll}]}
      - {on: [7, 10], label: "Two wizard spells", effects: [{do: repeat, times: "2", effects: [{do: give, item: wizard-scroll}]}]}
      - {on: [11, 12], label: "Three wizard spells", effects: [{do: repeat, times: "3", effects: [{do: give, item: wizard-scroll}]}]}
      - {on: [13, 16], label: "One priest spell", effects: [{do: give, item: priest-scroll}]}
      - {on: [17, 19], label: "Two priest spells", effects: [{do: repeat, times: "2", effects: [{do: give, item: priest-scroll}]}]}
      - {on: 20, label: "Cursed", effects: [{do: give, item: cursed-scroll}]}

  - id: classic/v
    name: Rings
    dice: 1d20
    secret: true
    rows:
      - {on: [1, 4], label: "Feather falling", effects: [{do: give, item: ring-of-feather-falling}]}
      - {on: [5, 8], label: "Fire resistance", effects: [{do: give, item: ring-of-fire-resistance}]}
      - {on: [9, 10], label: "Invisibility", effects: [{do: give, item: ring-of-invisibility}]}
      - {on: [11, 16], label: "Protection +1", effects: [{do: give, item: ring-of-protection-1}]}
      - {on: [17, 19], label: "Protection +2", effects: [{do: give, item: ring-of-protection-2}]}
      - {on: 20, label: "Clumsiness", effects: [{do: give, item: ring-of-clumsiness}]}

  - id: classic/w
    name: Staves and wands
    dice: 1d20
    secret: true
    rows:
      - {on: [1, 3], label: "Fear", effects: [{do: give, item: wand-of-fear}]}
      - {on: [4, 6], label: "Fire", effects: [{do: give, item: wand-of-fire}]}
      - {on: [7, 10], label: "Illumination", effects: [{do: give, item: wand-of-illumination}]}
      - {on: [11, 13], label: "Lightning", effects: [{do: give, item: wand-of-lightning}]}
      - {on: [14, 17], label: "Curing", effects: [{do: give, item: staff-of-curing}]}
      - {on: [18, 20], label: "Magic missile", effects: [{do: give, item: wand-of-magic-missile}]}

  - id: classic/x
    name: Miscellaneous magic
    dice: 1d20
    secret: true
    rows:
      - {on: 1, label: "Boots of elvenkind", effects: [{do: give, item: boots-of-elvenkind}]}
      - {on: 2, label: "Bracers of defenselessness", effects: [{do: give, item: bracers-of-defenselessness}]}
      - {on: 3, label: "Cloak of elvenkind", effects: [{do: give, item: cloak-of-elvenkind}]}
      - {on: [4, 5], label: "Cloak of protection", effects: [{do: give, item: cloak-of-protection}]}
      - {on: [6, 7], label: "Dust of appearance", effects: [{do: give, item: dust-of-appearance}]}
      - {on: [8, 9], label: "Gauntlets of ogre strength", effects: [{do: give, item: gauntlets-of-ogre-strength}]}
      - {on: [10, 11], label: "Portable hole", effects: [{do: give, item: portable-hole}]}
      - {on: [12, 13], label: "Rope of climbing", effects: [{do: give, item: rope-of-climbing}]}
      - {on: 14, label: "Rope of constriction", effects: [{do: give, item: rope-of-constriction}]}
      - {on: [15, 16], label: "Stone of good luck", effects: [{do: give, item: stone-of-good-luck}]}
      - {on: [17, 18], label: "Chime of opening", effects: [{do: give, item: chime-of-opening}]}
      - {on: [19, 20], label: "Pearl of wisdom", effects: [{do: give, item: pearl-of-wisdom}]}

  - id: classic/y
    name: Enchantment
    dice: 1d20
    secret: true
    ruling: enchantments
    rows:
      - {on: 1, label: "-1", effects: [{do: enchant, plus: -1}]}
      - {on: [2, 11], label: "+1", effects: [{do: enchant, plus: 1}]}
      - {on: [12, 17], label: "+2", effects: [{do: enchant, plus: 2}]}
      - {on: [18, 20], label: "+3", effects: [{do: enchant, plus: 3}]}

  - id: classic/z
    name: Artifacts
    dice: 1d6
    secret: true
    rows:
      - {on: 1, label: "Ax of hurling", effects: [{do: give, item: axe-of-hurling}]}
      - {on: 2, label: "Mace of disruption", effects: [{do: give, item: mace-of-disruption}]}
      - {on: 3, label: "Cursed sword of berserking", effects: [{do: give, item: sword-of-berserking}]}
      - {on: 4, label: "Short sword of quickness", effects: [{do: give, item: sword-of-quickness}]}
      - {on: 5, label: "Sword +1, flame tongue", effects: [{do: give, item: flame-tongue}]}
      - {on: 6, label: "Sword +1, luck blade", effects: [{do: give, item: luck-blade}]}

shared:
  - &scroll {kind: scroll, weight: 0, price: 200}
  - &ring {kind: ring, weight: 0, wornOn: finger}
  - &wand {kind: wand, weight: 1, charges: 2d6}
  - &wonder {kind: wonder, weight: 1}
  - &blade {kind: weapon, weight: 4, metal: 1}

items:
  - {<<: *scroll, id: wizard-scroll, name: "wizard's scroll", spellOf: wizard, about: "One casting, for a wizard."}
  - {<<: *scroll, id: priest-scroll, name: "priest's scroll", spellOf: priest, about: "One casting, for a priest."}
  - {<<: *scroll, id: cursed-scroll, name: cursed scroll, unknownAs: scroll, price: 5, spellOf: wizard, cursed: true, power: {target: self, when: any, effects: [{do: condition, id: cursed}]}, about: "It passes for a spell, and curses its reader."}

  - {<<: *ring, id: ring-of-feather-falling, name: ring of feather falling, plural: rings of feather falling, look: opal, price: 600, grants: {immune: [fall]}, about: "No fall hurts its wearer."}
  - {<<: *ring, id: ring-of-fire-resistance, name: ring of fire resistance, plural: rings of fire resistance, look: garnet, price: 800, grants: {resists: [fire]}, about: "Fire does its wearer half damage."}
  - {<<: *ring, id: ring-of-invisibility, name: ring of invisibility, plural: rings of invisibility, look: glass, price: 1600, grants: {opensWith: invisible, stealth: 4}, about: "Its wearer starts each fight unseen, and sneaks at +4."}
  - {<<: *ring, id: ring-of-protection-1, name: ring of protection +1, plural: rings of protection +1, look: jade, price: 1000, grants: {ac: -1, save: 1}, about: "Armour class and saves are 1 better."}
  - {<<: *ring, id: ring-of-protection-2, name: ring of protection +2, plural: rings of protection +2, look: amber, price: 1800, grants: {ac: -2, save: 2}, about: "Armour class and saves are 2 better."}
  - {<<: *ring, id: ring-of-clumsiness, name: ring of clumsiness, plural: rings of clumsiness, look: pewter, price: 20, cursed: true, grants: {scores: {dex: -6}}, about: "Cursed: Dexterity is 6 lower."}

  - {<<: *wand, id: wand-of-fear, name: wand of fear, plural: wands of fear, look: bone, price: 1000, usedBy: [wizard, priest], power: {target: foes, when: fight, effects: [{do: condition, id: fleeing, rounds: 2d4, tags: [fear], resist: save}]}, about: "Foes in or beside one square must save or run."}
  - {<<: *wand, id: wand-of-fire, name: wand of fire, plural: wands of fire, look: copper, price: 1400, usedBy: [wizard], power: {target: foes, when: fight, effects: [{do: damage, dice: 4d6, tags: [fire], resist: save, half: true}]}, about: "Fire bursts in and beside one square for 4d6; a save halves it."}
  - {<<: *wand, id: wand-of-illumination, name: wand of illumination, plural: wands of illumination, look: crystal, price: 600, power: {target: self, when: any, works: daylight}, about: "Fills a place with daylight, which dazzles goblin-kin and destroys vampires."}
  - {<<: *wand, id: wand-of-lightning, name: wand of lightning, plural: wands of lightning, look: willow, price: 1400, usedBy: [wizard], power: {target: line, when: fight, effects: [{do: damage, dice: 5d6, tags: [lightning], resist: save, half: true}]}, about: "Lightning runs 80 ft in a line for 5d6; a save halves it."}
  - {<<: *wand, id: staff-of-curing, name: staff of curing, plural: staves of curing, unknownAs: knotted staff, weight: 4, price: 1200, usedBy: [priest, paladin], power: {target: ally, when: any, effects: [{do: heal, dice: 2d6+2, cures: true}]}, about: "Heals 2d6+2, or ends a disease instead."}
  - {<<: *wand, id: wand-of-magic-missile, name: wand of magic missile, plural: wands of magic missile, look: ebony, price: 1200, power: {target: foe, when: fight, effects: [{do: damage, dice: 2d6+2}]}, about: "Two darts that never miss, for 2d6+2. Anyone can use it."}

  - {<<: *wonder, id: boots-of-elvenkind, name: pair of boots of elvenkind, plural: pairs of boots of elvenkind, unknownAs: pair of soft boots, price: 800, wornOn: feet, grants: {stealth: 4}, about: "They make no sound: +4 to sneak and to hide."}
  - {<<: *wonder, id: bracers-of-defenselessness, name: pair of bracers of defenselessness, plural: pairs of bracers of defenselessness, unknownAs: pair of etched bracers, price: 20, wornOn: wrists, cursed: true, grants: {bare: true}, about: "Cursed: armour and shield count for nothing."}
  - {<<: *wonder, id: cloak-of-elvenkind, name: cloak of elvenkind, plural: cloaks of elvenkind, unknownAs: grey cloak, price: 1000, wornOn: shoulders, grants: {stealth: 5}, about: "It takes the colour of the wall: +5 to sneak and to hide."}
  - {<<: *wonder, id: cloak-of-protection, name: cloak of protection, plural: cloaks of protection, unknownAs: russet cloak, price: 1000, wornOn: shoulders, grants: {ac: -1, save: 1}, about: "Armour class and saves are 1 better."}
  - {<<: *wonder, id: dust-of-appearance, name: pouch of dust of appearance, plural: pouches of dust of appearance, unknownAs: pouch of glittering dust, weight: 0, price: 400, charges: 1d4+1, power: {target: self, when: any, works: unveil}, about: "A pinch shows up invisible foes, secret doors, traps and lost things."}
  - {<<: *wonder, id: gauntlets-of-ogre-strength, name: pair of gauntlets of ogre strength, plural: pairs of gauntlets of ogre strength, unknownAs: pair of huge gauntlets, price: 1400, wornOn: hands, grants: {strength: 18}, about: "Their wearer has Strength 18."}
  - {<<: *wonder, id: portable-hole, name: portable hole, unknownAs: circle of black silk, weight: 0, price: 1400, wornOn: belt, grants: {carries: 300}, about: "It folds like a handkerchief and holds 300 lb."}
  - {<<: *wonder, id: rope-of-climbing, name: rope of climbing, plural: ropes of climbing, unknownAs: silken rope, price: 600, wornOn: belt, grants: {climbs: true}, about: "It ties itself. The group crosses known pits, and climbs shafts, safely and at once."}
  - {<<: *wonder, id: rope-of-constriction, name: rope of constriction, plural: ropes of constriction, unknownAs: silken rope, price: 20, wornOn: belt, cursed: true, grants: {opensWith: strangled}, about: "Cursed: it goes for its owner's throat as each fight begins."}
  - {<<: *wonder, id: stone-of-good-luck, name: stone of good luck, plural: stones of good luck, unknownAs: banded agate, weight: 0, price: 1200, wornOn: belt, grants: {save: 1, check: 1}, about: "+1 to saves and to checks."}
  - {<<: *wonder, id: chime-of-opening, name: chime of opening, plural: chimes of opening, unknownAs: hollow silver tube, price: 1000, charges: 2d6, power: {target: door, when: any}, about: "One note opens any locked, stuck or sealed door."}
  - {<<: *wonder, id: pearl-of-wisdom, name: pearl of wisdom, plural: pearls of wisdom, unknownAs: warm pearl, weight: 0, price: 1000, wornOn: belt, grants: {scores: {wis: 2}}, about: "Wisdom is 2 higher."}

  - {<<: *blade, id: axe-of-hurling, name: axe of hurling, plural: axes of hurling, unknownAs: winged axe, price: 2000, weapon: {damage: 1d8, tag: edged, plus: 2, returns: true}, about: "+2. It strikes any foe in sight and flies back to the hand."}
  - {<<: *blade, id: mace-of-disruption, name: mace of disruption, plural: maces of disruption, unknownAs: white mace, price: 2400, weapon: {damage: 1d6, tag: blunt, plus: 1, onHit: [{do: slay, only: undead, resist: save, bonus: 4}]}, about: "+1. Any undead that it hits must save at +4 or be destroyed."}
  - {<<: *blade, id: sword-of-berserking, name: sword of berserking, plural: swords of berserking, unknownAs: notched black sword, price: 100, cursed: true, weapon: {damage: 1d8, tag: edged, plus: 2}, grants: {opensWith: frenzied}, about: "Cursed, and +2. Its wielder takes no orders, will not run, and ends each fight by striking a friend."}
  - {<<: *blade, id: sword-of-quickness, name: short sword of quickness, plural: short swords of quickness, unknownAs: slender short sword, price: 2400, weapon: {damage: 1d6, tag: edged, plus: 2}, grants: {initiative: -20}, about: "+2. Its wielder acts first in every round that is rolled for."}
  - {<<: *blade, id: flame-tongue, name: flame tongue, unknownAs: red-hilted sword, price: 3000, weapon: {damage: 1d8, tag: edged, plus: 1, onHit: [{do: damage, dice: 1d4, tags: [fire]}]}, grants: {shines: true}, about: "+1. It burns for 1d4 more, and lights the way."}
  - {<<: *blade, id: luck-blade, name: luck blade, unknownAs: clover-stamped sword, price: 3000, weapon: {damage: 1d8, tag: edged, plus: 1}, grants: {save: 1}, charges: 1d3, power: {target: allies, when: any, effects: [{do: heal, dice: 4d8, cures: true}, {do: remove, markers: 4}]}, about: "+1, and +1 to saves. A wish on it heals every hero 4d8 and lifts their stress."}

rulings:
  enchantments: A plus improves armour class, or adds to hit and to damage. A bundle of arrows shares one, and -1 is cursed.
  identifying: A magic thing is known only by its look until it is used, worn or appraised. Then all of its kind are known.
  curses: Cursed gear cannot be taken off until the curse is lifted, which destroys it.
  charges: Wands hold 2d6 charges. Wands and scrolls cast at level {magic.item-level}, and each spell on a scroll has a sheet of its own.
