# Tables S to Z. Potions and enchanted arms work; the other items are known by name and count as treasure.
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
    ruling: dormant-magic
    rows:
      - {on: [1, 6], label: "One wizard spell", effects: [{do: give, item: wizard-scroll-1, worth: "100"}]}
      - {on: [7, 10], label: "Two wizard spells", effects: [{do: give, item: wizard-scroll-2, worth: "200"}]}
      - {on: [11, 12], label: "Three wizard spells", effects: [{do: give, item: wizard-scroll-3, worth: "300"}]}
      - {on: [13, 16], label: "One priest spell", effects: [{do: give, item: priest-scroll-1, worth: "100"}]}
      - {on: [17, 19], label: "Two priest spells", effects: [{do: give, item: priest-scroll-2, worth: "200"}]}
      - {on: 20, label: "Cursed", effects: [{do: give, item: cursed-scroll, worth: "5"}]}

  - id: classic/v
    name: Rings
    dice: 1d20
    ruling: dormant-magic
    rows:
      - {on: [1, 4], label: "Feather falling", effects: [{do: give, item: ring-of-feather-falling, worth: "300"}]}
      - {on: [5, 8], label: "Fire resistance", effects: [{do: give, item: ring-of-fire-resistance, worth: "400"}]}
      - {on: [9, 10], label: "Invisibility", effects: [{do: give, item: ring-of-invisibility, worth: "800"}]}
      - {on: [11, 16], label: "Protection +1", effects: [{do: give, item: ring-of-protection-1, worth: "500"}]}
      - {on: [17, 19], label: "Protection +2", effects: [{do: give, item: ring-of-protection-2, worth: "900"}]}
      - {on: 20, label: "Clumsiness", effects: [{do: give, item: ring-of-clumsiness, worth: "20"}]}

  - id: classic/w
    name: Staves and wands
    dice: 1d20
    ruling: dormant-magic
    rows:
      - {on: [1, 3], label: "Fear", effects: [{do: give, item: wand-of-fear, worth: "500"}]}
      - {on: [4, 6], label: "Fire", effects: [{do: give, item: wand-of-fire, worth: "700"}]}
      - {on: [7, 10], label: "Illumination", effects: [{do: give, item: wand-of-illumination, worth: "300"}]}
      - {on: [11, 13], label: "Lightning", effects: [{do: give, item: wand-of-lightning, worth: "700"}]}
      - {on: [14, 17], label: "Curing", effects: [{do: give, item: staff-of-curing, worth: "600"}]}
      - {on: [18, 20], label: "Magic missile", effects: [{do: give, item: wand-of-magic-missile, worth: "600"}]}

  - id: classic/x
    name: Miscellaneous magic
    dice: 1d20
    ruling: dormant-magic
    rows:
      - {on: 1, label: "Boots of elvenkind", effects: [{do: give, item: boots-of-elvenkind, worth: "400"}]}
      - {on: 2, label: "Bracers of defenselessness", effects: [{do: give, item: bracers-of-defenselessness, worth: "20"}]}
      - {on: 3, label: "Cloak of elvenkind", effects: [{do: give, item: cloak-of-elvenkind, worth: "500"}]}
      - {on: [4, 5], label: "Cloak of protection", effects: [{do: give, item: cloak-of-protection, worth: "500"}]}
      - {on: [6, 7], label: "Dust of appearance", effects: [{do: give, item: dust-of-appearance, worth: "200"}]}
      - {on: [8, 9], label: "Gauntlets of ogre strength", effects: [{do: give, item: gauntlets-of-ogre-strength, worth: "700"}]}
      - {on: [10, 11], label: "Portable hole", effects: [{do: give, item: portable-hole, worth: "700"}]}
      - {on: [12, 13], label: "Rope of climbing", effects: [{do: give, item: rope-of-climbing, worth: "300"}]}
      - {on: 14, label: "Rope of constriction", effects: [{do: give, item: rope-of-constriction, worth: "20"}]}
      - {on: [15, 16], label: "Stone of good luck", effects: [{do: give, item: stone-of-good-luck, worth: "600"}]}
      - {on: [17, 18], label: "Chime of opening", effects: [{do: give, item: chime-of-opening, worth: "500"}]}
      - {on: [19, 20], label: "Pearl of wisdom", effects: [{do: give, item: pearl-of-wisdom, worth: "500"}]}

  - id: classic/y
    name: Enchantment
    dice: 1d20
    ruling: enchantments
    rows:
      - {on: 1, label: "-1", effects: [{do: enchant, plus: -1}]}
      - {on: [2, 11], label: "+1", effects: [{do: enchant, plus: 1}]}
      - {on: [12, 17], label: "+2", effects: [{do: enchant, plus: 2}]}
      - {on: [18, 20], label: "+3", effects: [{do: enchant, plus: 3}]}

  - id: classic/z
    name: Artifacts
    dice: 1d6
    ruling: dormant-magic
    rows:
      - {on: 1, label: "Ax of hurling", effects: [{do: give, item: axe-of-hurling, worth: "1000"}]}
      - {on: 2, label: "Mace of disruption", effects: [{do: give, item: mace-of-disruption, worth: "1200"}]}
      - {on: 3, label: "Cursed sword of berserking", effects: [{do: give, item: sword-of-berserking, worth: "100"}]}
      - {on: 4, label: "Short sword of quickness", effects: [{do: give, item: sword-of-quickness, worth: "1200"}]}
      - {on: 5, label: "Sword +1, flame tongue", effects: [{do: give, item: flame-tongue, worth: "1500"}]}
      - {on: 6, label: "Sword +1, luck blade", effects: [{do: give, item: luck-blade, worth: "1500"}]}

items:
  - {id: wizard-scroll-1, name: "scroll of one wizard spell", plural: "scrolls of one wizard spell", kind: valuable, weight: 0, about: "Close-written, in a hand that nobody here can read yet."}
  - {id: wizard-scroll-2, name: "scroll of two wizard spells", plural: "scrolls of two wizard spells", kind: valuable, weight: 0, about: "Close-written, in a hand that nobody here can read yet."}
  - {id: wizard-scroll-3, name: "scroll of three wizard spells", plural: "scrolls of three wizard spells", kind: valuable, weight: 0, about: "Close-written, in a hand that nobody here can read yet."}
  - {id: priest-scroll-1, name: "scroll of one priest spell", plural: "scrolls of one priest spell", kind: valuable, weight: 0, about: "Close-written, in a hand that nobody here can read yet."}
  - {id: priest-scroll-2, name: "scroll of two priest spells", plural: "scrolls of two priest spells", kind: valuable, weight: 0, about: "Close-written, in a hand that nobody here can read yet."}
  - {id: cursed-scroll, name: "cursed scroll", kind: valuable, weight: 0, about: "Close-written, in a hand that nobody here can read yet."}
  - {id: ring-of-feather-falling, name: "ring of feather falling", plural: "rings of feather falling", kind: valuable, weight: 0, about: "Warm from no finger. Its word of waking is lost."}
  - {id: ring-of-fire-resistance, name: "ring of fire resistance", plural: "rings of fire resistance", kind: valuable, weight: 0, about: "Warm from no finger. Its word of waking is lost."}
  - {id: ring-of-invisibility, name: "ring of invisibility", plural: "rings of invisibility", kind: valuable, weight: 0, about: "Warm from no finger. Its word of waking is lost."}
  - {id: ring-of-protection-1, name: "ring of protection +1", plural: "rings of protection +1", kind: valuable, weight: 0, about: "Warm from no finger. Its word of waking is lost."}
  - {id: ring-of-protection-2, name: "ring of protection +2", plural: "rings of protection +2", kind: valuable, weight: 0, about: "Warm from no finger. Its word of waking is lost."}
  - {id: ring-of-clumsiness, name: "ring of clumsiness", plural: "rings of clumsiness", kind: valuable, weight: 0, about: "Warm from no finger. Its word of waking is lost."}
  - {id: wand-of-fear, name: "wand of fear", plural: "wands of fear", kind: valuable, weight: 0, about: "It hums against the teeth. Its word of waking is lost."}
  - {id: wand-of-fire, name: "wand of fire", plural: "wands of fire", kind: valuable, weight: 0, about: "It hums against the teeth. Its word of waking is lost."}
  - {id: wand-of-illumination, name: "wand of illumination", plural: "wands of illumination", kind: valuable, weight: 0, about: "It hums against the teeth. Its word of waking is lost."}
  - {id: wand-of-lightning, name: "wand of lightning", plural: "wands of lightning", kind: valuable, weight: 0, about: "It hums against the teeth. Its word of waking is lost."}
  - {id: staff-of-curing, name: "staff of curing", plural: "staves of curing", kind: valuable, weight: 0, about: "It hums against the teeth. Its word of waking is lost."}
  - {id: wand-of-magic-missile, name: "wand of magic missile", plural: "wands of magic missile", kind: valuable, weight: 0, about: "It hums against the teeth. Its word of waking is lost."}
  - {id: boots-of-elvenkind, name: "pair of boots of elvenkind", kind: valuable, weight: 0, about: "Plainly enchanted, and plainly asleep. A collector will pay."}
  - {id: bracers-of-defenselessness, name: "pair of bracers of defenselessness", kind: valuable, weight: 0, about: "Plainly enchanted, and plainly asleep. A collector will pay."}
  - {id: cloak-of-elvenkind, name: "cloak of elvenkind", plural: "cloaks of elvenkind", kind: valuable, weight: 0, about: "Plainly enchanted, and plainly asleep. A collector will pay."}
  - {id: cloak-of-protection, name: "cloak of protection", plural: "cloaks of protection", kind: valuable, weight: 0, about: "Plainly enchanted, and plainly asleep. A collector will pay."}
  - {id: dust-of-appearance, name: "pinch of dust of appearance", plural: "pinches of dust of appearance", kind: valuable, weight: 0, about: "Plainly enchanted, and plainly asleep. A collector will pay."}
  - {id: gauntlets-of-ogre-strength, name: "pair of gauntlets of ogre strength", kind: valuable, weight: 0, about: "Plainly enchanted, and plainly asleep. A collector will pay."}
  - {id: portable-hole, name: "portable hole", kind: valuable, weight: 0, about: "Plainly enchanted, and plainly asleep. A collector will pay."}
  - {id: rope-of-climbing, name: "rope of climbing", plural: "ropes of climbing", kind: valuable, weight: 0, about: "Plainly enchanted, and plainly asleep. A collector will pay."}
  - {id: rope-of-constriction, name: "rope of constriction", plural: "ropes of constriction", kind: valuable, weight: 0, about: "Plainly enchanted, and plainly asleep. A collector will pay."}
  - {id: stone-of-good-luck, name: "stone of good luck", plural: "stones of good luck", kind: valuable, weight: 0, about: "Plainly enchanted, and plainly asleep. A collector will pay."}
  - {id: chime-of-opening, name: "chime of opening", plural: "chimes of opening", kind: valuable, weight: 0, about: "Plainly enchanted, and plainly asleep. A collector will pay."}
  - {id: pearl-of-wisdom, name: "pearl of wisdom", plural: "pearls of wisdom", kind: valuable, weight: 0, about: "Plainly enchanted, and plainly asleep. A collector will pay."}
  - {id: axe-of-hurling, name: "axe of hurling", plural: "axes of hurling", kind: valuable, weight: 4, about: "A weapon with a name and a history, which will not wake for you."}
  - {id: mace-of-disruption, name: "mace of disruption", plural: "maces of disruption", kind: valuable, weight: 4, about: "A weapon with a name and a history, which will not wake for you."}
  - {id: sword-of-berserking, name: "sword of berserking", plural: "swords of berserking", kind: valuable, weight: 4, about: "A weapon with a name and a history, which will not wake for you."}
  - {id: sword-of-quickness, name: "short sword of quickness", plural: "short swords of quickness", kind: valuable, weight: 4, about: "A weapon with a name and a history, which will not wake for you."}
  - {id: flame-tongue, name: "flame tongue", kind: valuable, weight: 4, about: "A weapon with a name and a history, which will not wake for you."}
  - {id: luck-blade, name: "luck blade", kind: valuable, weight: 4, about: "A weapon with a name and a history, which will not wake for you."}

rulings:
  dormant-magic: The source names these items without describing them. They count as treasure, and have no powers in play.
  enchantments: A plus improves armour class, or adds to hit and to damage. A bundle of arrows shares one.
