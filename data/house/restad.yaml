# The villain of the arc, and what can be learned to use against him.
monsters:
  - id: house/restad
    name: elder vampire
    plural: elder vampires
    glyph: "V"
    ac: 1
    hitDice: "10"
    hitPoints: "130"
    thac0: 10
    save: 10
    move: 12
    fly: 18
    type: undead
    mind: high
    attitude: hostile
    role: leader
    onlyByName: true
    xp: 5000
    ehd: 66
    sign: chill
    about: "Too old to be turned, or killed by a sunbeam. Only enchanted steel, spells and fire mark him, and he must be burned once he is down. A thief can still find his heart."
    routines:
      - {strikes: [{name: rapier, damage: 1d8+3}, {name: teeth, damage: 1d8+3}]}
    traits:
      - {trait: needs-magic}
      - {trait: stages}
      - {trait: saps}
      - {trait: spawns}
      - {trait: fearless}
      - {trait: immune, to: [poison, paralysis, cold], except: [backstab]}
      - {trait: regenerates, points: 3, after: 1, risesAt: 9}
      - {trait: summons, among: [{monster: oed/wolf, count: 1d4+2}]}
      - {trait: gaze, effects: [{do: condition, id: charmed, tags: [charm], resist: save}], averted: averted}

items:
  - {id: sun-mirror, name: "the sun mirror", kind: wonder, weight: 1, power: {target: foe, when: fight, baneOf: house/restad, effects: [{do: damage, dice: 6d6}]}, about: "It holds one noon. Uncovered at Restad, it burns him for 6d6."}
  - {id: cradle-name, name: "the cradle name", kind: wonder, weight: 0, power: {target: foe, when: fight, baneOf: house/restad, effects: [{do: condition, id: floored, rounds: "2"}]}, about: "What Restad's mother called him. Hearing it brings him to his knees for 2 rounds."}
  - {id: grave-earth, name: "the grave earth", kind: wonder, weight: 1, power: {target: foe, when: fight, baneOf: house/restad, effects: [{do: condition, id: earthbound}]}, about: "From the grave that he never lay in. It makes Restad -3 to hit and 3 easier to hit."}

conditions:
  - {id: earthbound, name: earthbound, attack: -3, ac: 3, about: "-3 to hit, and armour class 3 worse."}

prose:
  condition.earthbound: ["The earth clings to {who} like a debt, and he moves as an old man does."]
