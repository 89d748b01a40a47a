# The Ruined Castle encounter table.
shared:
  - &racket {do: wanderers}
  - &a-while {do: time, minutes: 10}
  - &longer {do: time, minutes: 20}
  - &ages {do: time, minutes: 30}
  - &book {do: give, item: castle-chronicle, worth: classic/p}
  - &tapestry {do: give, item: castle-tapestry, worth: "1000"}
  - &silver {do: give, item: castle-silverware, worth: "400"}
  - &candlesticks {do: give, item: castle-candlesticks, worth: "200"}
  - &fall {do: damage, dice: 1d6+1, tags: [fall], resist: save}
  - &heirloom {do: chance, odds: [1, 2], effects: [{do: roll, table: classic/s}], otherwise: [{do: say, key: castle.bed.bare}]}

tables:
  - id: swords/castle
    name: Ruined castle encounter
    dice: 1d40
    ruling: themes
    rows:
      - {on: 1, label: Throne room with remains, effects: [{do: place, name: Throne Room, key: place.castle.1, hall: true, least: 4}]}
      - on: 2
        label: "Armoury: 1d4 x 1d20 arms"
        ruling: castle-bulk-goods
        effects:
          - {do: place, name: Armoury, key: place.castle.2}
          - do: feature
            id: castle-racks
            name: Racks of old arms
            glyph: n
            options:
              - {id: strip, label: Strip the racks to sell, effects: [*longer, {do: give, item: castle-arms, count: 1d4*1d20, worth: "3"}, *racket]}
              - {id: sort, label: Sort the racks for sound gear, effects: [*ages, {do: roll, table: classic/q}, {do: roll, table: classic/r}]}
      - on: 3
        label: Watchtower with a view
        ruling: castle-scenes
        effects:
          - {do: place, name: Watchtower, key: place.castle.3, sky: true}
          - do: feature
            id: castle-view
            name: Sentry's loophole
            glyph: "!"
            options:
              - id: survey
                label: Work out the castle from above
                effects:
                  - {do: time, minutes: 20}
                  - {do: test, ability: int, pass: [{do: say, key: castle.view.mapped}, {do: reveal, what: map}], fail: [{do: say, key: castle.view.giddy}, {do: adjust, marker: disorientation}]}
              - id: gaze
                label: Look at the view for a while
                effects:
                  - {do: time, minutes: 20}
                  - {do: say, key: castle.view.home}
                  - {do: target, who: all, effects: [{do: remove, markers: 1}]}
      - on: 4
        label: "Lord's chambers: possible magic item"
        ruling: castle-heirloom
        effects:
          - {do: place, name: Lord's Chambers, key: place.castle.4}
          - do: feature
            id: castle-bed
            name: Great bed
            glyph: n
            options:
              - {id: search, label: Feel over the great bed, effects: [*ages, *heirloom]}
              - {id: smash, label: Break the great bed apart, effects: [*heirloom, *racket]}
      - {on: 5, label: "Kennel: 2d6 zombie dogs", effects: [{do: place, name: Kennel, key: place.castle.5}, {do: encounter, monster: house/zombie-dog, count: 2d6}]}
      - on: 6
        label: Iron gates
        ruling: shut-doors
        effects:
          - {do: place, name: Gatehouse, key: place.castle.6}
          - {do: exit, walls: [any], door: [{do: door, kind: gate, material: metal, state: stuck, name: iron gate, beyond: [{do: roll, table: "@room"}]}]}
      - on: 7
        label: Torch puzzle
        ruling: castle-torch-puzzle
        effects:
          - {do: place, name: Cresset Gallery, key: place.castle.7}
          - do: feature
            id: castle-cressets
            name: Row of cressets
            glyph: "&"
            options:
              - id: light
                label: Put a flame to the cressets
                effects:
                  - do: if
                    when: lit
                    effects:
                      - do: puzzle
                        kind: torches
                        pass: [{do: say, key: castle.cressets.solved}, {do: roll, table: classic/o}]
                        fail: [{do: say, key: castle.cressets.failed}, {do: delay}]
                    otherwise: [{do: say, key: castle.cressets.dark}]
      - on: 8
        label: Great hall in disarray
        ruling: castle-scenes
        effects:
          - {do: place, name: Great Hall, key: place.castle.8, hall: true, least: 4}
          - do: feature
            id: castle-wreckage
            name: Wrecked furniture
            glyph: ";"
            options:
              - id: search
                label: Search under the wreckage
                effects:
                  - {do: time, minutes: 20}
                  - {do: test, ability: wis, pass: [{do: say, key: castle.wreckage.found}, {do: give, item: ration, count: 1d4}], fail: [{do: say, key: castle.wreckage.slides}, {do: wanderers}]}
              - id: split
                label: Split the wreckage for torches
                effects:
                  - {do: time, minutes: 10}
                  - {do: give, item: torch, count: 1d4}
                  - {do: wanderers}
      - {on: 9, label: 2d6 giant rats, effects: [{do: place, name: Granary, key: place.castle.9}, {do: encounter, monster: classic/giant-rat, count: 2d6, hostile: true}]}
      - on: 10
        label: Ghoul in noble robes
        effects: [{do: place, name: Solar, key: place.castle.10}, {do: say, key: castle.ghoul}, {do: encounter, monster: classic/ghoul, count: "1"}]
      - on: 11
        label: "Kitchen: cooking implements"
        ruling: castle-salvage
        effects:
          - {do: place, name: Kitchen, key: place.castle.11}
          - do: feature
            id: castle-pans
            name: Rack of copper pans
            glyph: n
            options:
              - {id: lift, label: Unhook the pans one by one, effects: [*longer, &pans {do: give, item: castle-pans, worth: classic/p}]}
              - {id: pull, label: Pull the whole pan rack down, effects: [*pans, *racket]}
      - on: 12
        label: "Study: search for a book"
        ruling: castle-salvage
        effects:
          - {do: place, name: Study, key: place.castle.12}
          - do: feature
            id: castle-desk
            name: Heaped desk
            glyph: n
            options:
              - {id: skim, label: Skim the top of the desk, effects: [*a-while, {do: test, ability: wis, modifier: 3, pass: [*book], fail: &pulp [{do: say, key: castle.desk.pulp}]}]}
              - {id: sift, label: Sift the desk to the bottom, effects: [*ages, {do: test, ability: wis, modifier: -3, pass: [*book], fail: *pulp}]}
      - on: 13
        label: Courtyard of roses
        ruling: castle-scenes
        effects:
          - {do: place, name: Rose Court, key: place.castle.13, sky: true, habitat: outdoors}
          - do: feature
            id: castle-roses
            name: Rose thicket
            glyph: ";"
            options:
              - id: pick
                label: Reach in for the rose hips
                effects:
                  - {do: test, ability: dex, pass: [{do: say, key: castle.roses.picked}, {do: give, item: medicine}], fail: [{do: say, key: castle.roses.torn}, {do: damage, dice: 1d2, tags: [piercing]}]}
              - id: rest
                label: Sit among the roses
                effects:
                  - {do: time, minutes: 30}
                  - {do: say, key: castle.roses.rested}
                  - {do: target, who: all, effects: [{do: remove, markers: 1}]}
      - on: 14
        label: "Heavy tapestry, 1000 gp"
        ruling: castle-salvage
        effects:
          - {do: place, name: Long Gallery, key: place.castle.14}
          - do: feature
            id: castle-tapestry
            name: Great tapestry
            glyph: "!"
            options:
              - {id: unpick, label: Lower the tapestry (60 lb), effects: [*ages, *tapestry]}
              - id: haul
                label: Yank the tapestry down (60 lb)
                effects: [{do: test, ability: str, pass: [*tapestry], fail: [{do: say, key: castle.tapestry.torn}]}, *racket]
      - {on: 15, label: "Battlements: wight", effects: [{do: place, name: Battlements, key: place.castle.15, sky: true}, {do: encounter, monster: oed/wight, count: "1"}]}
      - on: 16
        label: Crumbling staircase
        ruling: castle-falling-masonry
        effects:
          - {do: place, name: Turret Stair, key: place.castle.16}
          - {do: trap, id: castle-stair, name: crumbling staircase, effects: [*fall]}
          - {do: roll, table: swords/trigger, reroll: [[1, 1], [4, 6]]}
      - on: 17
        label: "Smithy: smith's tools"
        ruling: castle-salvage
        effects:
          - {do: place, name: Smithy, key: place.castle.17}
          - do: feature
            id: castle-forge
            name: Fallen forge hood
            glyph: ";"
            options:
              - {id: dig, label: Dig the smith's tools out, effects: [*longer, &tools {do: give, item: castle-smiths-tools, worth: classic/p}]}
              - id: heave
                label: Heave the forge hood aside
                effects: [{do: test, ability: str, pass: [*tools], fail: [{do: say, key: castle.forge.slips}, {do: damage, dice: 1d3, tags: [blunt]}, *tools]}]
      - on: 18
        label: "Stable: riding equipment"
        ruling: castle-salvage
        effects:
          - {do: place, name: Stable, key: place.castle.18, habitat: outdoors}
          - do: feature
            id: castle-tack
            name: Tack loft
            glyph: n
            options:
              - {id: stack, label: Stack up a way to the tack loft, effects: [*longer, &tack {do: give, item: castle-saddle, worth: classic/p}]}
              - id: climb
                label: Risk the tack loft's ladder
                effects: [{do: test, ability: dex, pass: [*tack], fail: [{do: say, key: castle.tack.rung}, {do: damage, dice: 1d3, tags: [blunt]}, *tack]}]
      - on: 19
        label: Tower with a rotting catapult
        ruling: castle-scenes
        effects:
          - {do: place, name: Catapult Tower, key: place.castle.19, sky: true}
          - do: feature
            id: castle-catapult
            name: Rotting catapult
            glyph: "&"
            options:
              - id: loose
                label: Loose the catapult at the wall
                effects:
                  - {do: time, minutes: 10}
                  - {do: test, ability: int, pass: [{do: say, key: castle.catapult.loosed}, {do: breach, name: rubble-choked gap, to: room}], fail: [{do: say, key: castle.catapult.bursts}, {do: damage, dice: 1d6, tags: [blunt]}]}
                  - {do: wanderers}
              - id: strip
                label: Strip the tarred rope for torches
                effects:
                  - {do: time, minutes: 20}
                  - {do: give, item: torch, count: 1d4}
      - {on: 20, label: "Prince's chambers: werewolf", effects: [{do: place, name: Prince's Chambers, key: place.castle.20}, {do: encounter, monster: oed/werewolf, count: "1"}]}
      - {on: 21, label: "Princess's chambers: banshee", effects: [{do: place, name: Princess's Bower, key: place.castle.21}, {do: encounter, monster: house/banshee, count: "1"}]}
      - on: 22
        label: "Parapets: distant wolves"
        ruling: castle-scenes
        effects:
          - {do: place, name: Parapets, key: place.castle.22, sky: true}
          - do: feature
            id: castle-parapet
            name: Gap in the parapet
            glyph: "!"
            options:
              - id: watch
                label: Watch where the wolves will not go
                effects:
                  - {do: time, minutes: 20}
                  - {do: test, ability: wis, pass: [{do: say, key: castle.wolves.watched}, {do: boon, id: trap-sense}], fail: [{do: say, key: castle.wolves.stare}, {do: adjust, marker: fear}]}
              - id: howl
                label: Howl back at the wolves
                effects:
                  - {do: test, ability: cha, pass: [{do: say, key: castle.wolves.answer}, {do: target, who: all, effects: [{do: remove, markers: 1}]}], fail: [{do: say, key: castle.wolves.come}, {do: encounter, monster: oed/wolf, count: 1d4, hostile: true}]}
      - on: 23
        label: "Audience chamber: an old murder"
        ruling: castle-scenes
        effects:
          - {do: place, name: Audience Chamber, key: place.castle.23}
          - do: feature
            id: castle-petitioner
            name: Murdered skeleton
            glyph: ";"
            options:
              - id: read
                label: Work out where the killer stood
                effects:
                  - {do: time, minutes: 10}
                  - {do: test, ability: int, modifier: 3, pass: [{do: say, key: castle.murder.solved}, {do: breach, name: sliding panel, to: passage}], fail: [{do: say, key: castle.murder.cold}]}
              - id: draw
                label: Draw the dagger out
                effects:
                  - {do: give, item: dagger}
                  - {do: test, ability: save, pass: [{do: say, key: castle.murder.rests}, {do: condition, id: lucky}], fail: [{do: say, key: castle.murder.felt}, {do: adjust, marker: fear}]}
      - on: 24
        label: "Stairs: spirit painting"
        ruling: castle-scenes
        effects:
          - {do: place, name: Portrait Stair, key: place.castle.24}
          - do: feature
            id: castle-portrait
            name: Haunted portrait
            glyph: "!"
            options:
              - id: ask
                label: Pay your respects to the portrait
                effects:
                  - {do: time, minutes: 10}
                  - {do: test, ability: cha, pass: [{do: say, key: castle.portrait.confides}, {do: boon, id: trap-sense}, {do: boon, id: secret-sense}], fail: [{do: say, key: castle.portrait.snubs}, {do: adjust, marker: fear}]}
              - id: cut
                label: Cut the portrait from its frame
                effects:
                  - {do: give, item: swords/haunted-portrait, worth: 3d6x5}
                  - {do: say, key: castle.portrait.cut}
                  - {do: condition, id: cursed, resist: save}
      - on: 25
        label: "Courtroom: redcap jester"
        effects: [{do: place, name: Courtroom, key: place.castle.25}, {do: say, key: castle.jester}, {do: encounter, monster: house/redcap, count: "1"}]
      - {on: 26, label: "Servants' chambers: 1d100 copper", effects: [{do: place, name: Servants' Quarters, key: place.castle.26}, {do: give, item: copper, count: 1d100}]}
      - on: 27
        label: "Banquet hall: dancing ghosts"
        ruling: castle-ghosts
        effects: [{do: place, name: Banquet Hall, key: place.castle.27, hall: true, least: 4}, {do: say, key: castle.dancers}, {do: encounter, monster: house/ghost, count: 1d4+1}]
      - on: 28
        label: "Chapel: pray for a blessing"
        ruling: castle-luck
        effects:
          - {do: place, name: Chapel, key: place.castle.28}
          - do: feature
            id: castle-altar
            name: Chapel altar
            glyph: _
            options:
              - {id: pray, label: Kneel at the altar and pray, effects: [*longer, {do: say, key: castle.altar.prayer}, &luck {do: target, who: all, effects: [{do: condition, id: lucky}]}]}
      - on: 29
        label: "Dressing room: clothing"
        ruling: castle-salvage
        effects:
          - {do: place, name: Dressing Room, key: place.castle.29}
          - do: feature
            id: castle-wardrobe
            name: Cedar wardrobe
            glyph: n
            options: [{id: sort, label: Sort through the wardrobe, effects: [*longer, {do: give, item: castle-finery, worth: classic/p}]}]
      - on: 30
        label: "Cellar: 1d100 bottles of wine"
        ruling: castle-bulk-goods
        effects:
          - {do: place, name: Wine Cellar, key: place.castle.30}
          - do: feature
            id: castle-wine
            name: Wine bins
            glyph: "0"
            options:
              - {id: pack, label: Pack up the wine (1 lb a bottle), effects: [*longer, {do: give, item: castle-wine, count: 1d100, worth: "2"}]}
              - {id: drink, label: Sit down and drink the best wine, effects: [*ages, {do: say, key: castle.wine.toast}, {do: target, who: all, effects: [{do: remove, markers: 1}]}]}
      - on: 31
        label: "Torch holder: secret passage"
        effects:
          - {do: place, name: Panelled Closet, key: place.castle.31}
          - {do: run, id: secret-door}
          - do: feature
            id: castle-sconce
            name: Crooked torch holder
            glyph: "!"
            options:
              - {id: ease, label: Ease the torch holder round, effects: [*a-while, &opens {do: say, key: castle.sconce.turns}, {do: reveal, what: secrets}]}
              - {id: wrench, label: Wrench the torch holder down, effects: [*opens, {do: reveal, what: secrets}, *racket]}
      - {on: 32, label: Hollow suit of armour, effects: [{do: place, name: Hall of Arms, key: place.castle.32}, {do: encounter, monster: house/animated-armour, count: "1"}]}
      - on: 33
        label: "Guest bedroom: spectre"
        ruling: castle-possession
        effects:
          - {do: place, name: Guest Bedroom, key: place.castle.33}
          - {do: say, key: castle.spectre}
          - do: target
            who: random
            effects:
              - do: test
                ability: save
                pass: [{do: say, key: castle.spectre.repelled}, {do: encounter, monster: oed/spectre, count: "1"}]
                fail:
                  - {do: condition, id: swords/possessed}
                  - do: choose
                    prompt: castle.spectre.lodged
                    options:
                      - id: wrestle
                        label: Wrestle it out from within
                        effects:
                          - {do: time, minutes: 30}
                          - {do: test, ability: wis, each: true, pass: [{do: say, key: castle.spectre.evicted}, {do: cleanse, conditions: [swords/possessed]}, {do: xp, amount: 200}], fail: [{do: say, key: castle.spectre.stays}, {do: adjust, marker: exhaustion}]}
                      - id: beat
                        label: Beat it out
                        effects:
                          - {do: damage, dice: 1d6, tags: [blunt]}
                          - {do: cleanse, conditions: [swords/possessed]}
                          - {do: encounter, monster: oed/spectre, count: "1"}
                      - id: bear
                        label: Let it stay, and ask it the way
                        effects:
                          - {do: say, key: castle.spectre.guides}
                          - {do: reveal, what: map}
      - on: 34
        label: "Stained glass: luck for all"
        ruling: castle-luck
        effects: [{do: place, name: Oriel, key: place.castle.34}, {do: say, key: castle.glass}, *luck]
      - {on: 35, label: "Drawbridge: moat monster", effects: [{do: place, name: Drawbridge, key: place.castle.35, sky: true, habitat: water}, {do: encounter, monster: house/moat-monster, count: "1"}]}
      - on: 36
        label: "Dining hall: silverware, 400 gp"
        ruling: castle-salvage
        effects:
          - {do: place, name: Dining Hall, key: place.castle.36, hall: true, least: 4}
          - do: feature
            id: castle-table
            name: Laid table
            glyph: n
            options:
              - {id: wrap, label: Wrap the silver piece by piece, effects: [*ages, *silver]}
              - {id: sweep, label: Sweep the silver into a sack, effects: [*silver, *racket]}
      - on: 37
        label: Falling chandelier
        ruling: castle-falling-masonry
        effects:
          - {do: place, name: Ballroom, key: place.castle.37}
          - {do: trap, id: castle-chandelier, name: loose chandelier, effects: [*fall]}
          - {do: roll, table: swords/trigger}
      - {on: 38, label: "Courtyard: granite gargoyle", effects: [{do: place, name: Courtyard, key: place.castle.38, sky: true, habitat: outdoors}, {do: encounter, monster: house/granite-gargoyle, count: "1"}]}
      - on: 39
        label: "Vestibule: candlesticks, 200 gp"
        ruling: castle-salvage
        effects:
          - {do: place, name: Vestibule, key: place.castle.39}
          - do: feature
            id: castle-candlesticks
            name: Gilt candlesticks
            glyph: "!"
            options:
              - {id: unbolt, label: Unbolt the candlesticks, effects: [*longer, *candlesticks]}
              - {id: hammer, label: Hammer the candlesticks free, effects: [*candlesticks, *racket]}
      - on: 40
        label: "Game room: ivory chess set, 300 gp"
        ruling: castle-salvage
        effects:
          - {do: place, name: Game Room, key: place.castle.40}
          - do: feature
            id: castle-chess
            name: Upset chessboard
            glyph: n
            options: [{id: gather, label: Hunt down all the chessmen, effects: [*ages, {do: give, item: castle-chess-set, worth: "300"}]}]

items:
  - {id: castle-arms, name: piece of rusty war gear, plural: pieces of rusty war gear, kind: valuable, weight: 2, about: "Past fighting with, but a smith will buy the iron."}
  - {id: castle-pans, name: nest of copper pans, plural: nests of copper pans, kind: valuable, weight: 12, about: Sized for feeding a garrison.}
  - {id: castle-chronicle, name: illuminated chronicle, kind: valuable, teaches: priest, weight: 4, about: "The family's history, as the family paid to have it."}
  - {id: castle-tapestry, name: great tapestry, plural: great tapestries, kind: valuable, weight: 60, about: "A stag hunt in silk and gold. Rolled up, it handles like a corpse."}
  - {id: castle-smiths-tools, name: set of smith's tools, plural: sets of smith's tools, kind: valuable, power: {target: door, when: any}, weight: 20, about: "Tongs, hammers and swages, sound under the rust."}
  - {id: castle-saddle, name: saddle and bridle, plural: saddles and bridles, kind: valuable, weight: 20, about: Tooled leather that only wants greasing.}
  - {id: castle-finery, name: bundle of court clothes, plural: bundles of court clothes, kind: valuable, weight: 5, about: So far out of fashion that it is due back in.}
  - {id: castle-wine, name: bottle of old wine, plural: bottles of old wine, kind: valuable, weight: 1, about: Best sold before anyone draws the cork.}
  - {id: castle-silverware, name: silver dinner service, kind: valuable, weight: 15, about: Every spoon bears the crest.}
  - {id: castle-candlesticks, name: pair of gilt candlesticks, plural: pairs of gilt candlesticks, kind: valuable, teaches: priest, weight: 8, about: Gold as far in as a buyer will scratch.}
  - {id: castle-chess-set, name: ivory chess set, kind: valuable, weight: 4, about: Both kings have the same face.}
  - {id: swords/haunted-portrait, name: haunted portrait, kind: valuable, weight: 2, about: "Rolled up, it mutters."}

conditions:
  - {id: swords/possessed, name: possessed, lasts: delve, attack: -2, check: -2, mute: true, immune: [fear, charm], about: "Shared with a spectre: -2 to attacks and checks and no spells, but proof against fear and charms."}

rulings:
  castle-salvage: Goods are worth their printed price, or else a roll on table P. Recovering them costs time or runs a risk, and then they must be carried.
  castle-bulk-goods: Rusty arms fetch 3 gp a piece and wine 2 gp a bottle. The party may instead pick out one sound armour and weapon, or drink off a marker each.
  castle-heirloom: A possible magic item is there half the time.
  castle-torch-puzzle: The puzzle needs a light. Solving it pays a treasure, and failing is a delay.
  castle-falling-masonry: "The stair and the chandelier can be noticed like traps, and the stair is set off underfoot. Each does 1d6+1 unless the victim saves."
  castle-ghosts: The dancers are 1d4+1 ghosts, and neutral.
  castle-luck: A blessing and luck are both +1 to saves for a day, and do not add up.
  castle-possession: "One hero saves, or the spectre moves in for the delve. A Wisdom check or a beating drives it out. If it is kept out or beaten out, it appears."
  castle-scenes: "The row gives only a scene. What can be tried in it is the DM's own, and each thing can be tried once."

prose:
  place.castle.1:
    - "The last lord still sits the throne, in bones. The crown has gone, and left a green ring on the skull."
    - "A rotten carpet squelches all the way to the throne. The court lies along it, in order of rank."
  place.castle.2:
    - "The air tastes of rust and old goose grease. A tally on the wall counts more going out than coming back."
    - "Loose mail rings crunch under {leader}'s boots. A grindstone stands dry in the corner."
  place.castle.3:
    - "A loophole gives on miles of empty heath. The wind through it makes {leader}'s eyes run."
    - "From the sentry's slit you can see Haven's chimneys, very small. Elbows have worn two dents in the sill."
  place.castle.4:
    - "Wolfskins moult on the floor. It is the one room in the castle without a draught."
    - "The door had five bolts, all on the inside. The place still smells of cloves and sickness."
  place.castle.5:
    - "Chains trail from staples through black straw. It stinks of wet fur, and of something later than that."
    - "A name is painted over each low stall. The water trough has been licked until it shines."
  place.castle.6:
    - "Murder holes drip on {leader}'s neck. The winch has rusted into a single lump."
    - "Cart ruts run under a low, ringing vault. Somebody cut the counterweights loose."
  place.castle.7:
    - "Soot has drawn tall black feathers up the walls. The room reeks of pitch."
    - "A motto about light and loyalty runs round the cornice. The floor is tacky with old tar."
  place.castle.8:
    - "Trestles lie in a barricade that did not work. Crockery cracks wherever {leader} steps."
    - "Benches overturned, banners down, a boot in the hearth. The rafters throw back every sound."
  place.castle.9:
    - "Husks lie ankle deep round the burst grain bins. The reek of droppings stings the eyes."
    - "A siege's worth of barley was stored here. The sacks are lace now, and the floor is slick."
  place.castle.10:
    - "A cushioned window seat, a lute, a little table. The smell of meat does not belong with them."
    - "The family took its ease here. Someone has kept the best chair dusted, and greasy."
  place.castle.11:
    - "The hearth would take an ox, and once did. Cold fat has glazed the flagstones."
    - "A spit creaks round in the chimney draught. Ropes of onions crumble at a touch."
  place.castle.12:
    - "Damp has swollen the shelves until they groan. The place smells of oak gall and mice."
    - "Sealing wax crackles underfoot. A map of the estate has been redrawn smaller three times."
  place.castle.13:
    - "Roses have climbed the walls and pulled the sundial over. The scent is thick enough to chew."
    - "Briars as thick as a wrist fill the court. {leader} gets through with wet petals down the collar."
  place.castle.14:
    - "The boards boom underfoot. This is where the household walked when it rained."
    - "Pale oblongs show where pictures hung. The air is dry here, and smells of wool."
  place.castle.15:
    - "Frost furs the wall walk, whatever the season. One sentry's beat is worn clean through it."
    - "The wind shoves at {leader} between the merlons. Spent arrowheads roll in the gutter."
  place.castle.16:
    - "Steps wind round a hollow newel. A rope handrail comes away in {leader}'s fist."
    - "The way runs over a flight of narrow steps. Somewhere beneath them, sand is trickling."
  place.castle.17:
    - "Clinker crunches underfoot. The bellows let out one last sigh as {leader} brushes by."
    - "Half a horseshoe lies on the anvil. The quenching trough smells like a nosebleed."
  place.castle.18:
    - "Twelve stalls, and every door kicked out from within. The hay has gone to sweet black dust."
    - "The cobbles slope to a choked drain. Even now it smells warmly of horse."
  place.castle.19:
    - "A catapult sags on its bed, soft as cheese. It is aimed at the castle's own keep."
    - "Toadstools line the arm of an old catapult. Its ropes tick and mutter in the damp."
  place.castle.20:
    - "Fine shirts lie about, all split up the back. The room has a hot, doggy smell."
    - "An almanac hangs by the bed with one night a month ringed. The shutters are gouged to splinters."
  place.castle.21:
    - "Every glass thing in the room has shattered. Long pale hairs drift against {leader}'s face."
    - "A wedding dress waits on its stand, still pinned. The pillow is cold and wringing wet."
  place.castle.22:
    - "Far below the parapet a wolf cries, and the whole wood answers."
    - "Wolves are calling along the foot of the wall. {leader} counts six voices and stops counting."
  place.castle.23:
    - "A skeleton kneels before the dais with a dagger's stump in its back. The petition rustles in its hand."
    - "The room is shaped to carry whispers. One skeleton, knifed from behind, evidently missed one."
  place.castle.24:
    - "A painted lady hangs over the stairs. When {leader} looks back she has turned, and the varnish is misted."
    - "The portrait on the landing shows an empty chair. Something cold passes on the steps, and then it does not."
  place.castle.25:
    - "The dock is worn smooth by gripping. The judge's bench has been freshly, stickily painted red."
    - "Verdicts are chalked up the wall, all the same. The place smells like a butcher's yard."
  place.castle.26:
    - "Pallets lie packed as close as herring. A row of little bells trembles on its wires."
    - "{leader} has to stoop. The room smells of lye, and never had a fireplace."
  place.castle.27:
    - "Dead garlands hang over a table forty feet long. A viol is playing, just below hearing."
    - "The feast has dried on its dishes. The floor gives gently, in three-time."
  place.castle.28:
    - "Stone knights lie along the wall with their hounds. It is quiet here, and a little warm."
    - "The roof has held over this one room. It smells of beeswax, and the kneelers are dry."
  place.castle.29:
    - "Wig stands crowd a clouded mirror. Spilt powder sets {leader} sneezing."
    - "Pins glint between the boards. Stale lavender is losing a long war with the moths."
  place.castle.30:
    - "Black mould hangs from the vault like felt. The air alone is enough to make {leader} blink."
    - "It is cool here, and sour with old spillage. Corks roll away underfoot."
  place.castle.31:
    - "Oak panels line a room with no clear purpose. A thread of cold air touches {leader}'s ankle."
    - "The panelling creaks like a ship. Candle drips lead across the floor and stop at a wall."
  place.castle.32:
    - "Plinths line the walls under rotted pennants. The smell of metal polish is quite fresh."
    - "Crests of dead knights run round the frieze. Heavy feet have scored a path in the tiles."
  place.castle.33:
    - "The bed is turned down and the ewer has frozen. {leader}'s breath smokes."
    - "A travelling trunk stands here, never unpacked. The cold gets into the teeth."
  place.castle.34:
    - "Tall windows of red and blue have come through whole. Their leads hum in the wind."
    - "Glass saints stand shoulder to shoulder in a deep bay. The stone below them is warm to the hand."
  place.castle.35:
    - "Slimy planks thud over a reach of the moat. The water smells of eggs, and has no frogs."
    - "The bridge hangs on one groaning chain. Below it, the duckweed heaves slowly."
  place.castle.36:
    - "Twenty chairs were pushed back all at once. Cobweb drags across {leader}'s knuckles."
    - "Napkins lie where they were dropped. A draught from the hatch still hints at mutton."
  place.castle.37:
    - "The sprung floor has warped into waves. Plaster cherubs crunch underfoot."
    - "Spotted mirrors pass {leader} from wall to wall. Old wax makes the floor treacherous."
  place.castle.38:
    - "Rain has greened the cobbles round a dry well. No bird has nested anywhere in the eaves."
    - "Blind walls look down on a yard of nettles. Grit patters from the guttering."
  place.castle.39:
    - "Dead leaves hiss across a chequered floor. Visitors were kept waiting here, on purpose."
    - "A boot scraper, a cold bench, a row of pegs. The bell pull comes off in {leader}'s hand."
  place.castle.40:
    - "Playing cards have grown into the baize. A die skitters away from {leader}'s foot."
    - "Debts are chalked on the chimney breast, ending with the castle. It smells of stale pipes."

  feature.castle-racks: ["Racks of helms and pikes lean together, most of them more rust than iron."]
  feature.castle-bed: ["The great bed has a carved headboard, a good deal thicker than it needs to be."]
  feature.castle-cressets: ["Seven cold cressets are piped to a sealed niche, and want fire in the right order."]
  feature.castle-pans: ["Good copper pans hang from a high rack, each touching the next."]
  feature.castle-desk: ["A desk lies under a drift of papers, with the corners of bindings showing."]
  feature.castle-tapestry: ["A tapestry shot with gold thread covers one wall: a fortune, and a mule's load."]
  feature.castle-forge: ["A forge hood has come down on top of the smith's tools."]
  feature.castle-tack: ["A fine saddle sits up in the tack loft, at the top of a wormy ladder."]
  feature.castle-altar: ["A plain altar stands undefiled, with a place worn for kneeling."]
  feature.castle-wardrobe: ["A cedar wardrobe has kept the moths from some of its silks."]
  feature.castle-wine: ["Bottles lie in their bins, and plenty still have their wax."]
  feature.castle-sconce: ["One torch holder hangs askew, rubbed bright and free of soot."]
  feature.castle-table: ["A table is still laid with a great deal of black, clattery silver."]
  feature.castle-candlesticks: ["Two gilt candlesticks are bolted to a ledge. The family knew its guests."]
  feature.castle-chess: ["Somebody lost badly at chess, and ivory pieces lie in every corner."]

  trap-found.castle-stair: ["{who} tries a step and feels it rock: a {trap}.", "There is no mortar left under these treads. {who} calls it a {trap}."]
  trap-sprung.castle-stair: ["The steps slide out from under {who}!", "A tread tips, and half the flight goes with it!"]
  trap-found.castle-chandelier: ["{who} hears a link creak, and looks up at a {trap}.", "Rust flakes settle on {who}'s sleeve. Overhead hangs a {trap}."]
  trap-sprung.castle-chandelier: ["A chain parts, and the chandelier drops at {who}!", "A tinkle overhead, and then all the iron and crystal at once!"]

  castle.bed.bare: ["{who} finds a hollow in the headboard, lined with velvet and empty."]
  castle.cressets.solved: ["The seventh flame stands up, a wax seal runs, and the niche swings open."]
  castle.cressets.failed: ["The flames gulp and go out. Shutters drop, and stay down until the pipes cool."]
  castle.cressets.dark: ["With no flame to give them, {who} only manages to spill the last of the oil."]
  castle.desk.pulp: ["{who} turns up laundry lists, and one fine binding full of pulp."]
  castle.tapestry.torn: ["The top hem holds and the rest does not. {who} is left with an armful of fluff."]
  castle.forge.slips: ["The hood goes over, by way of {who}'s foot."]
  castle.tack.rung: ["The top rung snaps. {who} comes down first, and the saddle second."]
  castle.altar.prayer: ["{who} says what words come to mind, and has the sense of being heard."]
  castle.wine.toast: ["{who} drinks to the late owners. Things look better by the end of the bottle."]
  castle.sconce.turns: ["The bracket turns, and weights run down inside the wall."]
  castle.ghoul: ["Something as white as lard is wearing the ermine, and has dribbled down it."]
  castle.jester: ["Little bells jingle. The fool's motley is faded, but the cap is wet and red."]
  castle.dancers: ["Pale couples turn and bow at the far end, attending only to each other."]
  castle.spectre: ["The bedclothes sit up. The last guest never left, and does not share."]
  castle.glass: ["Coloured light slides over you, and it feels like being wished well."]
  feature.castle-view: ["The loophole looks down on most of the castle, laid out like a diagram."]
  feature.castle-wreckage: ["Whatever the defenders had left is under the heaped furniture."]
  feature.castle-roses: ["Fat red hips hang deep in the briars, a long way behind the thorns."]
  feature.castle-catapult: ["The catapult is still wound. It has one shot left in it, in some direction."]
  feature.castle-parapet: ["A gap in the parapet shows grey shapes, going carefully round something."]
  feature.castle-petitioner: ["The skeleton was struck from a side where there is no way in."]
  feature.castle-portrait: ["The portrait is waiting to be introduced."]
  castle.view.mapped: ["{who} counts roofs and chimneys, and sees how it all joins up."]
  castle.view.giddy: ["{who} makes it two more towers than there are, and then looks straight down."]
  castle.view.home: ["There is a great deal of distance out there, and nothing in it wants anything."]
  castle.wreckage.found: ["{who} finds the last of the siege biscuit. It was never going to get any harder."]
  castle.wreckage.slides: ["{who} moves the one trestle that was holding up the others."]
  castle.roses.picked: ["{who} comes out with a handful, and most of a sleeve."]
  castle.roses.torn: ["The roses keep their hips, and some of {who}."]
  castle.roses.rested: ["Nothing happens for half an hour, and it smells wonderful."]
  castle.catapult.loosed: ["{who} knocks out the pin. The castle loses its last siege."]
  castle.catapult.bursts: ["The stone stays where it is, and the catapult goes everywhere else."]
  castle.wolves.watched: ["The wolves step round certain slabs. {who} learns the look of them: +2 to notice the next trap."]
  castle.wolves.stare: ["One by one the wolves sit down, and watch {who} instead."]
  castle.wolves.answer: ["{who} lets out everything that has been building up. The wolves agree with all of it."]
  castle.wolves.come: ["Whatever {who} said, it was personal. It turns out that they know the stairs."]
  castle.murder.solved: ["{who} paces the blow backwards to the wall, and pushes."]
  castle.murder.cold: ["{who} concludes that it was probably not an accident."]
  castle.murder.rests: ["The bones lie down with a sigh. Somebody owes {who} a favour."]
  castle.murder.felt: ["It comes out easily, and {who} feels exactly how it went in."]
  castle.portrait.confides: ["She has had nothing to do but watch the builders: +2 to notice the next trap, and to the next search."]
  castle.portrait.snubs: ["The portrait looks {who} over, and mouths a date."]
  castle.portrait.cut: ["The canvas says something short as {who} rolls it up."]
  castle.spectre.repelled: ["Something cold tries {who} on, finds it a poor fit, and stands back."]
  castle.spectre.lodged: ["{who} asks, in a voice two centuries old, why nobody has brought the hot water."]
  castle.spectre.evicted: ["{who} explains, silently and at length, whose body this is. The guest checks out."]
  castle.spectre.stays: ["{who} loses the argument, and is now doing most of the listening."]
  castle.spectre.guides: ["The guest knows the house well, and has complaints about every room."]
  condition.swords/possessed: ["Somebody else looks out of {who}'s eyes, and means to stay for the delve."]
