# The extra contents, and the small tables printed inside single rooms.
shared:
  - &meeting {do: roll, table: "@meeting"}
  - &treasure {do: roll, table: classic/o}
  - &item {do: roll, table: classic/s}
  - &hazard {do: roll, table: classic/l, reroll: [[1, 5], [20, 20]]}
  - &deadly {do: roll, table: swords/trap, deadly: true}
  - &host {do: run, id: d66-undead-host}
  - &ten-minutes {do: time, minutes: 10}
  - &fall {do: damage, dice: 1d6, tags: [fall]}
  - &hurt-recruit [*ten-minutes, {do: recruit, level: 1, wounds: 1d6}]
  - &recruit [*ten-minutes, {do: recruit, level: 1}]
  - &home [*ten-minutes, {do: say, key: d66.sent-home}, {do: xp, amount: 50}]
  - &sort {do: time, minutes: 20}
  - &skeleton {do: encounter, monster: classic/skeleton}
  - &zombie {do: encounter, monster: classic/zombie}
  - &ghoul {do: encounter, monster: classic/ghoul}
  - &wight {do: encounter, monster: oed/wight}
  - &from-3 {do: if, when: party-level, atLeast: 3}
  - &from-5 {do: if, when: party-level, atLeast: 5}
  - &from-7 {do: if, when: party-level, atLeast: 7}

procedures:
  # Undead by party level, in each of the four numbers that the rooms ask for.
  d66-undead-host:
    - <<: *from-7
      effects:
        - {<<: *wight, count: 1d10}
        - {do: pick, among: [[{do: encounter, monster: oed/wraith, count: "1"}], [{do: encounter, monster: classic/lesser-vampire, count: "1"}]]}
      otherwise:
        - <<: *from-5
          effects: [{do: pick, among: [[{<<: *ghoul, count: 1d10}], [{<<: *wight, count: 1d10}]]}]
          otherwise:
            - <<: *from-3
              effects: [{do: pick, among: [[{<<: *zombie, count: 1d10}], [{<<: *ghoul, count: 1d10}]]}]
              otherwise: [{<<: *skeleton, count: 1d10}]
  d66-undead-risen:
    - <<: *from-7
      effects: [{<<: *wight, count: 1d6}]
      otherwise:
        - <<: *from-5
          effects: [{do: pick, among: [[{<<: *ghoul, count: 1d6}], [{<<: *wight, count: 1d6}]]}]
          otherwise:
            - <<: *from-3
              effects: [{do: pick, among: [[{<<: *zombie, count: 1d6}], [{<<: *ghoul, count: 1d6}]]}]
              otherwise: [{<<: *skeleton, count: 1d6}]
  d66-undead-few:
    - <<: *from-7
      effects: [{<<: *wight, count: 1d4}]
      otherwise:
        - <<: *from-5
          effects: [{do: pick, among: [[{<<: *ghoul, count: 1d4}], [{<<: *wight, count: 1d4}]]}]
          otherwise:
            - <<: *from-3
              effects: [{do: pick, among: [[{<<: *zombie, count: 1d4}], [{<<: *ghoul, count: 1d4}]]}]
              otherwise: [{<<: *skeleton, count: 1d4}]
  d66-undead-one:
    - <<: *from-7
      effects: [{<<: *wight, count: "1"}]
      otherwise:
        - <<: *from-5
          effects: [{do: pick, among: [[{<<: *ghoul, count: "1"}], [{<<: *wight, count: "1"}]]}]
          otherwise:
            - <<: *from-3
              effects: [{do: pick, among: [[{<<: *zombie, count: "1"}], [{<<: *ghoul, count: "1"}]]}]
              otherwise: [{<<: *skeleton, count: "1"}]
  d66-captive:
    - do: feature
      id: d66-captive
      name: Chained explorer
      glyph: "?"
      captive: true
      options:
        - {id: recruit, label: Recruit the chained explorer, effects: *hurt-recruit}
        - {id: home, label: Send the chained explorer home, effects: *home}
  d66-second-captive:
    - do: feature
      id: d66-caged
      name: Caged explorer
      glyph: "?"
      captive: true
      options:
        - {id: recruit, label: Recruit the caged explorer, effects: *hurt-recruit}
        - {id: home, label: Send the caged explorer home, effects: *home}

tables:
  - id: d66/extra
    name: Extra room contents
    dice: 1d6
    secret: true
    rows:
      - {on: [1, 3], label: Encounter, ruling: d66-encounters, effects: [*meeting]}
      - {on: 4, label: Treasure, effects: [*treasure]}
      - {on: 5, label: Feature, effects: [{do: roll, table: swords/thing}]}
      - {on: 6, label: Trap or hazard, effects: [*hazard, {do: roll, table: house/trap-placement}]}

  - id: d66/pit
    name: In the pit
    dice: 1d6
    ruling: d66-pit
    rows:
      - {on: 1, label: Shaft down, effects: [{do: stairs, kind: shaft, to: down}]}
      - on: 2
        label: Loot
        effects:
          - do: feature
            id: d66-pit-loot
            name: Glinting pit
            glyph: "0"
            options:
              - id: climb
                label: Scramble down into the pit
                effects: [{do: test, ability: dex, pass: [{do: say, key: d66.pit-climbed}], fail: [{do: say, key: d66.pit-slipped}, *fall]}, *treasure]
              - {id: steps, label: Cut footholds down the pit, effects: [{do: time, minutes: 30}, {do: say, key: d66.pit-footholds}, *treasure, {do: wanderers}]}
      - on: 3
        label: Spikes
        effects:
          - do: trap
            id: d66-spikes
            name: crumbling pit edge
            lasting: true
            effects:
              - do: test
                ability: dex
                each: true
                pass: [{do: say, key: d66.pit-teeters}]
                fail: [{do: say, key: d66.pit-slipped}, *fall, {do: damage, dice: 1d6, tags: [piercing]}, {do: time, minutes: 2}]
      - on: 4
        label: Water
        effects:
          - do: feature
            id: d66-pit-water
            name: Flooded pit
            glyph: "~"
            options:
              - {id: wash, label: Wash and rest at the pit, effects: [{do: time, minutes: 20}, {do: say, key: d66.pit-washed}, {do: remove, markers: 1}]}
              - id: dive
                label: Dive to the bottom of the pit
                effects:
                  - *ten-minutes
                  - do: test
                    ability: con
                    pass: [{do: say, key: d66.pit-dived}, {do: give, item: silver, worth: 3d20}]
                    fail: [{do: say, key: d66.pit-chilled}, {do: adjust, marker: exhaustion}]
      - on: 5
        label: Prisoner
        ruling: d66-captives
        effects:
          - do: feature
            id: d66-pit-prisoner
            name: Prisoner in the pit
            glyph: "?"
            captive: true
            options:
              - {id: recruit, label: Haul up and recruit the prisoner, effects: *recruit}
              - {id: home, label: Haul up the prisoner to go home, effects: *home}
      - on: 6
        label: One creature
        ruling: d66-pit
        effects:
          - do: feature
            id: d66-pit-creature
            name: Occupied pit
            glyph: "0"
            options:
              - id: fight
                label: Climb down to the thing in the pit
                effects:
                  - {do: encounter, count: "1", hostile: true, close: true}
              - id: stone
                label: Stone it from the rim
                effects:
                  - {do: time, minutes: 20}
                  - {do: test, ability: dex, pass: [{do: say, key: d66.pit-stoned}, {do: xp, amount: 25}], fail: [{do: say, key: d66.pit-scaled}, {do: encounter, count: "1", hostile: true, ambush: true}]}

  - id: d66/stairs
    name: Landing stairs
    dice: 1d6
    rows:
      - {on: [1, 3], label: Up to the surface, ruling: d66-surface, effects: [{do: stairs, to: surface}]}
      - {on: [4, 6], label: Down a level, effects: [{do: stairs, to: down}]}

  - id: d66/study
    name: Study or shrine
    dice: 1d6
    secret: true
    rows:
      - {on: 1, label: Deadly trap, ruling: d66-deadly, effects: [*deadly]}
      - {on: 2, label: Trap or hazard, effects: [*hazard]}
      - {on: 3, label: Empty}
      - {on: 4, label: Treasure, effects: [*treasure]}
      - {on: 5, label: Magic item, effects: [*item]}
      - {on: 6, label: Treasure and magic item, effects: [*treasure, *item]}

  - id: d66/bodies
    name: The bodies
    dice: 1d6
    ruling: d66-bodies
    rows:
      - {on: [1, 2], label: Merely dead, effects: [{do: say, key: d66.bodies-bare}]}
      - {on: 3, label: With an item, effects: [{do: say, key: d66.bodies-item}, *item]}
      - {on: 4, label: With treasure, effects: [{do: say, key: d66.bodies-treasure}, *treasure]}
      - {on: 5, label: With a trap, effects: [{do: say, key: d66.bodies-bait}, *hazard]}
      - {on: 6, label: Undead, ruling: d66-undead, effects: [{do: say, key: d66.bodies-rise}, {do: run, id: d66-undead-risen}]}

  - id: d66/mushrooms
    name: Giant mushrooms
    dice: 1d6
    secret: true
    ruling: d66-mushrooms
    rows:
      - on: 1
        label: Poison spores
        effects:
          - {do: say, key: d66.spores}
          - {do: target, who: random, count: 1d4, effects: [{do: condition, id: sickened, tags: [spores, poison], resist: save}]}
      - on: 2
        label: Shriekers
        effects:
          - {do: say, key: d66.shriek}
          - {do: chance, odds: [2, 6], effects: [{do: wanderers, certain: true}], otherwise: [{do: say, key: d66.shriek-unheard}]}
          - do: feature
            id: d66-shrieker
            name: Shrieker
            glyph: "!"
            options: [{id: fell, label: Attack the biggest shrieker, effects: [{do: encounter, monster: oed/shrieker, count: "1"}]}]
      - on: 3
        label: Magic mushrooms
        effects:
          - do: feature
            id: d66-magic-mushrooms
            name: Glowing mushrooms
            glyph: "!"
            options: [{id: sort, label: Pick over the mushrooms, effects: [*sort, {do: say, key: d66.mushrooms-magic}, {do: give, item: d66-mushroom-sack, worth: "150"}]}]
      - on: [4, 6]
        label: Harmless and worthless
        effects:
          - do: feature
            id: d66-plain-mushrooms
            name: Glowing mushrooms
            glyph: "!"
            options: [{id: sort, label: Pick over the mushrooms, effects: [*sort, {do: say, key: d66.mushrooms-plain}]}]

  - id: d66/cupboard
    name: In the cupboard
    dice: 1d8
    secret: true
    rows:
      - {on: 1, label: One undead, ruling: d66-undead, effects: [{do: run, id: d66-undead-one}]}
      - {on: 2, label: Empty}
      - {on: 3, label: Trap or hazard, effects: [*hazard]}
      - on: 4
        label: Imprisoned adventurer
        ruling: d66-captives
        effects:
          - do: feature
            id: d66-bound
            name: Bound adventurer
            glyph: "?"
            captive: true
            options:
              - {id: recruit, label: Recruit the bound adventurer, effects: *recruit}
              - {id: home, label: Send the bound adventurer home, effects: *home}
      - {on: 5, label: Treasure, effects: [*treasure]}
      - {on: 6, label: Magic item, effects: [*item]}
      - {on: 7, label: Roll twice, ruling: d66-twice, effects: [{do: repeat, times: "2", effects: [{do: roll, table: d66/cupboard, reroll: [[7, 7]]}]}]}
      - {on: 8, label: Secret door found, effects: [{do: run, id: secret-door}, {do: reveal, what: secrets}]}

  - id: d66/cell
    name: In the cell
    dice: 1d6
    rows:
      - {on: [1, 2], label: Encounter, effects: [*meeting]}
      - {on: [3, 4], label: Empty}
      - {on: [5, 6], label: Captive, ruling: d66-captives, effects: [{do: run, id: d66-captive}]}

  - id: d66/temple
    name: In the temple
    dice: 1d6
    secret: true
    rows:
      - {on: 1, label: Encounter and trap, effects: [*meeting, *hazard]}
      - {on: 2, label: Deadly trap and treasure, ruling: d66-deadly, effects: [*deadly, *treasure]}
      - {on: 3, label: Undead, ruling: d66-undead, effects: [*host]}
      - {on: 4, label: Undead and treasure, ruling: d66-undead, effects: [*host, *treasure]}
      - {on: 5, label: Acolytes, ruling: d66-acolytes, effects: [{do: encounter, monster: house/acolyte, count: 2d4, perLevel: 3}]}
      - {on: 6, label: "Extra contents, treasure and magic item", effects: [{do: roll, table: d66/extra}, *treasure, *item]}

items:
  - {id: d66-mushroom-sack, name: sack of magic mushrooms, plural: sacks of magic mushrooms, kind: valuable, weight: 15, about: It glows at the seams. Alchemists pay well.}

rulings:
  d66-undead: The kind goes by the party's mean level, with even odds between alternatives. Only a great tomb or a temple adds a leader.
  d66-pit: "The pit is 10 ft deep and holds one creature at most, which stays there unless it is provoked. The room has its own chance of an encounter as well."
  d66-bodies: What the bodies hold is rolled when someone searches them. If they are undead, d6 of them rise.
  d66-captives: A captive is a first-level hero of any class, who can join the party or be sent home for 50 experience.
  d66-surface: The hidden stair is a way to the surface from any depth, but not a way back in.
  d66-deadly: A deadly trap is one of Swords' traps, at double damage.
  d66-mushrooms: Spores reach d4 different heroes, who make an ordinary save. A room of magic mushrooms fills one sack.
  d66-twice: Any further 7 is rolled again.
  d66-acolytes: Acolytes are first-level priests without spells. The depth limit applies after their number is rolled.
