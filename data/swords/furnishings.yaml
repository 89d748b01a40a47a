# Things, furniture, captives, debris and relics: what stands in a place, and what can be done with it.
shared:
  - &ten-minutes {do: time, minutes: 10}
  - &twenty-minutes {do: time, minutes: 20}
  - &half-hour {do: time, minutes: 30}
  - &hour {do: time, minutes: 60}
  - &noise {do: wanderers}
  - &company {do: wanderers, certain: true}
  - &ration {do: take, what: ration}
  - &fear {do: adjust, marker: fear}
  - &anger {do: adjust, marker: anger}
  - &dazed {do: adjust, marker: disorientation}
  - &tired {do: adjust, marker: exhaustion}
  - &calm {do: remove, markers: 1}
  - &all-calm {do: target, who: all, effects: [*calm]}
  - &luck {do: condition, id: lucky}
  - &trap-sense {do: boon, id: trap-sense}
  - &secret-sense {do: boon, id: secret-sense}
  - &elsewhere {do: move, to: random-room}
  - &freed {do: xp, amount: 50}
  - &chest {do: roll, table: swords/chest}

rulings:
  furnishings: The tables only name these objects. Each can be used once, for a small gain at some cost or risk, or left alone.
  captives: An adventurer who is fed joins if there is room. Any other captive is worth 50 experience when freed.
  presences: An evil or chaotic presence makes one hero save or take a marker. Riding out the chaos brings a day's luck.

conditions:
  - {id: well-honed, name: honed, good: true, lasts: rest, damage: 1, about: "+1 damage until the next rest."}
  - {id: padded, name: padded, good: true, lasts: rest, ac: -1, about: "Armour class 1 better until the next rest."}
  - {id: crackling, name: crackling, good: true, lasts: rest, attack: 1, about: "+1 to hit until the next rest."}
  - {id: altar-warded, name: favoured, good: true, lasts: day, save: 2, about: "+2 to saves for a day."}

items:
  - {id: woven-hunt, name: woven hanging, kind: valuable, weight: 25, about: A hunting scene. The stag is ahead on points.}
  - {id: clock-movement, name: clock movement, kind: valuable, weight: 8, about: It ticks when jolted.}
  - {id: bolt-of-blue, name: bolt of blue cloth, plural: bolts of blue cloth, kind: valuable, weight: 8, about: Best sold with the last few rows folded under.}
  - {id: glazed-jar, name: glazed jar, kind: valuable, weight: 4, about: Sea green and not yet chipped.}
  - {id: cake-of-incense, name: cake of incense, plural: cakes of incense, kind: valuable, teaches: priest, weight: 1, about: Everything in the pack now smells of temples.}
  - {id: roll-of-lancets, name: roll of lancets, plural: rolls of lancets, kind: valuable, weight: 1, about: A barber will pay and not ask.}
  - {id: pewter-service, name: pewter service, kind: valuable, weight: 15, about: Six of everything.}
  - {id: odd-volume, name: odd volume, kind: valuable, teaches: wizard, weight: 3, about: Somebody in Haven has the rest of the set.}
  - {id: yellow-tusk, name: yellowed tusk, kind: valuable, weight: 10, about: Ivory to anyone who does not look closely.}
  - {id: hank-of-gold-thread, name: hank of gold thread, plural: hanks of gold thread, kind: valuable, weight: 0.5, about: The moths left the best for last.}
  - {id: glowing-shard, name: crystal shard, kind: valuable, weight: 2, about: It still pulses faintly.}
  - {id: coil-of-wire, name: coil of copper wire, plural: coils of copper wire, kind: valuable, weight: 15, about: Finer than any smith in Haven can draw.}
  - {id: brass-planet, name: brass planet, kind: valuable, weight: 5, about: One of the less important ones.}
  - {id: organ-pipe, name: silver organ pipe, kind: valuable, weight: 12, about: It moans in a draught.}

tables:
  - id: swords/thing
    name: Thing
    dice: 1d20
    ruling: furnishings
    rows:
      - on: 1
        label: Shrine or altar
        effects:
          - do: feature
            id: thing-shrine
            name: Shrine
            glyph: "_"
            options:
              - id: pray
                label: Offer a ration at the shrine
                effects: [*ration, *ten-minutes, {do: say, key: thing-shrine.prayed}, {do: target, who: all, effects: [*luck]}]
              - id: rob
                label: Empty the offering dish
                effects:
                  - {do: give, item: gold, worth: 3d6}
                  - do: test
                    ability: save
                    pass: [{do: say, key: thing-shrine.ignored}]
                    fail: [{do: say, key: thing-shrine.noticed}, *fear]
      - on: 2
        label: Statue or idol
        effects:
          - do: feature
            id: thing-statue
            name: Statue
            glyph: "&"
            options:
              - id: climb
                label: Climb for the statue's eye
                effects:
                  - *ten-minutes
                  - do: test
                    ability: dex
                    modifier: 3
                    pass: [{do: say, key: thing-statue.prised}, {do: give, item: gem, worth: 6d6}]
                    fail: [{do: say, key: thing-statue.fell}, {do: damage, dice: 1d4, tags: [blunt]}]
              - {id: gaze, label: Follow the statue's gaze, effects: [*ten-minutes, {do: say, key: thing-statue.gaze}, *secret-sense]}
      - on: 3
        label: Paintings or hangings
        effects:
          - do: feature
            id: thing-hangings
            name: Hangings
            glyph: "!"
            options:
              - id: take
                label: Take down the hanging
                effects:
                  - *twenty-minutes
                  - do: test
                    ability: dex
                    pass: [{do: give, item: woven-hunt, worth: 10d6}]
                    fail: [{do: say, key: thing-hangings.torn}, *noise]
              - id: behind
                label: Look behind the hanging
                effects: [*ten-minutes, {do: say, key: thing-hangings.behind}, {do: reveal, what: secrets}, *secret-sense]
      - on: 4
        label: Fireplace or oven
        effects:
          - do: feature
            id: thing-hearth
            name: Hearth
            glyph: "n"
            options:
              - {id: light, label: Light the hearth and sit a while, effects: [*half-hour, {do: say, key: thing-hearth.lit}, *all-calm, *noise]}
              - id: flue
                label: Feel up the flue
                effects:
                  - *ten-minutes
                  - do: chance
                    odds: [1, 2]
                    effects: [{do: say, key: thing-hearth.purse}, {do: give, item: silver, worth: 10d10}]
                    otherwise: [{do: say, key: thing-hearth.soot}, *anger]
      - on: 5
        label: Fountain or well
        effects:
          - do: feature
            id: thing-fountain
            name: Fountain
            glyph: "~"
            options:
              - id: drink
                label: Drink from the fountain
                effects:
                  - do: chance
                    odds: [2, 3]
                    effects: [{do: say, key: thing-fountain.sweet}, {do: heal, dice: 1d4}]
                    otherwise: [{do: say, key: thing-fountain.foul}, {do: condition, id: sickened, resist: save}]
              - id: dive
                label: Dive for the glint
                effects:
                  - *ten-minutes
                  - do: test
                    ability: con
                    pass: [{do: say, key: thing-fountain.wishes}, {do: give, item: gold, worth: 4d6}]
                    fail: [{do: say, key: thing-fountain.deep}, *tired]
      - on: 6
        label: Grinding stone
        effects:
          - do: feature
            id: thing-grindstone
            name: Grindstone
            glyph: "&"
            options:
              - id: grind
                label: True a weapon on the grindstone
                effects: [*twenty-minutes, {do: say, key: thing-grindstone.ground}, {do: condition, id: well-honed}, *noise]
      - on: 7
        label: Mechanical clock
        effects:
          - do: feature
            id: thing-clock
            name: Clock
            glyph: "&"
            options:
              - id: wind
                label: Wind the clock
                effects:
                  - {do: say, key: thing-clock.wound}
                  - do: chance
                    odds: [1, 2]
                    effects: [{do: say, key: thing-clock.drawer}, {do: give, item: key}]
                    otherwise: [{do: say, key: thing-clock.cuckoo}]
                  - *noise
              - id: strip
                label: Take out the clock's movement
                effects:
                  - *half-hour
                  - do: test
                    ability: int
                    modifier: 3
                    pass: [{do: give, item: clock-movement, worth: 10d6}]
                    fail: [{do: say, key: thing-clock.spring}, {do: damage, dice: 1d3, tags: [edged]}]
      - on: 8
        label: Barrels or crates
        effects:
          - do: feature
            id: thing-barrels
            name: Barrels
            glyph: "0"
            options:
              - id: smash
                label: Stave in the nearest barrel
                effects:
                  - *noise
                  - do: pick
                    among:
                      - [{do: say, key: thing-barrels.biscuit}, {do: give, item: ration, count: 1d2}]
                      - [{do: give, item: oil}]
                      - [{do: say, key: thing-barrels.vinegar}]
              - id: sort
                label: Prise the lids off quietly
                effects:
                  - *half-hour
                  - do: pick
                    among:
                      - [{do: give, item: ration, count: 1d3}]
                      - [{do: give, item: torch, count: 1d3}]
                      - [{do: give, item: brandy}]
      - on: 9
        label: Forge or furnace
        effects:
          - do: feature
            id: thing-forge
            name: Forge
            glyph: "&"
            options:
              - id: torches
                label: Light the forge and dip torches
                effects: [*half-hour, {do: say, key: thing-forge.dipped}, {do: give, item: torch, count: 1d4+1}, *noise]
              - id: key
                label: Forge a skeleton key
                effects:
                  - *hour
                  - *noise
                  - do: test
                    ability: int
                    pass: [{do: say, key: thing-forge.forged}, {do: give, item: key}]
                    fail: [{do: say, key: thing-forge.burnt}, {do: damage, dice: 1d3, tags: [fire]}]
      - {on: 10, label: Large relic, effects: [{do: roll, table: swords/relic}]}
      - on: 11
        label: Large mirror
        effects:
          - do: feature
            id: thing-mirror
            name: Mirror
            glyph: "!"
            options:
              - id: look
                label: Stare into the mirror
                effects:
                  - do: test
                    ability: wis
                    modifier: 3
                    pass: [{do: say, key: thing-mirror.shown}, {do: reveal, what: map}]
                    fail: [{do: say, key: thing-mirror.swapped}, *dazed]
              - id: smash
                label: Smash the mirror for its silver
                effects:
                  - {do: say, key: thing-mirror.smashed}
                  - {do: give, item: silver, worth: 20d10}
                  - *noise
                  - do: chance
                    odds: [1, 6]
                    effects: [{do: say, key: thing-mirror.unlucky}, {do: condition, id: cursed, resist: save}]
                    otherwise: [{do: say, key: thing-mirror.spared}]
      - on: 12
        label: Basin or tub
        effects:
          - do: feature
            id: thing-tub
            name: Tub
            glyph: "~"
            options:
              - id: wash
                label: Wash wounds in the tub
                effects: [*half-hour, {do: say, key: thing-tub.washed}, {do: target, who: all, effects: [{do: heal, dice: "1"}]}]
              - id: plunge
                label: Plunge into the tub
                effects:
                  - do: test
                    ability: con
                    pass: [{do: say, key: thing-tub.braced}, {do: remove, markers: 2}]
                    fail: [{do: say, key: thing-tub.chilled}, *tired]
      - on: 13
        label: Cauldron
        effects:
          - do: feature
            id: thing-cauldron
            name: Cauldron
            glyph: "0"
            options:
              - id: taste
                label: Taste from the cauldron
                effects:
                  - do: pick
                    among:
                      - [{do: say, key: thing-cauldron.broth}, {do: heal, dice: 1d6}]
                      - [{do: say, key: thing-cauldron.cold}, {do: condition, id: fireproof}]
                      - [{do: say, key: thing-cauldron.bites}, {do: damage, dice: 1d4, tags: [poison], resist: save}]
              - id: bottle
                label: Skim and bottle the brew
                effects:
                  - *half-hour
                  - do: test
                    ability: int
                    modifier: 6
                    pass: [{do: say, key: thing-cauldron.bottled}, {do: roll, table: classic/t}]
                    fail: [{do: say, key: thing-cauldron.fumes}, *dazed]
      - on: 14
        label: Brazier or censer
        effects:
          - do: feature
            id: thing-brazier
            name: Brazier
            glyph: "_"
            options:
              - {id: burn, label: Burn the incense, effects: [*ten-minutes, {do: say, key: thing-brazier.burnt}, *all-calm, *noise]}
              - id: lift
                label: Lift the incense out whole
                effects:
                  - *ten-minutes
                  - do: test
                    ability: dex
                    pass: [{do: give, item: cake-of-incense, worth: 4d6}]
                    fail: [{do: say, key: thing-brazier.crumbled}, *noise]
      - on: 15
        label: Vent or chimney
        effects:
          - do: feature
            id: thing-vent
            name: Vent
            glyph: "!"
            options:
              - id: listen
                label: Listen at the vent
                effects:
                  - *twenty-minutes
                  - do: test
                    ability: wis
                    pass: [{do: say, key: thing-vent.heard}, *trap-sense]
                    fail: [{do: say, key: thing-vent.name}, *fear]
              - {id: crawl, label: Crawl through the vent, effects: [*ten-minutes, {do: say, key: thing-vent.crawled}, *elsewhere]}
      - on: 16
        label: Spinning wheel or loom
        effects:
          - do: feature
            id: thing-loom
            name: Loom
            glyph: "&"
            options:
              - id: weave
                label: Finish the cloth on the loom
                effects:
                  - *hour
                  - do: test
                    ability: dex
                    modifier: -3
                    pass: [{do: give, item: bolt-of-blue, worth: 10d6}]
                    fail: [{do: say, key: thing-loom.snarled}, *anger]
              - {id: cut, label: Cut the cloth into bandages, effects: [*ten-minutes, {do: say, key: thing-loom.cut}, {do: heal, dice: 1d2}]}
      - on: 17
        label: Potter's wheel
        effects:
          - do: feature
            id: thing-wheel
            name: Potter's wheel
            glyph: "&"
            options:
              - id: jar
                label: Stand on the wheel to reach a jar
                effects:
                  - do: test
                    ability: dex
                    modifier: 3
                    pass: [{do: give, item: glazed-jar, worth: 5d6}]
                    fail: [{do: say, key: thing-wheel.spun}, *dazed, *noise]
              - {id: clay, label: Plaster on the wet clay, effects: [*twenty-minutes, {do: say, key: thing-wheel.clay}, {do: condition, id: fireproof}]}
      - on: 18
        label: Rack or iron maiden
        effects:
          - do: feature
            id: thing-rack
            name: Iron maiden
            glyph: "&"
            options:
              - id: open
                label: Force the iron maiden open
                effects:
                  - *ten-minutes
                  - do: test
                    ability: str
                    pass: [{do: say, key: thing-rack.opened}, {do: give, item: jewel, worth: 8d6}, *fear]
                    fail: [{do: say, key: thing-rack.snapped}, {do: damage, dice: 1d4, tags: [piercing]}]
              - {id: wreck, label: Wreck the rack, effects: [*ten-minutes, {do: say, key: thing-rack.wrecked}, *calm, *noise]}
      - on: 19
        label: Wheelbarrow
        effects:
          - do: feature
            id: thing-barrow
            name: Wheelbarrow
            glyph: "0"
            options:
              - id: sort
                label: Sort through the ore
                effects:
                  - *half-hour
                  - do: test
                    ability: wis
                    pass: [{do: say, key: thing-barrow.nugget}, {do: give, item: gem, worth: 5d6}]
                    fail: [{do: say, key: thing-barrow.dross}, *tired]
              - {id: bag, label: Tug the miner's bag free, effects: [{do: say, key: thing-barrow.tipped}, {do: give, item: torch, count: 1d2}, *noise]}
      - on: 20
        label: Operating table
        effects:
          - do: feature
            id: thing-operating-table
            name: Operating table
            glyph: "n"
            options:
              - id: operate
                label: Try some surgery on the table
                effects:
                  - *half-hour
                  - do: test
                    ability: int
                    pass: [{do: say, key: thing-operating-table.stitched}, {do: heal, dice: 1d6}]
                    fail: [{do: say, key: thing-operating-table.slipped}, {do: damage, dice: 1d2, tags: [edged]}]
              - id: knives
                label: Pocket the knives
                effects:
                  - {do: give, item: roll-of-lancets, worth: 4d6}
                  - do: test
                    ability: save
                    pass: [{do: say, key: thing-operating-table.quiet}]
                    fail: [{do: say, key: thing-operating-table.remembered}, *fear]

  - id: swords/furniture
    name: Furniture
    dice: 1d12
    ruling: furnishings
    rows:
      - on: 1
        label: Table and chairs
        effects:
          - do: feature
            id: furniture-table
            name: Table and chairs
            glyph: "n"
            options:
              - id: eat
                label: Sit down to a proper meal
                effects: [*ration, *half-hour, {do: say, key: furniture-table.dined}, {do: target, who: all, effects: [{do: heal, dice: 1d2}]}]
              - id: pewter
                label: Sweep the pewter into a sack
                effects: [{do: say, key: furniture-table.clatter}, {do: give, item: pewter-service, worth: 5d6}, *noise]
      - on: 2
        label: Desk or lectern
        effects:
          - do: feature
            id: furniture-desk
            name: Desk
            glyph: "n"
            options:
              - id: read
                label: Go through the ledgers
                effects:
                  - *half-hour
                  - do: test
                    ability: int
                    pass: [{do: say, key: furniture-desk.bill}, *trap-sense]
                    fail: [{do: say, key: furniture-desk.candles}]
              - id: drawer
                label: Pick the desk drawer
                effects:
                  - *ten-minutes
                  - do: test
                    ability: dex
                    modifier: 3
                    pass: [{do: give, item: key}]
                    fail: [{do: say, key: furniture-desk.needle}, {do: damage, dice: 1d3, tags: [piercing]}]
      - on: 3
        label: Work tables
        effects:
          - do: feature
            id: furniture-workbench
            name: Work tables
            glyph: "n"
            options:
              - {id: fletch, label: Fletch arrows at the bench, effects: [*half-hour, {do: give, item: arrow, count: 2d4}]}
              - id: pad
                label: Rivet on some extra padding
                effects:
                  - *half-hour
                  - *noise
                  - do: test
                    ability: dex
                    pass: [{do: condition, id: padded}]
                    fail: [{do: say, key: furniture-workbench.thumb}, *anger]
      - on: 4
        label: Bookshelves
        effects:
          - do: feature
            id: furniture-bookshelves
            name: Bookshelves
            glyph: "n"
            options:
              - id: browse
                label: Comb the shelves for a rare book
                effects:
                  - *half-hour
                  - do: test
                    ability: int
                    modifier: 3
                    pass: [{do: give, item: odd-volume, worth: 8d6}]
                    fail: [{do: say, key: furniture-bookshelves.sermons}]
              - id: top
                label: Climb to the dry top shelf
                effects:
                  - do: test
                    ability: dex
                    modifier: 3
                    pass: [{do: give, item: odd-volume, worth: 8d6}]
                    fail: [{do: say, key: furniture-bookshelves.toppled}, {do: damage, dice: 1d4, tags: [blunt]}, *noise]
      - on: 5
        label: Weapons rack
        effects:
          - do: feature
            id: furniture-weapons
            name: Weapons rack
            glyph: "n"
            options:
              - id: wrench
                label: Wrench a weapon from the rack
                effects:
                  - *noise
                  - do: test
                    ability: str
                    pass: [{do: roll, table: classic/r}]
                    fail: [{do: say, key: furniture-weapons.held}]
              - {id: file, label: File through the chain, effects: [*hour, {do: roll, table: classic/r}]}
      - on: 6
        label: Bed
        effects:
          - do: feature
            id: furniture-bed
            name: Bed
            glyph: "n"
            options:
              - {id: nap, label: Take turns on the bed, effects: [*hour, {do: say, key: furniture-bed.napped}, *all-calm]}
              - id: slit
                label: Slit the mattress
                effects:
                  - do: chance
                    odds: [2, 3]
                    effects: [{do: say, key: furniture-bed.savings}, {do: give, item: silver, worth: 10d10}]
                    otherwise: [{do: say, key: furniture-bed.nest}, {do: encounter, monster: classic/giant-rat, count: 1d2}]
      - on: 7
        label: Cupboard
        effects:
          - do: feature
            id: furniture-cupboard
            name: Cupboard
            glyph: "0"
            options:
              - id: yank
                label: Yank the cupboard open
                effects:
                  - do: test
                    ability: str
                    pass: [{do: say, key: furniture-cupboard.jars}, {do: give, item: ration, count: 1d2}]
                    fail: [{do: say, key: furniture-cupboard.crash}, *noise]
              - id: hinges
                label: Draw the cupboard's hinge pins
                effects:
                  - *half-hour
                  - do: pick
                    among:
                      - [{do: give, item: ration, count: 1d2}]
                      - [{do: give, item: medicine}]
      - on: 8
        label: Bench
        effects:
          - do: feature
            id: furniture-bench
            name: Bench
            glyph: "n"
            options:
              - {id: sit, label: Rest on the bench, effects: [*twenty-minutes, {do: say, key: furniture-bench.sat}, *calm]}
              - {id: read, label: Read the sentries' carvings, effects: [*twenty-minutes, {do: say, key: furniture-bench.read}, *secret-sense]}
      - on: 9
        label: Dresser
        effects:
          - do: feature
            id: furniture-dresser
            name: Dresser
            glyph: "0"
            options:
              - id: feel
                label: Feel for the false bottom
                effects:
                  - *twenty-minutes
                  - do: test
                    ability: wis
                    modifier: 3
                    pass: [{do: give, item: jewel, worth: 6d6}]
                    fail: [{do: say, key: furniture-dresser.hatpin}, {do: damage, dice: "1", tags: [piercing]}]
              - {id: change, label: Change into dry clothes, effects: [*ten-minutes, {do: say, key: furniture-dresser.socks}, *calm]}
      - on: 10
        label: Stools
        effects:
          - do: feature
            id: furniture-stools
            name: Stools
            glyph: "n"
            options:
              - id: throw
                label: Sit down and throw the dice
                effects:
                  - do: chance
                    odds: [1, 2]
                    effects: [{do: say, key: furniture-stools.won}, {do: give, item: gold, worth: 3d6}]
                    otherwise: [{do: say, key: furniture-stools.lost}, *ration]
              - {id: break, label: Break up the stools for torches, effects: [*ten-minutes, {do: give, item: torch, count: 1d3}, *noise]}
      - on: 11
        label: Couch
        effects:
          - do: feature
            id: furniture-couch
            name: Couch
            glyph: "n"
            options:
              - id: lie
                label: Stretch out on the couch
                effects:
                  - *ten-minutes
                  - do: test
                    ability: wis
                    pass: [{do: say, key: furniture-couch.dozed}, {do: heal, dice: 1d3}]
                    fail: [{do: say, key: furniture-couch.slept}, *hour, {do: heal, dice: 1d3}, *noise]
              - id: cushions
                label: Grope behind the cushions
                effects:
                  - *ten-minutes
                  - do: chance
                    odds: [1, 6]
                    effects: [{do: give, item: jewel, worth: 6d6}]
                    otherwise: [{do: give, item: copper, worth: 3d10}]
      - on: 12
        label: Chest
        ruling: chests
        effects:
          - do: feature
            id: chest
            name: Chest
            glyph: "0"
            options:
              - {id: open, label: Open the chest, effects: [*chest]}
              - {id: prod, label: "Check it for traps, then open it", effects: [*twenty-minutes, {do: say, key: chest.prodded}, *trap-sense, *chest]}

  - id: swords/captive
    name: Captive
    dice: 1d12
    ruling: captives
    rows:
      - on: 1
        label: Fighter
        effects:
          - do: feature
            id: captive-fighter
            name: Captive fighter
            glyph: "?"
            captive: true
            options:
              - id: join
                label: Feed and enlist the fighter
                effects: [*ration, *twenty-minutes, {do: say, key: captive-fighter.joins}, {do: recruit, class: fighter}]
              - {id: home, label: Send the fighter home, effects: [*ten-minutes, {do: say, key: captive-fighter.home}, *freed]}
      - on: 2
        label: Rogue
        effects:
          - do: feature
            id: captive-rogue
            name: Captive rogue
            glyph: "?"
            captive: true
            options:
              - id: join
                label: Feed and enlist the rogue
                effects: [*ration, *twenty-minutes, {do: say, key: captive-rogue.joins}, {do: recruit, class: thief}]
              - {id: home, label: Send the rogue home, effects: [*ten-minutes, {do: say, key: captive-rogue.home}, *freed]}
      - on: 3
        label: Mage
        effects:
          - do: feature
            id: captive-mage
            name: Captive mage
            glyph: "?"
            captive: true
            options:
              - id: join
                label: Feed and enlist the mage
                effects: [*ration, *twenty-minutes, {do: say, key: captive-mage.joins}, {do: recruit, class: wizard}]
              - {id: home, label: Send the mage home, effects: [*ten-minutes, {do: say, key: captive-mage.home}, *freed]}
      - on: 4
        label: Priest
        effects:
          - do: feature
            id: captive-priest
            name: Captive priest
            glyph: "?"
            captive: true
            options:
              - id: join
                label: Feed and enlist the priest
                effects: [*ration, *twenty-minutes, {do: say, key: captive-priest.joins}, {do: recruit, class: priest}]
              - {id: home, label: Send the priest home, effects: [*ten-minutes, {do: say, key: captive-priest.home}, *freed]}
      - on: 5
        label: Noble
        effects:
          - do: feature
            id: captive-noble
            name: Captive noble
            glyph: "?"
            captive: true
            options:
              - id: free
                label: Break the noble's bars
                effects: [*ten-minutes, {do: say, key: captive-noble.freed}, *freed, {do: give, item: jewel, worth: 10d6}, *noise]
      - on: 6
        label: Townsfolk
        effects:
          - do: feature
            id: captive-townsfolk
            name: Captive townsfolk
            glyph: "?"
            captive: true
            options:
              - id: free
                label: Untie the lamplighters
                effects: [*twenty-minutes, {do: say, key: captive-townsfolk.freed}, *freed, {do: give, item: torch, count: 1d3}]
      - on: 7
        label: Peasant
        effects:
          - do: feature
            id: captive-peasant
            name: Captive peasant
            glyph: "?"
            captive: true
            options:
              - {id: free, label: Knock the stocks apart, effects: [{do: say, key: captive-peasant.freed}, *freed, {do: give, item: ration}, *noise]}
      - on: 8
        label: Merchant
        effects:
          - do: feature
            id: captive-merchant
            name: Captive merchant
            glyph: "?"
            captive: true
            options:
              - id: free
                label: Winch down the merchant's cage
                effects: [*twenty-minutes, {do: say, key: captive-merchant.freed}, *freed, {do: give, item: gold, worth: 4d6}]
              - id: haggle
                label: "Haggle, then lower the cage"
                effects:
                  - *half-hour
                  - *freed
                  - do: test
                    ability: cha
                    pass: [{do: say, key: captive-merchant.beaten}, {do: give, item: gold, worth: 10d6}]
                    fail: [{do: say, key: captive-merchant.fleeced}, *ration]
      - on: 9
        label: Craftsman
        effects:
          - do: feature
            id: captive-craftsman
            name: Captive craftsman
            glyph: "?"
            captive: true
            options:
              - id: free
                label: Work off the locksmith's irons
                effects: [*half-hour, {do: say, key: captive-craftsman.freed}, *freed, {do: give, item: key}]
      - on: 10
        label: Child
        effects:
          - do: feature
            id: captive-child
            name: Captive child
            glyph: "?"
            captive: true
            options:
              - id: free
                label: Coax the child out with food
                effects: [*ration, *ten-minutes, {do: say, key: captive-child.freed}, *freed, *secret-sense]
      - on: 11
        label: Villager
        effects:
          - do: feature
            id: captive-villager
            name: Captive villager
            glyph: "?"
            captive: true
            options:
              - id: free
                label: Haul the villager out
                effects: [*twenty-minutes, {do: say, key: captive-villager.freed}, *freed, {do: give, item: medicine}]
      - on: 12
        label: Servant
        effects:
          - do: feature
            id: captive-servant
            name: Captive servant
            glyph: "?"
            captive: true
            options:
              - id: free
                label: Strike off the servant's chain
                effects: [*ten-minutes, {do: say, key: captive-servant.freed}, *freed, *trap-sense, *noise]

  - id: swords/debris
    name: Debris
    dice: 1d20
    ruling: furnishings
    rows:
      - on: 1
        label: Rubble
        effects:
          - do: feature
            id: debris-rubble
            name: Rubble
            glyph: ";"
            options:
              - id: dig
                label: Dig the satchel out
                effects:
                  - *twenty-minutes
                  - do: test
                    ability: str
                    pass: [{do: say, key: debris-rubble.dug}, {do: give, item: gold, worth: 3d6}]
                    fail: [{do: say, key: debris-rubble.slid}, {do: damage, dice: 1d3, tags: [blunt]}]
      - on: 2
        label: Broken furniture
        effects:
          - do: feature
            id: debris-furniture
            name: Broken furniture
            glyph: ";"
            options:
              - {id: torches, label: Bind chair legs into torches, effects: [*twenty-minutes, {do: give, item: torch, count: 1d2}]}
      - on: 3
        label: Bones of a creature
        effects:
          - do: feature
            id: debris-bones
            name: Great bones
            glyph: ";"
            options:
              - id: study
                label: Work out what killed it
                effects:
                  - *ten-minutes
                  - do: test
                    ability: int
                    pass: [{do: say, key: debris-bones.cause}, *trap-sense]
                    fail: [{do: say, key: debris-bones.teeth}, *fear]
              - {id: tusk, label: Hack off the tusk, effects: [*ten-minutes, {do: give, item: yellow-tusk, worth: 4d6}, *noise]}
      - on: 4
        label: Dead adventurer
        effects:
          - do: feature
            id: debris-adventurer
            name: Dead adventurer
            glyph: ";"
            options:
              - id: loot
                label: Loot the dead adventurer
                effects:
                  - do: pick
                    among:
                      - [{do: give, item: ration, count: 1d2}]
                      - [{do: give, item: salve}]
                      - [{do: roll, table: classic/r}]
                      - [{do: give, item: gold, worth: 4d6}]
                  - do: chance
                    odds: [1, 4]
                    effects: [{do: say, key: debris-adventurer.rises}, {do: encounter, monster: classic/zombie, count: "1"}]
                    otherwise: [{do: say, key: debris-adventurer.still}]
              - {id: bury, label: Raise a cairn over the body, effects: [*half-hour, {do: say, key: debris-adventurer.buried}, *luck, *calm]}
      - on: 5
        label: Scrawl or runes
        effects:
          - do: feature
            id: debris-runes
            name: Runes
            glyph: ";"
            options:
              - id: read
                label: Read the runes
                effects:
                  - *ten-minutes
                  - do: test
                    ability: int
                    pass: [{do: say, key: debris-runes.warning}, *trap-sense]
                    fail: [{do: say, key: debris-runes.crawl}, *dazed]
      - on: 6
        label: Stagnant pool
        effects:
          - do: feature
            id: debris-puddle
            name: Stagnant pool
            habitat: water
            glyph: "~"
            options:
              - id: dredge
                label: Dredge the stagnant pool
                effects:
                  - *ten-minutes
                  - do: chance
                    odds: [1, 2]
                    effects: [{do: say, key: debris-puddle.shield}, {do: give, item: shield}]
                    otherwise: [{do: say, key: debris-puddle.leeches}, {do: damage, dice: 1d2, tags: [piercing]}]
      - on: 7
        label: Remains of a fire
        effects:
          - do: feature
            id: debris-campfire
            name: Dead campfire
            glyph: ";"
            options:
              - id: rekindle
                label: Blow the embers up and brew tea
                effects: [*twenty-minutes, {do: say, key: debris-campfire.tea}, {do: heal, dice: 1d3}, *noise]
              - id: tracks
                label: Study the tracks round the fire
                effects:
                  - *twenty-minutes
                  - do: test
                    ability: wis
                    pass: [{do: say, key: debris-campfire.tracks}, *trap-sense]
                    fail: [{do: say, key: debris-campfire.own}]
      - on: 8
        label: Broken barrels or crates
        effects:
          - do: feature
            id: debris-crates
            name: Broken crates
            glyph: ";"
            options:
              - id: rummage
                label: Rummage in the straw
                effects:
                  - do: chance
                    odds: [2, 3]
                    effects: [{do: say, key: debris-crates.missed}, {do: give, item: brandy}]
                    otherwise: [{do: say, key: debris-crates.rustle}, {do: encounter, monster: oed/giant-centipede, count: "1"}]
      - on: 9
        label: Blood stains
        effects:
          - do: feature
            id: debris-blood
            name: Blood stains
            glyph: ";"
            options:
              - id: follow
                label: Follow the blood to its end
                effects:
                  - *ten-minutes
                  - do: pick
                    among:
                      - [{do: say, key: debris-blood.wall}, *secret-sense]
                      - [{do: say, key: debris-blood.dropped}, {do: give, item: key}, *fear]
                      - [{do: say, key: debris-blood.fresh}, *noise]
      - on: 10
        label: Tattered tapestries
        effects:
          - do: feature
            id: debris-tapestries
            name: Tattered tapestries
            glyph: ";"
            options:
              - {id: unpick, label: Unpick the gold thread, effects: [*half-hour, {do: give, item: hank-of-gold-thread, worth: 3d6}]}
              - id: tear
                label: Rip the tapestry down whole
                effects:
                  - {do: give, item: hank-of-gold-thread, worth: 3d6}
                  - do: test
                    ability: con
                    pass: [{do: say, key: debris-tapestries.dust}]
                    fail: [{do: say, key: debris-tapestries.choked}, *tired]
      - on: 11
        label: Broken glass
        effects:
          - do: feature
            id: debris-glass
            name: Broken glass
            glyph: ";"
            options:
              - id: pick
                label: Pick through the glass
                effects:
                  - *ten-minutes
                  - do: test
                    ability: dex
                    modifier: 3
                    pass: [{do: give, item: gem, worth: 4d6}]
                    fail: [{do: say, key: debris-glass.cut}, {do: damage, dice: 1d2, tags: [edged]}]
      - on: 12
        label: Evil presence
        ruling: presences
        effects:
          - {do: say, key: debris-evil.felt}
          - do: target
            who: random
            effects:
              - do: test
                ability: save
                each: true
                pass: [{do: say, key: debris-evil.resisted}]
                fail: [{do: say, key: debris-evil.shaken}, *fear]
      - on: 13
        label: Slime trail
        effects:
          - do: feature
            id: debris-slime
            name: Slime trail
            glyph: ";"
            options:
              - id: scrape
                label: Scrape up some of the slime
                effects:
                  - *ten-minutes
                  - do: test
                    ability: int
                    modifier: 3
                    pass: [{do: say, key: debris-slime.balm}, {do: give, item: medicine}]
                    fail: [{do: say, key: debris-slime.burns}, {do: damage, dice: 1d3, tags: [acid]}]
      - on: 14
        label: Broken weapon or item
        effects:
          - do: feature
            id: debris-weapon
            name: Broken weapon
            glyph: ";"
            options:
              - id: mend
                label: Splice the spear
                effects:
                  - *twenty-minutes
                  - do: test
                    ability: dex
                    pass: [{do: give, item: spear}]
                    fail: [{do: say, key: debris-weapon.snapped}]
              - {id: hilt, label: Hammer the silver off the hilt, effects: [{do: give, item: silver, worth: 6d10}, *noise]}
      - on: 15
        label: Chaos presence
        ruling: presences
        effects:
          - {do: say, key: debris-chaos.felt}
          - do: target
            who: random
            effects:
              - do: test
                ability: save
                each: true
                pass: [{do: say, key: debris-chaos.resisted}, *luck]
                fail: [{do: say, key: debris-chaos.shaken}, *dazed]
      - on: 16
        label: Burnt-out torches
        effects:
          - do: feature
            id: debris-torches
            name: Burnt-out torches
            glyph: ";"
            options:
              - {id: salvage, label: Make one torch from the stubs, effects: [*ten-minutes, {do: give, item: torch}]}
              - id: why
                label: See what they were waiting by
                effects:
                  - *twenty-minutes
                  - do: test
                    ability: wis
                    pass: [{do: say, key: debris-torches.scratches}, {do: reveal, what: secrets}, *secret-sense]
                    fail: [{do: say, key: debris-torches.tally}, *fear]
      - on: 17
        label: Mushroom growth
        effects:
          - do: feature
            id: debris-mushrooms
            name: Mushrooms
            glyph: ";"
            options:
              - id: gather
                label: Gather the wholesome mushrooms
                effects:
                  - *twenty-minutes
                  - do: test
                    ability: wis
                    pass: [{do: give, item: ration, count: 1d2}]
                    fail: [{do: say, key: debris-mushrooms.puff}, {do: condition, id: sickened, resist: save}]
              - id: nibble
                label: Nibble a mushroom
                effects:
                  - do: chance
                    odds: [1, 2]
                    effects: [{do: say, key: debris-mushrooms.warm}, {do: heal, dice: 1d4}]
                    otherwise: [{do: say, key: debris-mushrooms.colours}, *dazed]
      - on: 18
        label: Chains with a skeleton
        effects:
          - do: feature
            id: debris-skeleton
            name: Chained skeleton
            glyph: ";"
            options:
              - id: jaw
                label: Prise open the skeleton's jaw
                effects:
                  - {do: give, item: key}
                  - do: chance
                    odds: [1, 2]
                    effects: [{do: say, key: debris-skeleton.wakes}, {do: encounter, monster: classic/skeleton, count: "1"}]
                    otherwise: [{do: say, key: debris-skeleton.slumps}]
              - {id: lower, label: Lay the bones down decently, effects: [*half-hour, {do: say, key: debris-skeleton.rests}, {do: give, item: key}]}
      - on: 19
        label: Shredded clothing
        effects:
          - do: feature
            id: debris-clothing
            name: Shredded clothing
            glyph: ";"
            options:
              - id: hem
                label: Unpick the coat's hem
                effects:
                  - *ten-minutes
                  - do: chance
                    odds: [2, 3]
                    effects: [{do: give, item: gold, worth: 2d4}]
                    otherwise: [{do: say, key: debris-clothing.fleas}, *anger]
      - {on: 20, label: Roll twice, effects: [{do: roll, table: swords/debris}, {do: roll, table: swords/debris}]}

  - id: swords/relic
    name: Large relic
    dice: 1d12
    ruling: furnishings
    rows:
      - on: 1
        label: Apparatus
        effects:
          - do: feature
            id: relic-apparatus
            name: Apparatus
            glyph: "&"
            options:
              - id: pull
                label: Pull the apparatus's lever
                effects:
                  - do: pick
                    among:
                      - [{do: say, key: relic-apparatus.pours}, {do: roll, table: classic/t}]
                      - [{do: say, key: relic-apparatus.steam}, {do: damage, dice: 1d4, tags: [fire], resist: dex}]
                      - [{do: say, key: relic-apparatus.whistle}, *company]
              - id: study
                label: "Trace the pipes, then pull"
                effects:
                  - *hour
                  - do: test
                    ability: int
                    modifier: 3
                    pass: [{do: say, key: relic-apparatus.primed}, {do: roll, table: classic/t}]
                    fail: [{do: say, key: relic-apparatus.drained}]
      - on: 2
        label: Engine
        effects:
          - do: feature
            id: relic-engine
            name: Engine
            glyph: "&"
            options:
              - id: crank
                label: Crank the engine
                effects:
                  - *ten-minutes
                  - do: test
                    ability: str
                    pass: [{do: say, key: relic-engine.runs}, {do: reveal, what: secrets}, *secret-sense, *noise]
                    fail: [{do: say, key: relic-engine.kicks}, {do: damage, dice: 1d3, tags: [blunt]}]
              - {id: drain, label: Drain the engine's sump, effects: [*half-hour, {do: give, item: oil}]}
      - on: 3
        label: Portal
        effects:
          - do: feature
            id: relic-portal
            name: Portal
            glyph: "!"
            options:
              - {id: step, label: Step through to where you came in, effects: [{do: say, key: relic-portal.through}, {do: move, to: landing}]}
              - id: peer
                label: Put one head through the portal
                effects:
                  - do: test
                    ability: con
                    modifier: 3
                    pass: [{do: say, key: relic-portal.glimpsed}, {do: reveal, what: map}]
                    fail: [{do: say, key: relic-portal.queasy}, *dazed]
      - on: 4
        label: Throne
        effects:
          - do: feature
            id: relic-throne
            name: Throne
            glyph: "n"
            options:
              - id: sit
                label: Sit on the throne
                effects:
                  - do: test
                    ability: cha
                    modifier: 3
                    pass: [{do: say, key: relic-throne.owned}, {do: reveal, what: map}, *luck]
                    fail: [{do: say, key: relic-throne.spurned}, *company]
              - id: prise
                label: Chisel the jewel from the throne
                effects:
                  - *half-hour
                  - {do: give, item: gem, worth: 10d6}
                  - *noise
                  - do: test
                    ability: save
                    pass: [{do: say, key: relic-throne.pardoned}]
                    fail: [{do: say, key: relic-throne.treason}, {do: damage, dice: 1d4, tags: [spell]}]
      - on: 5
        label: Battery
        effects:
          - do: feature
            id: relic-battery
            name: Battery
            glyph: "&"
            options:
              - id: touch
                label: Grasp the battery's terminals
                effects:
                  - do: test
                    ability: con
                    pass: [{do: say, key: relic-battery.jolted}, {do: remove, markers: 2}, {do: condition, id: crackling}]
                    fail: [{do: say, key: relic-battery.floored}, {do: damage, dice: 1d6, tags: [lightning]}]
      - on: 6
        label: Crystal or rock
        effects:
          - do: feature
            id: relic-crystal
            name: Great crystal
            glyph: "!"
            options:
              - id: bask
                label: Sit in the crystal's glow
                effects: [*hour, {do: say, key: relic-crystal.basked}, {do: target, who: all, effects: [{do: heal, dice: 1d2}]}]
              - id: chip
                label: Chip a shard off the crystal
                effects: [*ten-minutes, {do: say, key: relic-crystal.screams}, {do: give, item: glowing-shard, worth: 10d6}, *company]
      - on: 7
        label: Coils
        effects:
          - do: feature
            id: relic-coils
            name: Coils
            glyph: "&"
            options:
              - id: strip
                label: Strip wire between the sparks
                effects:
                  - *ten-minutes
                  - do: test
                    ability: dex
                    pass: [{do: give, item: coil-of-wire, worth: 8d6}]
                    fail: [{do: say, key: relic-coils.early}, {do: damage, dice: 1d6, tags: [lightning]}]
              - id: earth
                label: "Earth the coils, then strip them"
                effects: [*hour, {do: say, key: relic-coils.earthed}, {do: give, item: coil-of-wire, worth: 8d6}, *noise]
      - on: 8
        label: Statue or idol
        effects:
          - do: feature
            id: relic-idol
            name: Great idol
            glyph: "&"
            options:
              - id: feed
                label: Feed the idol a ration
                effects: [*ration, {do: say, key: relic-idol.fed}, {do: target, who: all, effects: [{do: condition, id: fireproof}]}]
              - id: snatch
                label: Snatch the gold from its mouth
                effects:
                  - do: test
                    ability: dex
                    modifier: 3
                    pass: [{do: say, key: relic-idol.snatched}, {do: give, item: gold, worth: 10d6}]
                    fail: [{do: say, key: relic-idol.bitten}, {do: damage, dice: 1d6, tags: [blunt]}]
      - on: 9
        label: Armillary sphere
        effects:
          - do: feature
            id: relic-armillary
            name: Armillary sphere
            glyph: "&"
            options:
              - id: align
                label: Set the sphere to tonight's sky
                effects:
                  - *half-hour
                  - do: test
                    ability: int
                    pass: [{do: say, key: relic-armillary.aligned}, {do: target, who: all, effects: [*luck]}]
                    fail: [{do: say, key: relic-armillary.whirled}, *dazed]
              - id: planet
                label: Unscrew a brass planet
                effects: [{do: give, item: brass-planet, worth: 5d6}, {do: say, key: relic-armillary.collapsed}, *noise]
      - on: 10
        label: Monolith or pyramid
        effects:
          - do: feature
            id: relic-monolith
            name: Monolith
            glyph: "!"
            options:
              - id: touch
                label: Fit a hand to the monolith
                effects:
                  - do: test
                    ability: wis
                    modifier: 3
                    pass: [{do: say, key: relic-monolith.taught}, {do: xp, amount: 50}]
                    fail: [{do: say, key: relic-monolith.dwarfed}, *fear, *tired]
      - on: 11
        label: Pipe organ
        effects:
          - do: feature
            id: relic-organ
            name: Pipe organ
            glyph: "&"
            options:
              - id: play
                label: Play the music on the organ
                effects:
                  - *ten-minutes
                  - do: test
                    ability: cha
                    pass: [{do: say, key: relic-organ.played}, *all-calm, {do: give, item: gold, worth: 3d6}, *noise]
                    fail: [{do: say, key: relic-organ.mangled}, *company]
              - id: pipe
                label: Work a silver pipe loose
                effects:
                  - *half-hour
                  - do: test
                    ability: str
                    pass: [{do: give, item: organ-pipe, worth: 8d6}]
                    fail: [{do: say, key: relic-organ.stuck}, *tired]
      - on: 12
        label: Large altar
        effects:
          - do: feature
            id: relic-altar
            name: Great altar
            glyph: "_"
            options:
              - id: blood
                label: Give the altar a little blood
                effects: [{do: say, key: relic-altar.bled}, {do: damage, dice: 1d3, tags: [edged]}, {do: condition, id: altar-warded}]
              - id: vigil
                label: Keep a vigil at the altar
                effects:
                  - *hour
                  - do: test
                    ability: wis
                    pass: [{do: say, key: relic-altar.answered}, {do: target, who: all, effects: [{do: heal, dice: 1d3}]}]
                    fail: [{do: say, key: relic-altar.overheard}, *fear]
