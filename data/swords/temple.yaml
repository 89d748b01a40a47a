# The Demonic Temple encounter table.
shared:
  - &a-while {do: time, minutes: 10}
  - &ages {do: time, minutes: 30}
  - &captive {do: roll, table: swords/captive}
  - &lore {do: give, item: temple-demonology, worth: classic/p}
  - &eyes {do: give, item: temple-idol-eye, count: "2", worth: classic/p}

tables:
  - id: swords/temple
    name: Demonic temple encounter
    dice: 1d20
    ruling: themes
    rows:
      - on: 1
        label: "Ceremony: 2d6 cultists"
        effects: [{do: place, name: Black Nave, key: place.temple.1, hall: true, least: 4}, {do: say, key: temple.ceremony}, {do: encounter, monster: house/cultist, count: 2d6}]
      - {on: 2, label: Bloody shrine, effects: [{do: place, name: Bloody Shrine, key: place.temple.2}]}
      - {on: 3, label: 2d4 guards with spears, effects: [{do: place, name: Wardens' Porch, key: place.temple.3}, {do: encounter, monster: house/spear-guard, count: 2d4}]}
      - {on: 4, label: Empty holding cells, effects: [{do: place, name: Holding Cells, key: place.temple.4}]}
      - on: 5
        label: Cornered evil priest
        ruling: temple-priest
        effects:
          - {do: place, name: Sacristy, key: place.temple.5}
          - {do: say, key: temple.cornered}
          - do: pick
            among:
              - [{do: encounter, monster: house/evil-priest-1, count: "1"}]
              - [{do: encounter, monster: house/evil-priest-2, count: "1"}]
              - [{do: encounter, monster: house/evil-priest, count: "1"}]
              - [{do: encounter, monster: house/evil-priest-4, count: "1"}]
              - [{do: encounter, monster: house/evil-priest-5, count: "1"}]
              - [{do: encounter, monster: house/evil-priest-6, count: "1"}]
      - on: 6
        label: Pile of fresh bodies
        ruling: temple-scenes
        effects:
          - {do: place, name: Dead Room, key: place.temple.6}
          - do: feature
            id: temple-dead
            name: Heap of bodies
            glyph: ";"
            options:
              - id: search
                label: Search the heap for the living
                effects:
                  - {do: time, minutes: 20}
                  - {do: test, ability: wis, modifier: 3, pass: [{do: say, key: temple.dead.alive}, {do: xp, amount: 100}], fail: [{do: say, key: temple.dead.known}, {do: adjust, marker: fear}]}
              - id: rites
                label: Say the rites over the dead
                effects:
                  - {do: time, minutes: 30}
                  - {do: say, key: temple.dead.rites}
                  - {do: condition, id: lucky}
      - on: 7
        label: Captive and 2d6 imps
        effects: [{do: place, name: Penitents' Cage, key: place.temple.7}, {do: say, key: temple.tormented}, {do: encounter, monster: house/imp, count: 2d6}, *captive]
      - on: 8
        label: "Pit of fire: 1d2 to all"
        effects:
          - {do: place, name: Fire Pit, key: place.temple.8}
          - {do: say, key: temple.embers}
          - {do: target, who: all, effects: [{do: damage, dice: 1d2, tags: [fire]}]}
      - on: 9
        label: "Rift: 1d6 minor demons"
        effects: [{do: place, name: Riven Chapel, key: place.temple.9}, {do: say, key: temple.rift}, {do: encounter, monster: house/minor-demon, count: 1d6}]
      - on: 10
        label: "Torture chamber: cultist"
        effects: [{do: place, name: Torture Chamber, key: place.temple.10}, {do: say, key: temple.brand}, {do: encounter, monster: swords/brander, count: "1"}]
      - on: 11
        label: 1d6 demon dogs
        effects: [{do: place, name: Processional, key: place.temple.11}, {do: say, key: temple.dogs}, {do: encounter, monster: house/demon-dog, count: 1d6}]
      - on: 12
        label: "Prisoner cells: 2d6 captives"
        ruling: temple-prisoners
        effects:
          - {do: place, name: Prison Cells, key: place.temple.12}
          - do: feature
            id: temple-prisoners
            name: Caged prisoners
            glyph: "?"
            captive: true
            options:
              - {id: unpin, label: Work the cage hinges loose, effects: [{do: time, minutes: 60}, &freed {do: say, key: temple.prisoners.freed}, &reward {do: xp, amount: 2d6x50}]}
              - {id: smash, label: Smash the cages open, effects: [*a-while, *freed, *reward, {do: wanderers, certain: true}]}
      - on: 13
        label: Two lesser demons
        effects: [{do: place, name: Offering Floor, key: place.temple.13}, {do: say, key: temple.quarrel}, {do: encounter, monster: house/lesser-demon, count: "2"}]
      - on: 14
        label: Cauldron of cannibal soup
        ruling: temple-scenes
        effects:
          - {do: place, name: Refectory, key: place.temple.14}
          - do: feature
            id: temple-cauldron
            name: Giant cauldron
            glyph: "0"
            options:
              - id: tip
                label: Tip the cauldron over
                effects:
                  - {do: test, ability: str, pass: [{do: say, key: temple.soup.tipped}, {do: xp, amount: 50}], fail: [{do: say, key: temple.soup.slops}, {do: damage, dice: 1d4, tags: [fire]}]}
                  - {do: wanderers}
              - id: dredge
                label: Dredge the cauldron
                effects:
                  - {do: time, minutes: 10}
                  - {do: test, ability: con, pass: [{do: say, key: temple.soup.dredged}, {do: give, item: gold, worth: 3d6}], fail: [{do: say, key: temple.soup.smelt}, {do: condition, id: sickened, tags: [poison], resist: save}]}
      - on: 15
        label: Major demon and a live captive
        ruling: temple-meal
        effects:
          - {do: place, name: Inner Sanctum, key: place.temple.15, least: 3}
          - do: choose
            prompt: temple.meal
            options:
              - id: snatch
                label: Dash in and drag the captive clear
                effects:
                  - {do: test, ability: dex, modifier: 3, pass: [{do: say, key: temple.meal.saved}, {do: xp, amount: 100}], fail: [{do: say, key: temple.meal.swatted}, {do: damage, dice: 2d6, tags: [blunt]}]}
              - id: feed
                label: Throw it a day's food instead
                effects:
                  - {do: take, what: rations}
                  - {do: test, ability: cha, modifier: -3, pass: [{do: say, key: temple.meal.saved}, {do: xp, amount: 100}], fail: [{do: say, key: temple.meal.both}]}
              - id: wait
                label: Hang back
                effects:
                  - {do: say, key: temple.victim.eaten}
                  - {do: adjust, marker: fear}
          - {do: encounter, monster: house/major-demon, count: "1", hostile: true}
      - on: 16
        label: Library of demon lore
        ruling: temple-finds
        effects:
          - {do: place, name: Chained Library, key: place.temple.16}
          - do: feature
            id: temple-books
            name: Chained books
            glyph: n
            options:
              - {id: file, label: File a book free unread, effects: [*ages, *lore]}
              - id: read
                label: Read the word that unchains a book
                effects: [{do: test, ability: int, pass: [*lore], fail: [{do: say, key: temple.books.misread}, {do: adjust, marker: disorientation}]}]
      - on: 17
        label: Room full of bones
        ruling: temple-scenes
        effects:
          - {do: place, name: Bone Room, key: place.temple.17}
          - do: feature
            id: temple-bones
            name: Drift of bones
            glyph: ";"
            options:
              - id: rake
                label: Rake through the bones
                effects:
                  - {do: time, minutes: 10}
                  - {do: test, ability: wis, pass: [{do: say, key: temple.bones.found}, {do: give, item: key}], fail: [{do: say, key: temple.bones.rise}, {do: encounter, monster: classic/skeleton, count: 1d4}]}
              - id: read
                label: Study how they died
                effects:
                  - {do: time, minutes: 20}
                  - {do: test, ability: int, pass: [{do: say, key: temple.bones.read}, {do: boon, id: trap-sense}], fail: [{do: say, key: temple.bones.counted}, {do: adjust, marker: anger}]}
      - on: 18
        label: Foul cistern
        ruling: temple-scenes
        effects:
          - {do: place, name: Foul Cistern, key: place.temple.18, habitat: water}
          - do: feature
            id: temple-cistern
            name: Murky cistern
            glyph: "~"
            options:
              - id: grope
                label: Feel along the bottom of the cistern
                effects:
                  - {do: time, minutes: 10}
                  - {do: test, ability: con, pass: [{do: say, key: temple.cistern.found}, {do: give, item: silver, worth: 3d6x10}], fail: [{do: say, key: temple.cistern.swallowed}, {do: condition, id: sickened, tags: [poison], resist: save}]}
              - id: drain
                label: Haul out the plug
                effects:
                  - {do: time, minutes: 20}
                  - {do: test, ability: str, modifier: 3, pass: [{do: say, key: temple.cistern.drained}, {do: breach, name: drain cover, to: passage}], fail: [{do: say, key: temple.cistern.fast}, {do: adjust, marker: exhaustion}]}
      - {on: 19, label: Demonic carvings, effects: [{do: place, name: Graven Cloister, key: place.temple.19}]}
      - on: 20
        label: Idol with gemstone eyes
        ruling: temple-finds
        effects:
          - {do: place, name: Hall of the Idol, key: place.temple.20, hall: true, least: 4}
          - do: feature
            id: temple-idol
            name: Giant demon idol
            glyph: "&"
            options:
              - id: climb
                label: Climb the idol for its eyes
                effects: [*a-while, {do: test, ability: dex, pass: [*eyes], fail: [{do: say, key: temple.idol.slips}, {do: damage, dice: 1d6, tags: [blunt]}]}]
              - {id: topple, label: Lever the idol over, effects: [*ages, {do: say, key: temple.idol.topples}, *eyes, {do: wanderers, certain: true}]}

items:
  - {id: temple-demonology, name: book of demon lore, plural: books of demon lore, kind: valuable, teaches: wizard, weight: 5, about: Scholars pay to read it and bishops to burn it.}
  - {id: temple-idol-eye, name: idol's eye, kind: valuable, teaches: priest, weight: 0, about: "A red stone. However it is packed, it ends up facing out."}

monsters:
  - id: swords/brander
    name: branding cultist
    plural: branding cultists
    glyph: "p"
    ac: 9
    hitDice: "1"
    thac0: 19
    save: 17
    move: 12
    type: humanoid
    onlyByName: true
    mind: average
    attitude: hostile
    role: brute
    xp: 35
    ehd: 1
    sign: chanting
    about: "A cultist with a trade. The iron bruises, and then it burns."
    routines:
      - {strikes: [{name: hot brand, damage: 1d3, onHit: [{do: damage, dice: 1d4, tags: [fire]}]}]}
    traits:
      - {trait: fearless}

rulings:
  temple-priest: "The priest's level is one of six, evenly, and sets hit dice, attack, save and prayers: one at the first level, and five at the sixth."
  temple-prisoners: The prisoners are common folk, worth 50 XP each. Freeing so many takes an hour, or is loud enough to bring wanderers.
  temple-finds: The library yields a book and the idol two gems, valued on table P. Getting them costs time or runs a risk.
  temple-scenes: "The row gives only a scene. What can be tried in it is the DM's own, and each thing can be tried once."
  temple-meal: "There is time for one try at saving the captive, worth 100 XP, before the demon looks up."

prose:
  place.temple.1:
    - "Black candles gutter in ranks down the nave. The floor thrums like the skin of a drum."
    - "The pews all face a hole. Incense lies so thick that {leader} wades in it."
  place.temple.2:
    - "The shrine has had so many coats of blood that its corners are round. The top one is tacky."
    - "Flies lift off a small red shrine, and settle again. A mop stands ready beside it."
  place.temple.3:
    - "Spear butts have pitted the floor of this porch. A duty roster is signed in thumbprints."
    - "A brazier ticks beside a bench. Behind the incense is an ordinary smell of feet."
  place.temple.4:
    - "The cells stand open and newly sluiced. Each has tomorrow's date chalked over it."
    - "An empty cell door squeals at {leader}'s touch. None of the scratched tallies gets past nine."
  place.temple.5:
    - "Red vestments hang on meat hooks. Somebody has just been burning papers."
    - "Masks leer from a row of pegs, damp on the inside. The room stinks of myrrh and sweat."
  place.temple.6:
    - "The dead are stacked to the shoulder, stripped and numbered. The heap still gives off warmth."
    - "Bare bodies lie where a chute dropped them. {leader} tries not to know any of the faces."
  place.temple.7:
    - "Iron hoops swing squeaking from the vault. The floor is littered with pins and burnt feathers."
    - "Bars curve overhead like ribs. It smells of singed hair, and the graffiti is all at knee height."
  place.temple.8:
    - "A ledge skirts a shaft of roaring flame. The heat dries {leader}'s eyes in their sockets."
    - "The middle of the floor is a red throat, breathing. Boot leather starts to smell."
  place.temple.9:
    - "A crack runs down the wall and carries on through the air. It whines like a wet finger on glass."
    - "The two halves of this chapel no longer meet. A hot wind blows from between them."
  place.temple.10:
    - "Every strap is oiled and every tool has its outline on the wall. The coals spit."
    - "The walls are quilted to keep the noise in. {leader}'s footsteps die on the spot."
  place.temple.11:
    - "A long aisle runs between kneeling statues. Paw prints are scorched into the marble."
    - "The paving is grooved by dragged chains. It smells of brimstone and kennels."
  place.temple.12:
    - "Sour straw spills across the walkway. The keys have gone from their nail."
    - "The air is close and has been breathed too often. A tin cup rolls from {leader}'s foot."
  place.temple.13:
    - "The floor dishes toward a gurgling drain. There are stains on the ceiling too."
    - "Gutters are cut in the paving in the shape of a star. {leader}'s soles peel off it at each step."
  place.temple.14:
    - "A cauldron the size of a cart plops and mutters. It smells delicious until a hand rolls over."
    - "Bowls are set out round a vast pot of broth. {leader} lifts the ladle, and finds a wedding ring."
  place.temple.15:
    - "Curtains of hide shut in a wet, stabled heat. The roof has been raised, and then raised again."
    - "The gilding here has blistered and run. Each breath coats {leader}'s tongue with sulphur."
  place.temple.16:
    - "The lecterns have straps, for the reader. Pages rustle, though the air is still."
    - "Shelves rise out of sight, smelling of a tannery. A notice begs you not to read aloud."
  place.temple.17:
    - "Bones fill the room to the knee, and {leader} wades through with a noise like shingle."
    - "Thighs to the left, skulls to the right, all boiled clean. The chalky dust gets in the teeth."
  place.temple.18:
    - "Brown water stands under a skin of grease. A bubble breaks, and {leader}'s eyes stream."
    - "The temple's gutters all end in this tank. It laps thickly, with nothing to stir it."
  place.temple.19:
    - "Carved demons swarm up every pillar. The stone is as warm as a flank."
    - "A frieze shows what the faithful are promised. {leader} can feel the chisel marks getting hastier."
  place.temple.20:
    - "Knees have worn hollows in the floor, all facing one way. The echo comes back deeper than it left."
    - "The vault is lost in greasy smoke. Dead garlands crackle under {leader}'s boots."

  feature.temple-prisoners: ["Thin hands reach from a row of cages, and someone whispers to {leader} to hurry."]
  feature.temple-books: ["Books of demon lore strain at their chains, each lock engraved with a long word."]
  feature.temple-idol: ["A horned idol squats twenty feet high, slick with oil, with a gem in each eye."]

  temple.ceremony: ["A chant breaks off in mid-word. The daggers were already out.", "You have arrived at the part of the service with the knives."]
  temple.cornered: ["A priest backs into the corner, finds no door there, and starts to pray."]
  temple.tormented: ["Someone in chains is being pinched and prodded, to shrieks of tiny laughter."]
  temple.embers: ["The fire coughs, and embers come down like hail.", "A gust from below fills the air with sparks."]
  temple.rift: ["The air parts like a seam, and a foot feels about for the floor."]
  temple.brand: ["A hooded figure spits on a branding iron, and listens to it sizzle."]
  temple.dogs: ["Claws on stone, a long way off, and then not a long way off."]
  temple.quarrel: ["There is a body here, and a disagreement over who gets the longer half."]
  temple.meal: ["Something vast has begun its dinner. The dinner sees you, and screams for help."]
  temple.prisoners.freed: ["The prisoners stumble out. {who} points the way home, and need not say it twice."]
  temple.books.misread: ["{who} gets one syllable wrong, and it goes round and round and will not leave."]
  temple.idol.slips: ["{who} gets a hand to the brow. The idol blinks its gems away, and {who} lets go."]
  temple.idol.topples: ["The idol lands on its face, and the whole temple rings with it."]
  feature.temple-dead: ["Low down among the bodies, something may have moved."]
  feature.temple-cauldron: ["The cauldron stands on three bricks, and things clink at the bottom of it."]
  feature.temple-bones: ["Not all of the bones were searched before they were thrown here."]
  feature.temple-cistern: ["The water is too thick to see through, and turns slowly over some large plug."]
  temple.dead.alive: ["{who} finds a pulse, and digs out its owner, who leaves without stopping for clothes."]
  temple.dead.known: ["They are all dead. The last but one used to sell {who} eggs."]
  temple.dead.rites: ["{who} has no names to use, and reads out the numbers. It seems to be appreciated."]
  temple.soup.tipped: ["{who} puts a shoulder to it. The temple will be dining late."]
  temple.soup.slops: ["The cauldron rocks away, thinks again, and rocks back over {who}."]
  temple.soup.dredged: ["{who} fishes out what the guests had in their pockets."]
  temple.soup.smelt: ["{who}'s stomach rumbles, and {who} will never forgive it."]
  temple.bones.found: ["One of them swallowed a key. {who} is the first to benefit."]
  temple.bones.rise: ["{who} puts two bones together by accident, and they take it from there."]
  temple.bones.read: ["A good many were broken in the same way: +2 to notice the next trap."]
  temple.bones.counted: ["{who} learns nothing, except how small some of them are."]
  temple.cistern.found: ["{who} comes up with a fistful of other people's wishes."]
  temple.cistern.swallowed: ["{who} leans too far, with mouth ajar."]
  temple.cistern.drained: ["The plug comes out like a tooth, and the water leaves by a way big enough to follow."]
  temple.cistern.fast: ["{who} pulls until something gives, and it is not the plug."]
  temple.meal.saved: ["The demon looks away for one breath. The captive uses it well, and is still running."]
  temple.meal.swatted: ["The demon brushes {who} off like a crumb, and finishes its mouthful."]
  temple.meal.both: ["The demon takes it for a side dish."]
  temple.victim.eaten: ["It does not take long. {who} will go on hearing it for rather longer."]
