# A new slot takes its class's spells of that level in the order that they stand here.
shared:
  - &halves {resist: save, half: true}
  - &by-level {every: 1, most: 10}

spells:
  - id: sleep
    name: Sleep
    class: wizard
    about: Up to 1d4+1 foes of 3 hit dice or less, in or beside one square, sleep until hurt. No save.
    power: {target: foes, when: fight, limit: 1d4+1, effects: [{do: condition, id: asleep, rounds: 2d4+4, tags: [sleep], maxHitDice: 3}]}
  - id: magic-missile
    name: Magic Missile
    class: wizard
    about: A dart of light for each two levels, up to five. Each does 1d6+1 and never misses.
    power: {target: foe, when: fight, effects: [{do: damage, dice: 1d6+1, scales: {every: 2, most: 5}}]}
  - id: flame-fan
    name: Flame Fan
    class: wizard
    about: Fire sweeps one square within 30 ft for 1d6+2; a save halves it.
    power: {target: square, when: fight, range: 3, effects: [{<<: *halves, do: damage, dice: 1d6+2, tags: [fire]}]}
  - id: spark
    name: Spark
    class: wizard
    about: Lightning leaps at one foe for 2d6; a save halves it.
    power: {target: foe, when: fight, effects: [{<<: *halves, do: damage, dice: 2d6, tags: [lightning]}]}
  - id: frost
    name: Frost
    class: wizard
    about: Cold bites every foe in or beside one square for 1d4.
    power: {target: foes, when: fight, effects: [{do: damage, dice: 1d4, tags: [cold]}]}
  - id: ward
    name: Ward
    class: wizard
    about: One hero's armour class is 4 better for the fight.
    power: {target: ally, when: fight, effects: [{do: condition, id: warded}]}
  - id: knock
    name: Knock
    class: wizard
    about: Opens any locked, stuck or sealed door without a sound.
    power: {target: door, when: explore}
  - id: glow
    name: Glow
    class: wizard
    about: The caster sheds light until the next rest, and no torch burns down.
    power: {target: self, when: any, effects: [{do: condition, id: glowing}]}
  - id: appraise
    name: Appraise
    class: wizard
    about: Names every unknown thing in the packs, and shows which are cursed.
    power: {target: self, when: explore, works: identify}
  - id: web
    name: Web
    class: wizard
    level: 2
    about: Foes in or beside one square must save or be stuck until they tear free.
    power: {target: foes, when: fight, effects: [{do: condition, id: webbed, resist: save}]}
  - id: turncoat
    name: Turncoat
    class: wizard
    level: 2
    about: One foe of 5 hit dice or less must save or fight its own side for 2d4 rounds.
    power: {target: foe, when: fight, effects: [{do: condition, id: berserk, rounds: 2d4, tags: [charm], resist: save, maxHitDice: 5}]}
  - id: vanish
    name: Vanish
    class: wizard
    level: 2
    about: One hero is unseen until they attack. That blow gains +4, and a thief's is a backstab.
    power: {target: ally, when: fight, effects: [{do: condition, id: invisible}]}
  - id: keyhole
    name: Keyhole
    class: wizard
    level: 2
    about: Shows for certain what waits behind every exit here, and takes no time.
    power: {target: self, when: explore, works: scry}
  - id: fireball
    name: Fireball
    class: wizard
    level: 3
    about: Fire bursts in and beside one square for 1d6 a level, up to 10d6; a save halves it.
    power: {target: foes, when: fight, effects: [{<<: *halves, do: damage, dice: 1d6, scales: *by-level, tags: [fire]}]}
  - id: lightning-bolt
    name: Lightning Bolt
    class: wizard
    level: 3
    about: Lightning runs 80 ft in a line for 1d6 a level, up to 10d6; a save halves it.
    power: {target: line, when: fight, effects: [{<<: *halves, do: damage, dice: 1d6, scales: *by-level, tags: [lightning]}]}
  - id: quicken
    name: Quicken
    class: wizard
    level: 3
    about: Every hero attacks twice a round for 3 rounds.
    power: {target: allies, when: fight, effects: [{do: condition, id: hasted, rounds: "3"}]}
  - id: hailstorm
    name: Hailstorm
    class: wizard
    level: 4
    about: Ice batters every foe in or beside one square for 3d10. No save.
    power: {target: foes, when: fight, effects: [{do: damage, dice: 3d10, tags: [cold]}]}
  - id: bedlam
    name: Bedlam
    class: wizard
    level: 4
    about: Foes in or beside one square must save at -2 or act at random for 2d4 rounds.
    power: {target: foes, when: fight, effects: [{do: condition, id: erratic, rounds: 2d4, tags: [charm], resist: save, bonus: -2}]}
  - id: fetter
    name: Fetter
    class: wizard
    level: 5
    about: One foe must save at -3 or stand rigid for 2d4+2 rounds.
    power: {target: foe, when: fight, effects: [{do: condition, id: paralysed, rounds: 2d4+2, tags: [hold], resist: save, bonus: -3}]}
  - id: killing-fog
    name: Killing Fog
    class: wizard
    level: 5
    about: Foes of 5 hit dice or less, in or beside one square, must save at -4 or die of poison.
    power: {target: foes, when: fight, effects: [{do: slay, tags: [poison, death], resist: save, bonus: -4, maxHitDice: 5}]}
  - id: unmake
    name: Unmake
    class: wizard
    level: 6
    about: One foe must save or fall to dust.
    power: {target: foe, when: fight, effects: [{do: slay, resist: save}]}

  - id: cure
    name: Cure
    class: priest
    about: Heals 1d8, or ends a disease instead.
    power: {target: ally, when: any, effects: [{do: heal, dice: 1d8, cures: true}]}
  - id: bless
    name: Bless
    class: priest
    about: Every hero gains +2 to hit and to saves for the fight.
    power: {target: allies, when: fight, effects: [{do: condition, id: blessed}]}
  - id: calm
    name: Calm
    class: priest
    about: Lifts one stress marker from a hero.
    power: {target: ally, when: any, effects: [{do: remove, markers: 1}]}
  - id: hold
    name: Hold
    class: priest
    about: One foe must save or stand rigid for 2d4 rounds.
    power: {target: foe, when: fight, effects: [{do: condition, id: paralysed, rounds: 2d4, tags: [hold], resist: save}]}
  - id: dread
    name: Dread
    class: priest
    about: Foes in one square must save or run.
    power: {target: square, when: fight, effects: [{do: condition, id: fleeing, rounds: 2d4, tags: [fear], resist: save}]}
  - id: mend
    name: Mend
    class: priest
    level: 2
    about: Heals 2d8+1, or ends a disease instead.
    power: {target: ally, when: any, effects: [{do: heal, dice: 2d8+1, cures: true}]}
  - id: loosen
    name: Loosen
    class: priest
    level: 2
    about: Frees every hero from paralysis, sleep, webs, charms and terror.
    power: {target: allies, when: fight, effects: [{do: cleanse, conditions: [paralysed, asleep, webbed, charmed, fleeing, erratic, berserk]}]}
  - id: true-sight
    name: True Sight
    class: priest
    level: 2
    about: Shows secret doors, lost things and invisible foes here, and traps here and just beyond.
    power: {target: self, when: any, works: unveil}
  - id: manna
    name: Manna
    class: priest
    level: 2
    about: Makes a ration for each hero.
    power: {target: self, when: explore, works: food}
  - id: hearthguard
    name: Hearthguard
    class: priest
    level: 3
    about: Every hero takes half damage from fire and cold until the next rest.
    power: {target: allies, when: any, effects: [{do: condition, id: tempered}]}
  - id: noon
    name: Noon
    class: priest
    level: 3
    about: Fills this place with daylight, which dazzles goblin-kin, destroys vampires and ends any darkness.
    power: {target: self, when: any, works: daylight}
  - id: absolve
    name: Absolve
    class: priest
    level: 3
    about: Lifts every curse from one hero, and crumbles the cursed gear that they wear.
    power: {target: ally, when: explore, effects: [{do: cleanse, conditions: [cursed, moonstruck, shrunk, polymorphed, swords/ape-shaped, swords/frog-shaped, swords/possessed, sickened, sapped], curses: true}]}
  - id: communion
    name: Communion
    class: priest
    level: 4
    about: Heals every hero 2d8.
    power: {target: allies, when: any, effects: [{do: heal, dice: 2d8, cures: true}]}
  - id: last-rites
    name: Last Rites
    class: priest
    level: 4
    about: Undead in or beside one square take 1d6 a level, up to 10d6; a save halves it.
    power: {target: foes, when: fight, effects: [{<<: *halves, do: damage, dice: 1d6, scales: *by-level, only: undead}]}
  - id: pillar-of-fire
    name: Pillar of Fire
    class: priest
    level: 5
    about: Fire falls on one square for 6d8; a save halves it.
    power: {target: square, when: fight, effects: [{<<: *halves, do: damage, dice: 6d8, tags: [fire]}]}
  - id: make-whole
    name: Make Whole
    class: priest
    level: 6
    about: Heals 10d8 or ends a disease, and restores lost Constitution.
    power: {target: ally, when: any, effects: [{do: heal, dice: 10d8, cures: true}, {do: cleanse, conditions: [sickened, sapped]}]}

  - id: healing-hands
    name: Healing Hands
    class: paladin
    innate: true
    about: A touch that heals 1d4+2 for each two levels, once between rests.
    power: {target: ally, when: any, effects: [{do: heal, dice: 1d4+2, scales: {every: 2, most: 6}}]}

conditions:
  - {id: asleep, name: asleep, helpless: true, fragile: true, about: "Helpless until hurt."}
  - {id: paralysed, name: paralysed, helpless: true, about: "Helpless: attacks against it gain +4."}
  - {id: engulfed, name: engulfed, helpless: true, held: true, about: "Digested each round until the numbness ends or the creature dies."}
  - {id: down, name: down, helpless: true, about: "Mending where it lies. Only fire will finish it."}
  - {id: webbed, name: webbed, escape: 0, about: "Can only struggle: a Strength check breaks free."}
  - {id: coiled, name: coiled, escape: 2, held: true, about: "Crushed each round: a Strength check at +2 breaks free."}
  - {id: latched, name: drained, held: true, about: "Loses blood each round until the drinker is dead or full."}
  - {id: diseased, name: diseased, lasts: cure, blocksHealing: true, about: "No wound heals until a Cure ends the disease."}
  - {id: moonstruck, name: moonstruck, lasts: cure, atNight: [{do: condition, id: changed, rounds: 1d3, resist: save}], about: "Saves after each night in camp, or turns beast and attacks a friend. Remove Curse or the temple ends it."}
  - {id: changed, name: beast-shaped, behaviour: berserk, damage: 1, mute: true, about: "Strikes at a companion, for +1 damage."}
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
  - {id: tempered, name: tempered, good: true, lasts: rest, resists: [fire, cold], about: "Half damage from fire and cold until the next rest."}
  - {id: glowing, name: glowing, good: true, lasts: rest, shines: true, about: "Sheds light until the next rest."}
  - {id: hidden, name: hidden, good: true, unseen: true, attack: 4, about: "Foes cannot pick this hero out, and the next blow is a backstab at +4."}
  - {id: charmed, name: charmed, helpless: true, held: true, fragile: true, about: "Stands entranced until hurt, or until the charmer is gone."}
  - {id: grappled, name: pinned, escape: 0, held: true, ac: 2, about: "Can only struggle, Strength against Strength, and is 2 easier to hit."}
  - {id: frenzied, name: frenzied, lasts: rest, behaviour: frenzy, about: "Takes no orders and will not run. With no foe left, strikes a friend."}
  - {id: strangled, name: strangled, escape: 2, about: "Can only claw at the rope: a Strength check at +2 loosens it."}
