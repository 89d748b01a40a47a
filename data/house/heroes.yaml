shared:
  # A row for each level of hero, giving the slots for each level of spell.
  - &slots [[4], [5], [5, 2], [5, 3], [5, 3, 1], [5, 3, 2], [5, 4, 2, 1], [5, 4, 3, 2], [5, 4, 3, 2, 1], [5, 4, 3, 3, 2], [5, 4, 4, 3, 2, 1], [5, 5, 4, 3, 3, 2]]

classes:
  - {id: fighter, name: Fighter, short: Ftr, hitDie: 10, attackRate: [1, 1], bestArmour: 3, shields: true, weapons: any, skills: [], about: "Any weapon, any armour, and the surest aim."}
  - {id: paladin, name: Paladin, short: Pal, hitDie: 10, attackRate: [3, 4], bestArmour: 3, shields: true, weapons: any, skills: [], grants: {againstEvil: 2, immune: [disease]}, about: "Heals by touch, and evil finds it hard to strike one."}
  - {id: priest, name: Priest, short: Pri, hitDie: 8, attackRate: [2, 3], bestArmour: 3, shields: true, weapons: blunt, skills: [turning], slots: *slots, about: "Prays for healing and turns the undead."}
  - {id: thief, name: Thief, short: Thf, hitDie: 6, attackRate: [2, 3], bestArmour: 8, shields: false, weapons: any, skills: [locks, traps, stealth, backstab], about: "Scouts ahead, sees to traps and locks, and strikes the unwary."}
  - {id: wizard, name: Wizard, short: Wiz, hitDie: 4, attackRate: [1, 2], bestArmour: 10, shields: false, weapons: light, skills: [], slots: *slots, about: "Frail, with a few spells that end fights."}
  - {id: townsfolk, name: Townsfolk, short: Fol, bystander: true, hitDie: 4, attackRate: [1, 3], bestArmour: 8, shields: false, weapons: light, skills: [], about: "Somebody to be got there, or home, alive."}

temperaments:
  - {id: stolid, bears: fear, about: "It takes an extra fear marker to break this hero."}
  - {id: patient, bears: anger, about: "It takes an extra anger marker to break this hero."}
  - {id: sharp, bears: disorientation, about: "It takes an extra disorientation marker to break this hero."}
  - {id: hot-headed, turns: [fear, anger], fears: {name: tight places, of: [narrow]}, about: "Fear comes out as anger."}
  - {id: gruff, turns: [disorientation, anger], fears: {name: wet and slimy things, of: [water, scales, slime]}, about: "Disorientation comes out as anger."}
  - {id: jumpy, turns: [anger, fear], fears: {name: things that scuttle, of: [vermin, webs, wings]}, about: "Anger comes out as fear."}
  - {id: fretful, turns: [disorientation, fear], fears: {name: the dead, of: [bones, carrion]}, about: "Disorientation comes out as fear."}
  - {id: dreamy, turns: [fear, disorientation], fears: {name: big brutes, of: [heavy, beast]}, about: "Fear comes out as disorientation."}
  - {id: brooding, turns: [anger, disorientation], fears: {name: being left in the dark, of: [dark, alone]}, about: "Anger comes out as disorientation."}

heroes:
  - id: brann
    matter:
      depth: 2
      about: "His brother went down with the last shift of the old workings."
      settled: "A lunch tin sits on a ledge, with Brann's own family mark scratched in the lid. Behind the fall beside it, he finds the rest. He builds the cairn himself, and every stone fits."
      after: "Brann reopens the quarry, and cuts one headstone for nothing."
    temperaments: [stolid, gruff]
    name: Brann
    class: fighter
    ancestry: human
    starter: true
    about: A quarryman who found that most things split along the grain.
    scores: {str: 16, dex: 11, con: 16, int: 8, wis: 11, cha: 10}
    gear: {long-sword: 1, chain: 1, shield: 1, ration: 3, salve: 2, brandy: 1}
  - id: ysolde
    matter:
      depth: 3
      about: "One name in her burial book has no body to go with it."
      settled: "A small skeleton sits against the wall, in a smock that Ysolde last saw on a washing line. She says the whole service, leaving nothing out, and writes in the date."
      after: "Ysolde's book balances at last. She takes up christenings."
    temperaments: [patient, fretful]
    name: Ysolde
    class: priest
    ancestry: human
    starter: true
    about: Haven's burial priest, who would like fewer customers.
    scores: {str: 13, dex: 9, con: 13, int: 11, wis: 16, cha: 13}
    gear: {mace: 1, chain: 1, shield: 1, ration: 3, salve: 3}
    spells: [cure, cure, bless, calm]
  - id: pip
    matter:
      depth: 2
      about: "His old master made one lock that Pip was never allowed to see."
      settled: "Here is a strongbox with the master's mark. It takes Pip an hour. Inside is a set of indentures, signed off, and a note: Knew you would."
      after: "Pip takes over the shop, and keeps no spare keys at all. Hardly any."
    temperaments: [sharp, jumpy]
    name: Pip
    class: thief
    ancestry: halfling
    starter: true
    about: A locksmith's apprentice who kept the spare keys.
    scores: {str: 9, dex: 17, con: 13, int: 12, wis: 12, cha: 12}
    gear: {short-sword: 1, bow: 1, arrow: 30, leather: 1, ration: 3, salve: 1, oil: 2}
  - id: oda
    matter:
      depth: 4
      about: "Someone has been writing to her in the margins of old books."
      settled: "On a desk lies an open book, and the ink in the margin is wet. It is Oda's own hand, much older. It says: You were right. Go on."
      after: "Oda is seen in the library at all hours, writing small and smiling."
    temperaments: [sharp, dreamy]
    name: Oda
    class: wizard
    ancestry: elf
    starter: true
    about: A copyist who read the margins as well as the page.
    scores: {str: 8, dex: 14, con: 13, int: 16, wis: 10, cha: 11}
    gear: {staff: 1, sling: 1, ration: 3, salve: 1, potion-of-healing: 1}
    spells: [sleep, magic-missile, flame-fan, knock]
  - id: hild
    matter:
      depth: 2
      about: "Her axe has a twin, which was carried down here and not back."
      settled: "The other axe stands in a door, where somebody made a stand. Hild reads the notches like a letter, and hangs it at her back."
      after: "Hild hangs two axes over her hearth, and lets the tunnels mind themselves."
    temperaments: [hot-headed, sharp]
    name: Hild
    class: fighter
    ancestry: dwarf
    about: A tunnel warden with an axe older than the town.
    scores: {str: 17, dex: 10, con: 17, int: 10, wis: 12, cha: 7}
    gear: {battle-axe: 1, chain: 1, shield: 1, ration: 3, salve: 2, oil: 1}
  - id: corvin
    matter:
      depth: 3
      about: "The other knights of his order rode into the keep, and left him to mind the table."
      settled: "Five shields hang in a row, and there is a sixth peg. Corvin calls the roll, answers for each, and leaves the peg empty."
      after: "Corvin takes two squires, and has to buy a bigger table."
    temperaments: [stolid, brooding]
    name: Corvin
    class: paladin
    ancestry: human
    about: The last knight of an order that fitted round one table.
    scores: {str: 14, dex: 10, con: 14, int: 9, wis: 13, cha: 17}
    gear: {long-sword: 1, chain: 1, shield: 1, ration: 3, salve: 2}
    spells: [healing-hands]
  - id: tamsin
    matter:
      depth: 4
      about: "She once preached a man into going down here."
      settled: "He is here, what is left, with her sermon folded in his hat. He had underlined the cheerful parts. Tamsin finds that she can speak quietly."
      after: "Tamsin goes back on the road with a shorter sermon."
    temperaments: [patient, hot-headed]
    name: Tamsin
    class: priest
    ancestry: dwarf
    about: A road preacher with a voice that stops brawls.
    scores: {str: 12, dex: 13, con: 14, int: 9, wis: 15, cha: 14}
    gear: {mace: 1, sling: 1, chain: 1, ration: 3, salve: 2, brandy: 1}
    spells: [cure, hold, dread, cure]
  - id: ferro
    matter:
      depth: 3
      about: "A storm that he raised went down a hole, and he can still hear it."
      settled: "It is in here, the size of a sheep by now, raining on itself. Ferro apologises. It blows out with a small, relieved rumble."
      after: "Ferro is asked to stay in a village, and does not know what to say."
    temperaments: [patient, dreamy]
    name: Ferro
    class: wizard
    ancestry: human
    about: A weather-worker, asked to leave three villages.
    scores: {str: 9, dex: 13, con: 14, int: 17, wis: 9, cha: 12}
    gear: {dagger: 1, sling: 1, ration: 3, salve: 1, oil: 1}
    spells: [sleep, spark, frost, ward]
