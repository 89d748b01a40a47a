spells:
  - id: sleep
    name: Sleep
    about: Up to 1d4+1 foes of 3 hit dice or less, in or beside one square, sleep until hurt. No save.
    power: {target: foes, when: fight, limit: 1d4+1, effects: [{do: condition, id: asleep, rounds: 2d4+4, tags: [sleep], maxHitDice: 3}]}
  - id: magic-missile
    name: Magic Missile
    about: A dart of light that never misses, for 1d6+1.
    power: {target: foe, when: fight, effects: [{do: damage, dice: 1d6+1}]}
  - id: flame-fan
    name: Flame Fan
    about: Fire sweeps one square within 30 ft for 1d6+2; a save halves it.
    power: {target: square, when: fight, range: 3, effects: [{do: damage, dice: 1d6+2, tags: [fire], resist: save, half: true}]}
  - id: spark
    name: Spark
    about: Lightning leaps at one foe for 2d6; a save halves it.
    power: {target: foe, when: fight, effects: [{do: damage, dice: 2d6, tags: [lightning], resist: save, half: true}]}
  - id: frost
    name: Frost
    about: Cold bites every foe in or beside one square for 1d4.
    power: {target: foes, when: fight, effects: [{do: damage, dice: 1d4, tags: [cold]}]}
  - id: ward
    name: Ward
    about: One hero's armour class is 4 better for the fight.
    power: {target: ally, when: fight, effects: [{do: condition, id: warded}]}
  - id: knock
    name: Knock
    about: Opens any locked, stuck or sealed door without a sound.
    power: {target: door, when: explore}
  - id: cure
    name: Cure
    about: Heals 1d8, or ends a disease instead.
    power: {target: ally, when: any, effects: [{do: heal, dice: 1d8, cures: true}]}
  - id: bless
    name: Bless
    about: Every hero gains +2 to hit and to saves for the fight.
    power: {target: allies, when: fight, effects: [{do: condition, id: blessed}]}
  - id: calm
    name: Calm
    about: Lifts one stress marker from a hero.
    power: {target: ally, when: any, effects: [{do: remove, markers: 1}]}
  - id: hold
    name: Hold
    about: One foe must save or stand rigid for 2d4 rounds.
    power: {target: foe, when: fight, effects: [{do: condition, id: paralysed, rounds: 2d4, tags: [hold], resist: save}]}
  - id: dread
    name: Dread
    about: Foes in one square must save or run.
    power: {target: square, when: fight, effects: [{do: condition, id: fleeing, rounds: 2d4, tags: [fear], resist: save}]}
  - id: healing-hands
    name: Healing Hands
    innate: true
    about: A touch that heals 1d4+2, once between rests.
    power: {target: ally, when: any, effects: [{do: heal, dice: 1d4+2}]}

conditions:
  - {id: asleep, name: asleep, helpless: true, fragile: true, about: "Helpless until hurt."}
  - {id: paralysed, name: paralysed, helpless: true, about: "Helpless: attacks against it gain +4."}
  - {id: engulfed, name: engulfed, helpless: true, held: true, about: "Digested each round until the numbness ends or the creature dies."}
  - {id: down, name: down, helpless: true, about: "Mending where it lies. Only fire will finish it."}
  - {id: webbed, name: webbed, escape: 0, about: "Can only struggle: a Strength check breaks free."}
  - {id: coiled, name: coiled, escape: 2, held: true, about: "Crushed each round: a Strength check at +2 breaks free."}
  - {id: latched, name: drained, held: true, about: "Loses blood each round until the drinker is dead or full."}
  - {id: diseased, name: diseased, lasts: cure, blocksHealing: true, about: "No wound heals until a Cure ends the disease."}
  - {id: fleeing, name: fleeing, behaviour: flee, about: "Runs from the fight, or freezes if there is nowhere to run."}
  - {id: berserk, name: enraged, behaviour: berserk, about: "Strikes at a companion."}
  - {id: erratic, name: bewildered, behaviour: erratic, about: "Acts at random."}
  - {id: cursed, name: cursed, lasts: delve, attack: -2, check: -2, about: "-2 to attacks and checks for the rest of the delve."}
  - {id: shrunk, name: shrunk, lasts: delve, attack: -2, check: -2, ac: -2, small: true, about: "Knee-high: -2 to attacks and checks and half the load, but 2 harder to hit."}
  - {id: polymorphed, name: beast-headed, lasts: delve, attack: -2, check: -2, damage: 1, mute: true, about: "-2 to attacks and checks and no spells, but +1 damage."}
  - {id: sickened, name: sickened, lasts: day, attack: -2, ac: 2, check: -2, about: "-2 to attacks and checks, and armour class 2 worse, for a day."}
  - {id: lucky, name: lucky, good: true, lasts: day, save: 1, about: "+1 to saves for a day."}
  - {id: blessed, name: blessed, good: true, attack: 2, save: 2, about: "+2 to hit and to saves."}
  - {id: warded, name: warded, good: true, ac: -4, about: "Armour class 4 better."}
  - {id: mighty, name: mighty, good: true, attack: 3, damage: 3, about: "+3 to hit and to damage."}
  - {id: hasted, name: hasted, good: true, extraAttacks: 1, about: "Attacks twice a round."}
  - {id: invisible, name: invisible, good: true, unseen: true, attack: 4, about: "Foes cannot pick this hero out, and the first blow gains +4."}
  - {id: fireproof, name: fireproof, good: true, lasts: rest, immune: [fire], about: "Fire does no harm until the next rest."}
