# The Wizard's Tower encounter table.
shared:
  - &racket {do: wanderers}
  - &a-while {do: time, minutes: 10}
  - &longer {do: time, minutes: 20}
  - &ages {do: time, minutes: 30}
  - &trigger {do: roll, table: swords/trigger}
  - &oddity {do: roll, table: classic/x}
  - &potions {do: repeat, times: 1d6, effects: [{do: roll, table: classic/t}]}
  - &reagents {do: give, item: tower-reagents, worth: classic/p}
  - &charts {do: give, item: tower-star-charts, worth: classic/p}
  - &tools {do: give, item: tower-instruments, worth: classic/p}

tables:
  - id: swords/tower
    name: Wizard's tower encounter
    dice: 1d20
    ruling: themes
    rows:
      - on: 1
        label: "Pantry: spell ingredients"
        ruling: tower-finds
        effects:
          - {do: place, name: Pantry, key: place.tower.1}
          - do: feature
            id: tower-jars
            name: Unlabelled jars
            glyph: "0"
            options:
              - {id: sort, label: Check the jars against the ledger, effects: [*longer, *reagents]}
              - id: sniff
                label: Sort the jars by smell
                effects: [{do: test, ability: int, pass: [*reagents], fail: [{do: say, key: tower.jars.whiff}, {do: adjust, marker: disorientation}, *reagents]}]
      - on: 2
        label: "Wall panel: disintegration trap"
        ruling: tower-traps
        effects:
          - {do: place, name: Spotless Room, key: place.tower.2}
          - {do: trap, id: tower-panel, name: disintegration panel, effects: [{do: slay, tags: [spell, death], resist: save, leaves: dust}]}
          - *trigger
      - on: 3
        label: Portal
        ruling: tower-portal
        effects:
          - {do: place, name: Portal Room, key: place.tower.3}
          - do: feature
            id: tower-portal
            name: Portal
            glyph: "!"
            options: [{id: enter, label: Step through the portal, effects: [{do: say, key: tower.portal.through}, {do: move, to: unknown-room}]}]
      - {on: 4, label: Clockwork beast, effects: [{do: place, name: Winding Room, key: place.tower.4}, {do: encounter, monster: house/clockwork-beast, count: "1"}]}
      - on: 5
        label: "Laboratory: 1d6 potions"
        ruling: tower-finds
        effects:
          - {do: place, name: Laboratory, key: place.tower.5}
          - do: feature
            id: tower-still
            name: Simmering still
            glyph: "&"
            options:
              - {id: cool, label: Let the still cool and draw it off, effects: [{do: time, minutes: 60}, *potions]}
              - id: tap
                label: Tap the still while it is hot
                effects: [{do: test, ability: dex, pass: [*potions], fail: [{do: say, key: tower.still.bursts}, {do: damage, dice: 1d4, tags: [acid]}]}]
      - on: 6
        label: "Chemical jars: poison gas trap"
        ruling: tower-traps
        effects:
          - {do: place, name: Chemical Store, key: place.tower.6}
          - {do: trap, id: tower-gas, name: teetering gas jar, effects: [{do: target, who: all, effects: [{do: run, id: poison}]}]}
          - *trigger
      - on: 7
        label: "Observatory: telescope and charts"
        ruling: tower-finds
        effects:
          - {do: place, name: Observatory, key: place.tower.7}
          - do: feature
            id: tower-telescope
            name: Telescope and charts
            glyph: "&"
            options:
              - {id: unship, label: Unbolt the telescope too (25 lb), effects: [*ages, *charts, {do: give, item: tower-telescope, worth: classic/p}]}
              - {id: charts, label: Take only the star charts, effects: [*charts]}
      - on: 8
        label: "Trophy room: search for a fetish"
        ruling: tower-finds
        effects:
          - {do: place, name: Trophy Room, key: place.tower.8}
          - do: feature
            id: tower-trophies
            name: Case of fetishes
            glyph: n
            options:
              - id: handle
                label: Handle each fetish in turn
                effects: [*longer, {do: test, ability: wis, modifier: 3, pass: [*oddity], fail: [{do: say, key: tower.trophies.stirs}, {do: adjust, marker: fear}]}]
      - {on: 9, label: "Summoning chamber: abomination", effects: [{do: place, name: Summoning Chamber, key: place.tower.9}, {do: encounter, monster: house/major-abomination, count: "1"}]}
      - on: 10
        label: "Strange chamber: polymorph trap"
        ruling: tower-traps
        effects:
          - {do: place, name: Strange Chamber, key: place.tower.10}
          - {do: trap, id: tower-polymorph, name: polymorph sigil, effects: [{do: condition, id: swords/frog-shaped, tags: [spell], resist: save}]}
          - *trigger
      - on: 11
        label: "Menagerie: giant spider"
        ruling: lying-in-wait
        effects: [{do: place, name: Menagerie, key: place.tower.11}, {do: say, key: tower.spider}, {do: encounter, monster: classic/giant-spider, count: "1", ambush: true, close: true}]
      - {on: 12, label: "Aquarium: electric eels", ruling: tower-eels, effects: [{do: place, name: Aquarium, key: place.tower.12}, {do: encounter, monster: house/electric-eel, count: 1d4+1, hostile: true}]}
      - {on: 13, label: "Aviary: cockatrice", effects: [{do: place, name: Aviary, key: place.tower.13}, {do: encounter, monster: oed/cockatrice, count: "1"}]}
      - on: 14
        label: "Apparatus: electrical trap"
        ruling: tower-traps
        effects:
          - {do: place, name: Coil Room, key: place.tower.14}
          - {do: trap, id: tower-coil, name: live coil, effects: [{do: damage, dice: 1d6+1, tags: [lightning], resist: dex}]}
          - *trigger
      - on: 15
        label: "Library: 1d6 books"
        ruling: tower-finds
        effects:
          - {do: place, name: Library, key: place.tower.15}
          - do: feature
            id: tower-shelves
            name: Shuffling shelves
            glyph: n
            options:
              - {id: comb, label: Comb the shelves for rare books, effects: [*ages, {do: give, item: tower-treatise, count: 1d6, worth: classic/p}]}
              - {id: snatch, label: Snatch one book as it passes, effects: [{do: give, item: tower-treatise, worth: classic/p}]}
      - {on: 16, label: "Broken vats: slime monster", effects: [{do: place, name: Vat Room, key: place.tower.16}, {do: encounter, monster: house/slime-monster, count: "1"}]}
      - on: 17
        label: "Workshop: inventor's tools"
        ruling: tower-finds
        effects:
          - {do: place, name: Workshop, key: place.tower.17}
          - do: feature
            id: tower-bench
            name: Running workbench
            glyph: "&"
            options:
              - {id: wait, label: Wait for the bench to run down, effects: [*ages, *tools]}
              - {id: jam, label: Jam the bench's gears, effects: [{do: say, key: tower.bench.jams}, *tools, *racket]}
      - on: 18
        label: Gravity puzzle
        ruling: tower-gravity
        effects:
          - {do: place, name: Tilted Room, key: place.tower.18}
          - {do: say, key: tower.gravity}
          - do: puzzle
            kind: physics
            pass: [{do: say, key: tower.gravity.solved}, {do: roll, table: classic/o}]
            fail: [{do: say, key: tower.gravity.failed}, {do: delay}]
      - on: 19
        label: "Storage: search for a device"
        ruling: tower-finds
        effects:
          - {do: place, name: Lumber Room, key: place.tower.19}
          - do: feature
            id: tower-crates
            name: Crates of prototypes
            glyph: "0"
            options:
              - id: try
                label: Try each prototype's switch
                effects: [*longer, {do: test, ability: wis, modifier: 3, pass: [*oddity], fail: [{do: say, key: tower.crates.shrieks}, *racket]}]
      - {on: 20, label: "Experiment room: flesh golem", effects: [{do: place, name: Experiment Room, key: place.tower.20}, {do: encounter, monster: oed/flesh-golem, count: "1", hostile: true}]}

items:
  - {id: tower-reagents, name: box of spell ingredients, plural: boxes of spell ingredients, kind: valuable, weight: 3, about: Mostly parts of newts.}
  - {id: tower-star-charts, name: roll of star charts, plural: rolls of star charts, kind: valuable, teaches: wizard, weight: 1, about: One star has been crossed out. It is no longer there.}
  - {id: tower-telescope, name: brass telescope, kind: valuable, weight: 25, about: As long as a pike and far easier to dent.}
  - {id: tower-treatise, name: rare treatise, kind: valuable, teaches: wizard, weight: 3, about: The margins disagree with the author throughout.}
  - {id: tower-instruments, name: case of inventor's tools, plural: cases of inventor's tools, kind: valuable, power: {target: door, when: any}, weight: 8, about: Some of them need three hands.}

conditions:
  - {id: swords/frog-shaped, name: frog-shaped, lasts: delve, attack: -2, check: -2, initiative: -2, mute: true, small: true, about: "-2 to attacks and checks, half the load and no spells, but 2 quicker off the mark."}

rulings:
  tower-finds: Goods are worth a roll on table P, and a fetish or device is a roll on table X. Getting all of a find costs time or runs a risk.
  tower-traps: Disintegration, gas and polymorph each allow a save, and down to depth {mercy.depth} disintegration only drops a hero to 0. The coil does 1d6+1 unless dodged.
  tower-portal: "The portal works once, and leads to a far room of the level that the party has not seen. Its door opens from within."
  tower-eels: The row gives no number, so there are 1d4+1 eels.
  tower-gravity: Solving the anomaly pays a treasure, and failing is a delay.

prose:
  place.tower.1:
    - "Bunches of dried things brush {leader}'s head, not all of them herbs. It smells of aniseed and bat."
    - "The marmalade is kept between the grave dust and the leeches. The shelves are sticky throughout."
  place.tower.2:
    - "There is no dust in this room, and no furniture above ankle height. The air tastes scoured."
    - "The floor squeaks with cleanliness. A pair of boots stands in the middle, still laced."
  place.tower.3:
    - "Every loose straw on the floor points the same way. {leader}'s ears pop."
    - "A doormat lies in the middle of the room. It smells of rain, and then of somewhere else's rain."
  place.tower.4:
    - "Keys the size of spades hang in order of size. The floor is slippery with fine oil."
    - "A circular track is worn in the boards. The ticking comes up through {leader}'s heels."
  place.tower.5:
    - "Glass tubing loops across the ceiling, gurgling. The scorch marks have been dated and initialled."
    - "The benches are pitted like cheese. Something in the air turns {leader}'s buckles green."
  place.tower.6:
    - "Carboys stand in straw, sweating yellow. The smell of almonds gets in behind the eyes."
    - "Fumes have eaten the labels and started on the shelves. A birdcage hangs here, very quiet."
  place.tower.7:
    - "Cold falls through a slot in the dome. The stars in it are not the ones over Haven."
    - "Brass planets creak round overhead. {leader} ducks a moon."
  place.tower.8:
    - "Stuffed heads line the walls, some wearing wizards' hats. The camphor is overpowering."
    - "Glass eyes catch the light on all sides. Sawdust whispers out of something with five legs."
  place.tower.9:
    - "Three chalk circles lie one inside another, and a sleeve has smudged them all. The air is clammy."
    - "The candles have melted upward. A note too low to hear is loosening {leader}'s teeth."
  place.tower.10:
    - "The chair has hooves and the rug has gills. {leader}'s skin feels like a loose fit."
    - "The walls are furred in one corner and scaled in the next. It smells of a farmyard at low tide."
  place.tower.11:
    - "Cages stand in tiers, each with a label and a husk. Something fine and sticky crosses {leader}'s lip."
    - "The place still reeks of twenty kinds of dung, but nothing barks or squawks."
  place.tower.12:
    - "The tanks have cracked, and green water stands shin deep. It tingles."
    - "Ripples of light crawl over the ceiling. {leader} splashes in through weed and broken glass."
  place.tower.13:
    - "Finches sit along the perches, beautifully carved. One has fallen off in mid-song and broken."
    - "Seed husks and gravel crunch under a wire dome. Some of the gravel has feathers."
  place.tower.14:
    - "Copper spirals climb to the roof, humming. Every hair on {leader}'s arms stands up."
    - "Glass globes and brass rods crowd the floor. It smells like the minute before a storm."
  place.tower.15:
    - "A ladder rolls along its rail, unattended. When {leader}'s boot squeaks, the room says hush."
    - "Books go up until the walls meet. The air is dry and sweet with old glue."
  place.tower.16:
    - "Six great vats, and all six burst outward. The floor pulls at {leader}'s boots."
    - "Staves and hoops lie in a warm, yeasty puddle. A chart on the wall ends in an exclamation mark."
  place.tower.17:
    - "Brass filings glitter in every crack. Half a mechanical owl turns to click at {leader}."
    - "Belts slap overhead, driven by nothing. Plans for a better ladder cover one wall."
  place.tower.18:
    - "A drip crosses the room sideways and splashes on the wall. {leader}'s stomach tries to follow."
    - "The furniture has collected in one corner of the ceiling, where it knocks gently together."
  place.tower.19:
    - "Dust sheets cover shapes that are hard to account for. One of them is purring."
    - "Forty years of good ideas are stacked to the rafters. A spring twangs under {leader}'s foot."
  place.tower.20:
    - "A tilted slab, four burst straps and a great deal of catgut. It smells of pickling spirit."
    - "Chalk lines divide a drawing of a body into lots. The floor is gritty with salt, and cold."

  feature.tower-jars: ["Jars of spell ingredients have shed their labels. A long ledger lists them."]
  feature.tower-portal: ["An empty door frame stands on its own, with a different room flickering in it."]
  feature.tower-still: ["A still shudders over a blue flame, with finished potions trapped in its coils."]
  feature.tower-telescope: ["A brass telescope is bolted down among drifts of star charts."]
  feature.tower-trophies: ["A case holds dozens of bone and feather charms. One may have life left in it."]
  feature.tower-shelves: ["The shelves keep reshuffling themselves, and the good books are the quickest."]
  feature.tower-bench: ["Fine tools lie among the whirling arms of a bench that nobody switched off."]
  feature.tower-crates: ["Crates of small devices are all marked FAILED, one or two with a question mark."]

  trap-found.tower-panel: ["{who} notes a fan of grey powder, pointing back to a {trap}.", "A moth crosses the room and stops existing. {who} traces it to a {trap}."]
  trap-sprung.tower-panel: ["A wall panel slides back, and a thin green ray reaches for {who}!", "The wall blinks, and the air round {who} comes apart!"]
  trap-found.tower-gas: ["{who} sees a thread run from the floor up to a {trap}.", "Glass chinks at each step. {who} freezes, and picks out a {trap}."]
  trap-sprung.tower-gas: ["A jar walks off its shelf, and a yellow cloud stands up from the pieces!", "{who} nudges one jar into another. The two do not get on!"]
  trap-found.tower-polymorph: ["A beetle crosses a tile and hops off as a frog. {who} has found a {trap}.", "{who} sees boot prints turn to trotters at a {trap}."]
  trap-sprung.tower-polymorph: ["A sigil flares, and {who}'s face starts to run like wax!", "The floor chimes, and suggests several new shapes to {who}!"]
  trap-found.tower-coil: ["{who}'s buckle spits a spark toward a {trap}.", "A ring of cooked mice shows {who} the reach of a {trap}."]
  trap-sprung.tower-coil: ["The hum climbs to a shriek, and lightning jumps at {who}!", "A blue arc cracks from the apparatus toward {who}!"]

  tower.jars.whiff: ["{who} sniffs the ninth jar, and can hear colours for a while."]
  tower.portal.through: ["{who} steps through. It is like missing a stair, with the whole body."]
  tower.still.bursts: ["The tap comes off in {who}'s hand, and the whole batch follows it."]
  tower.trophies.stirs: ["They are all dead but the last, which says {who}'s name and crumbles."]
  tower.spider: ["One exhibit has outlived the rest, and is directly overhead."]
  tower.bench.jams: ["{who} feeds the gears a stool. The bench screams, and stops."]
  tower.crates.shrieks: ["Only one of them works, and {who} learns that it is an alarm clock."]
  tower.gravity: ["Down changes its mind, and you drift off the floor."]
  tower.gravity.solved: ["{who} works out which way to fall. Something else that was stuck up there falls too."]
  tower.gravity.failed: ["You land on the ceiling, and there you stay until down comes round again."]
  condition.swords/frog-shaped: ["{who} goes green, damp and wide in the mouth. The frog will last the delve."]
