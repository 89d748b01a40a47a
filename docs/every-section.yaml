# One small example of each section of a pack. Copy what you need; "underhaven pack check" finds any slip.

tables:
  - id: mine/larder
    name: Larder
    dice: 1d4
    stocks: [1, 4] # One new room in four also rolls on it.
    rows:
      - { on: 1-3, label: "{{1d4}} stingers" }
      - { on: 4, label: A spill, effects: [{ do: run, id: mine/spill }] }

procedures: # Effects for rows to share.
  mine/spill: [{ do: say, key: mine.spill }, { do: damage, dice: 1d4, resist: dex }]

prose: # The DM says one of the lines under a key.
  mine.spill: ["{who} finds the floor covered in honey."]

monsters:
  - id: mine/stinger
    name: stinger
    plural: stingers
    glyph: s
    ac: 7
    hitDice: "1"
    thac0: 19
    save: 17
    move: 6
    fly: 15
    type: animal
    mind: animal
    attitude: hostile
    xp: 20
    ehd: 1
    sign: wings
    about: A bee the size of a loaf.
    routines:
      # A special attack: whoever is hit must save, or have the condition.
      - strikes: [{ name: sting, damage: 1d3, onHit: [{ do: condition, id: mine/swollen, rounds: 1d4, resist: save }] }]

conditions:
  - { id: mine/swollen, name: swollen, attack: -2, about: "-2 to hit." }

items:
  - {
      id: mine/smoker,
      name: bee smoker,
      kind: wonder,
      weight: 2,
      wornOn: belt,
      grants: { save: 1 },
      about: "+1 to saves.",
    }

spells:
  - id: mine/buzz
    name: Buzz
    class: wizard
    about: One foe is stung for 1d8.
    power: { target: foe, when: fight, effects: [{ do: damage, dice: 1d8 }] }

classes:
  - {
      id: mine/keeper,
      name: Keeper,
      short: Kee,
      hitDie: 8,
      attackRate: [2, 3],
      bestArmour: 8,
      shields: false,
      weapons: light,
      skills: [stealth],
      about: Moves slowly and is not stung.,
    }

talents:
  - id: mine/smoke-out
    name: Smoke Out
    classes: [mine/keeper]
    about: Once a fight, a hit leaves the foe reeling.
    grants: { on: [{ when: hit, to: other, once: fight, does: [stagger] }] }

temperaments:
  - { id: mine/waspish, turns: [fear, anger], fears: { name: wings, of: [wings] }, about: Fear comes out as anger. }

heroes:
  - id: mine/abeille
    name: Abeille
    class: mine/keeper
    ancestry: human
    about: She wants her swarm back.
    temperaments: [patient, mine/waspish]
    scores: { str: 10, dex: 15, con: 12, int: 11, wis: 14, cha: 9 }
    gear: { dagger: 1, leather: 1, ration: 3 }

scenes:
  - { id: mine/hive, name: Hive, size: any, text: A skep as tall as a door hums in the corner. }

things:
  - { id: mine/skep, name: skep, is: [plant, hollow, tall, loose], about: It is warm to the touch. }

fittings: # The things that a description names.
  scene.mine/hive: [mine/skep]

riddles:
  - { id: mine/comb, question: I have many teeth or many rooms., answer: A comb, decoys: [A saw, An inn, A shark] }

themes:
  - { id: mine/apiary, name: Apiary, colour: yellow, slots: { wanderer: [{ do: encounter, monster: mine/stinger }] } }

quests:
  - id: mine/queen
    kind: slay
    depths: [2, 2]
    title: Depose the queen
    patron: the beekeeper
    brief: The hives are empty, and the hum is coming from below.
    person: Her Majesty
    guards: [mine/stinger]
    room: { name: Royal Cell, text: The walls are wax. }
    signs: [A dead drone lies here.]
    doorClue: a deep hum
    ending: There is honey for tea.

chapters:
  - { id: mine/combs, depth: 8, name: The Combs, omen: The well is sticky., arrival: Every passage has six sides. }

secrets: # A weakness of Restad's, and the item that it brings to the last fight.
  - { id: mine/wax, name: The wax doll, item: mine/smoker, text: He cannot bear the smell of smoke. }

plans:
  - id: mine/swarm
    name: the Swarm
    about: He means to keep Haven as one keeps bees.
    agent: the Drone
    moves:
      [
        { does: take, text: Somebody has been put in a jar. },
        { does: feed, text: He has taken the harvest. },
        { does: agent, text: A veiled figure is about. },
        { does: tithe, text: A frame is lifted from the purse. },
        { does: take, text: Another jar. },
        { does: feed, text: Another harvest. },
      ]
    triumph: The lid goes on.

rulings: # Shown by "w" for a table or a row that names it.
  mine/honey: Honey is difficult ground.

rules:
  wandering.minutes: 20

extend:
  styles: # Each slot that is named is replaced.
    - { id: classic, slots: { wanderer: [{ do: encounter, monster: mine/stinger }] } }
  words: # More ways to say a verb.
    verb.burn: [fumigate]
