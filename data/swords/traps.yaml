# Swords' traps, magical traps, pits and triggers.
shared:
  - &hurt {do: damage, dice: 1d6, byDepth: true, resist: save, half: true}
  - &crush {<<: *hurt, tags: [blunt]}
  - &pierce {<<: *hurt, tags: [piercing]}
  - &cut {<<: *hurt, tags: [edged]}
  - &poison {do: run, id: poison}
  - &noise {do: wanderers}
  - &tired {do: adjust, marker: exhaustion}
  - &dodged [{do: say, key: swords-trap.dodged}]
  - &held [{do: say, key: swords-trap.held}, {do: delay}]
  - &drown [{do: say, key: swords-trap.drowning}, {do: slay, resist: save, bonus: 4}]
  - &breath {do: test, ability: con, each: true, pass: [{do: say, key: swords-trap.breath-held}], fail: *drown}
  - &fall {do: damage, dice: 1d6, tags: [fall]}
  - &spikes {do: damage, dice: 1d6, tags: [piercing], resist: save, half: true}
  - &climb {do: time, minutes: 2}
  - &way-down {do: stairs, kind: pit, to: down}

procedures:
  swords-trap: [{do: roll, table: swords/trap}, {do: roll, table: swords/trigger}]
  poison: [{do: damage, dice: 1d6+2, tags: [poison], resist: save}]
  weak-poison: [{do: damage, dice: 1d6+2, tags: [poison], resist: save, bonus: 2}]

tables:
  - id: swords/trap
    name: Traps
    dice: 1d29
    secret: true
    ruling: swords-trap-harm
    rows:
      - {on: 1, label: Magical, effects: [{do: roll, table: swords/magical-trap}]}
      - on: 2
        label: Acid
        effects:
          - do: trap
            id: swords-acid
            name: vat of acid
            effects: [{<<: *hurt, tags: [acid]}, {do: chance, odds: [2, 6], effects: [{do: take, what: ration}]}]
      - on: 3
        label: Fire
        effects: [{do: trap, id: swords-fire, name: flame jet, effects: [{do: target, who: front, effects: [{<<: *hurt, tags: [fire]}]}]}]
      - on: 4
        label: Drowning
        ruling: swords-drowning
        effects:
          - do: trap
            id: swords-flood
            name: flood trap
            effects:
              - do: choose
                prompt: swords-trap.flood
                options:
                  - id: sluice
                    label: Dive and disarm the sluice
                    effects: [{do: test, ability: dex, modifier: 3, pass: [{do: say, key: swords-trap.sluice-shut}], fail: *drown}]
                  - id: force
                    label: Force the way out
                    effects:
                      - {do: test, ability: str, pass: [{do: say, key: swords-trap.flood-forced}], fail: [{do: say, key: swords-trap.flood-holds}, {do: target, who: all, effects: [*breath]}]}
                      - *noise
                  - id: breath
                    label: Hold your breath until it drains
                    effects: [{do: target, who: all, effects: [{<<: *breath, modifier: -4}]}, {do: time, minutes: 10}, {do: take, what: ration}]
      - on: 5
        label: Closing walls
        effects:
          - do: trap
            id: swords-walls
            name: crushing wall trap
            effects:
              - do: test
                ability: str
                modifier: 3
                pass: [{do: say, key: swords-trap.walls-braced}, *tired]
                fail: [{do: say, key: swords-trap.walls-close}, {do: target, who: all, effects: [*crush]}]
      - on: 6
        label: Rolling boulder
        effects:
          - do: trap
            id: swords-boulder
            name: poised boulder
            effects: [{do: target, who: all, effects: [{do: test, ability: dex, each: true, pass: *dodged, fail: [*crush]}]}, *noise]
      - on: 7
        label: Lowering ceiling
        effects:
          - do: trap
            id: swords-ceiling
            name: sinking ceiling
            effects:
              - do: test
                ability: int
                modifier: 3
                pass: [{do: say, key: swords-trap.ceiling-stopped}, {do: time, minutes: 10}]
                fail: [{do: say, key: swords-trap.ceiling-lands}, {do: target, who: front, effects: [*crush]}, {do: time, minutes: 20}]
      - on: 8
        label: Falling gate
        ruling: swords-prisons
        effects:
          - do: trap
            id: swords-gate
            name: drop gate
            effects:
              - do: choose
                prompt: swords-trap.gate
                options:
                  - {id: lift, label: Heave the gate up, effects: [{do: test, ability: str, modifier: 3, pass: [{do: say, key: swords-trap.gate-lifted}, *tired], fail: *held}]}
                  - {id: winch, label: Fish for the winch pawl, effects: [{do: time, minutes: 30}, {do: test, ability: int, pass: [{do: say, key: swords-trap.gate-winched}], fail: *held}]}
      - on: 9
        label: Giant net
        ruling: swords-prisons
        effects:
          - do: trap
            id: swords-net
            name: giant net
            effects:
              - do: choose
                prompt: swords-trap.net
                options:
                  - {id: cut, label: Cut the rope and drop, effects: [{do: say, key: swords-trap.net-cut}, {do: target, who: random, effects: [{do: damage, dice: 1d4, tags: [blunt]}]}]}
                  - {id: unpick, label: Unpick the knots, effects: [{do: time, minutes: 10}, {do: test, ability: dex, modifier: 3, pass: [{do: say, key: swords-trap.net-unpicked}], fail: *held}]}
      - on: 10
        label: Metal cage
        ruling: swords-prisons
        effects:
          - do: trap
            id: swords-cage
            name: hanging cage
            effects:
              - do: choose
                prompt: swords-trap.cage
                options:
                  - {id: pick, label: Pick the cage's lock, effects: [{do: time, minutes: 10}, {do: test, ability: dex, modifier: 3, pass: [{do: say, key: swords-trap.cage-picked}], fail: *held}]}
                  - {id: batter, label: Batter the hinges off, effects: [{do: test, ability: str, pass: [{do: say, key: swords-trap.cage-broken}], fail: *held}, *noise]}
                  - {id: shout, label: Shout for whoever has the key, effects: [{do: say, key: swords-trap.cage-opened}, {do: wanderers, certain: true}]}
      - on: 11
        label: Endless illusion
        ruling: swords-prisons
        effects: [{do: trap, id: swords-illusion, name: maze of illusion, effects: [{do: stress, from: place}, {do: delay}]}]
      - on: 12
        label: Explosion
        effects: [{do: trap, id: swords-explosion, name: powder mine, effects: [{do: target, who: near, effects: [{<<: *hurt, tags: [fire]}]}, *noise]}]
      - {on: 13, label: Alarm, effects: [{do: trap, id: swords-alarm, name: warning gong, effects: [{do: wanderers, certain: true}]}]}
      - on: 14
        label: Poison gas
        ruling: swords-poison
        effects: [{do: trap, id: swords-gas, name: poison vent, effects: [{do: target, who: near, effects: [*poison]}]}]
      - on: 15
        label: Poisoned bolts
        ruling: swords-poison
        effects: [{do: trap, id: swords-bolt, name: hidden crossbow, effects: [{do: test, ability: dex, each: true, pass: *dodged, fail: [*pierce, *poison]}]}]
      - on: 16
        label: Ballista
        effects: [{do: trap, id: swords-ballista, name: ballista, effects: [{do: target, who: front, effects: [*pierce]}]}]
      - on: 17
        label: Poisoned darts
        ruling: swords-poison
        effects:
          - do: trap
            id: swords-darts
            name: dart trap
            effects:
              - {do: target, who: random, count: 1d3, effects: [{do: test, ability: dex, each: true, pass: *dodged, fail: [{do: say, key: swords-trap.darted}, *poison]}]}
      - on: 18
        label: Scythe
        effects:
          - do: trap
            id: swords-scythe
            name: scything blade
            effects:
              - *cut
              - {do: say, key: swords-trap.backswing}
              - {do: target, who: random, effects: [{do: test, ability: wis, each: true, pass: *dodged, fail: [*cut]}]}
      - on: 19
        label: Chasm
        ruling: swords-chasm
        effects:
          - do: trap
            id: swords-chasm
            name: hidden chasm
            lasting: true
            effects:
              - {do: target, who: front, effects: [{do: test, ability: dex, each: true, pass: *dodged, fail: [{do: say, key: swords-trap.ledge}, *crush, {do: time, minutes: 10}]}]}
              - {do: say, key: swords-trap.chasm}
              - {do: stairs, kind: shaft, to: down}
      - on: 20
        label: Pit
        ruling: swords-pits
        effects:
          - do: trap
            id: swords-pit
            name: trapdoor
            lasting: true
            effects: [{do: target, who: front, effects: [{do: test, ability: dex, each: true, pass: *dodged, fail: [{do: roll, table: swords/pit}]}]}]
      - on: 21
        label: Crossfire
        effects: [{do: trap, id: swords-crossfire, name: crossfire trap, effects: [{do: repeat, times: 1d2+1, effects: [{do: target, who: random, effects: [*pierce]}]}]}]
      - on: 22
        label: Rotating room
        effects: [{do: trap, id: swords-turntable, name: turning floor, effects: [{do: adjust, marker: disorientation}, {do: move, to: random-exit}]}]
      - on: 23
        label: Separating teleport
        ruling: separation
        effects: [{do: trap, id: swords-sunder, name: sundering circle, effects: [{do: pick, among: [[{do: separate, who: target}], [{do: separate, who: half}]]}]}]
      - {on: 24, label: Darkness, effects: [{do: trap, id: swords-darkness, name: darkness trap, effects: [{do: darken}]}]}
      - on: 25
        label: Potion gas
        ruling: swords-potion-gas
        effects:
          - do: trap
            id: swords-vapour
            name: potion still
            effects: [{do: target, who: near, effects: [{do: roll, table: classic/t, breathed: true}]}, *noise]
      - on: 26
        label: Cave-in
        effects:
          - do: trap
            id: swords-cave-in
            name: rockfall trap
            effects:
              - {do: target, who: random, count: "2", effects: [*crush]}
              - do: choose
                prompt: swords-trap.rubble
                options:
                  - {id: shore, label: Dig slowly and shore it up, effects: [{do: time, minutes: 60}, {do: say, key: swords-trap.rubble-shored}]}
                  - {id: burrow, label: Burrow through the top, effects: [{do: time, minutes: 10}, {do: test, ability: wis, pass: [{do: say, key: swords-trap.rubble-burrowed}], fail: [{do: say, key: swords-trap.rubble-slips}, *crush]}]}
      - on: 27
        label: Freezing
        effects:
          - do: trap
            id: swords-ice
            name: freezing trap
            effects:
              - {<<: *hurt, tags: [cold]}
              - {do: test, ability: con, each: true, pass: [{do: say, key: swords-trap.thawed}], fail: [{do: say, key: swords-trap.frozen}, *tired, {do: time, minutes: 20}]}
      - on: 28
        label: Flaying wind
        effects:
          - do: trap
            id: swords-wind
            name: flaying wind trap
            effects:
              - do: choose
                prompt: swords-trap.wind
                options:
                  - {id: huddle, label: Let the leader take the brunt, effects: [{do: time, minutes: 10}, {do: target, who: leader, effects: [*cut]}]}
                  - {id: push, label: Push through the wind, effects: [{do: target, who: all, effects: [{do: test, ability: str, modifier: -3, each: true, pass: [{do: say, key: swords-trap.wind-crossed}], fail: [*cut]}]}]}
      - on: 29
        label: Giant gears
        effects:
          - do: trap
            id: swords-gears
            name: gear trap
            effects:
              - *crush
              - do: choose
                prompt: swords-trap.gears
                options:
                  - {id: jam, label: Jam the gears with some kit, effects: [{do: say, key: swords-trap.gears-jammed}, {do: take, what: item}]}
                  - {id: wrench, label: Wrench free of the gears, effects: [{do: test, ability: str, each: true, pass: [{do: say, key: swords-trap.gears-escaped}], fail: [{do: say, key: swords-trap.gears-turn}, *crush]}]}

  - id: swords/magical-trap
    name: Magical traps
    dice: 1d10
    secret: true
    ruling: swords-magical-traps
    rows:
      - {on: 1, label: Curse, effects: [{do: trap, id: swords-curse, name: cursing rune, effects: [{do: condition, id: cursed, tags: [spell], resist: save}]}]}
      - {on: 2, label: Death, effects: [{do: trap, id: swords-death, name: death rune, effects: [{do: slay, tags: [death], resist: save}]}]}
      - on: 3
        label: Lightning
        ruling: swords-trap-harm
        effects: [{do: trap, id: swords-lightning, name: lightning rune, effects: [{do: target, who: front, effects: [{<<: *hurt, tags: [lightning, spell]}]}]}]
      - on: 4
        label: Fire
        ruling: swords-trap-harm
        effects: [{do: trap, id: swords-fireball, name: fire rune, effects: [{do: target, who: near, effects: [{<<: *hurt, tags: [fire, spell]}]}]}]
      - {on: 5, label: Petrification, effects: [{do: trap, id: swords-stone, name: gorgon mask, effects: [{do: slay, tags: [stone], resist: save, leaves: statue}]}]}
      - {on: 6, label: Teleport, effects: [{do: trap, id: swords-teleport, name: banishing circle, effects: [{do: test, ability: save, pass: &withstood [{do: say, key: trap.withstood}], fail: [{do: move, to: random-room}]}]}]}
      - {on: 7, label: Polymorph, effects: [{do: trap, id: swords-polymorph, name: changing mirror, effects: [{do: condition, id: polymorphed, tags: [spell], resist: save}]}]}
      - {on: 8, label: Shrink, effects: [{do: trap, id: swords-shrink, name: shrinking lens, effects: [{do: condition, id: shrunk, tags: [spell], resist: save}]}]}
      - {on: 9, label: Disintegrate, effects: [{do: trap, id: swords-disintegrate, name: disintegrating ray, effects: [{do: slay, tags: [spell], resist: save, leaves: dust}]}]}
      - {on: 10, label: Time rift, effects: [{do: trap, id: swords-rift, name: time rift, effects: [{do: test, ability: save, pass: *withstood, fail: [{do: delay}]}]}]}

  - id: swords/pit
    name: Pits
    dice: 1d12
    ruling: swords-pits
    rows:
      - {on: 1, label: Bare floor, effects: [{do: say, key: swords-pit.bare}, *fall, *climb]}
      - on: 2
        label: Monster
        ruling: swords-pit-monster
        effects:
          - {do: say, key: swords-pit.monster}
          - *fall
          - do: pick
            among:
              - [{do: encounter, monster: classic/giant-snake, count: "1", hostile: true, close: true}]
              - [{do: encounter, monster: house/spider-crab, count: "1", hostile: true, close: true}]
              - [{do: encounter, monster: house/insect-swarm, count: "1", hostile: true, close: true}]
      - {on: 3, label: Spikes, effects: [{do: say, key: swords-pit.spikes}, *fall, *spikes, *climb]}
      - {on: 4, label: Poisoned spikes, ruling: swords-poison, effects: [{do: say, key: swords-pit.poison}, *fall, *spikes, *poison, *climb]}
      - {on: 5, label: Door, ruling: swords-pit-ways, effects: [{do: say, key: swords-pit.low-door}, *fall, {do: breach, name: door in the pit, to: room}]}
      - on: 6
        label: Secret door
        ruling: swords-pit-ways
        effects:
          - {do: say, key: swords-pit.bare}
          - *fall
          - {do: breach, name: panel in the pit, to: room, secret: true}
          - {do: test, ability: wis, each: true, pass: [{do: say, key: swords-pit.seam}, {do: reveal, what: secrets}], fail: [{do: say, key: swords-pit.climbs}]}
          - *climb
      - {on: 7, label: Passageway, ruling: swords-pit-ways, effects: [{do: say, key: swords-pit.passage}, *fall, *way-down]}
      - on: 8
        label: Slick walls
        effects:
          - {do: say, key: swords-pit.slick}
          - *fall
          - {do: test, ability: dex, modifier: 3, each: true, pass: [{do: say, key: swords-pit.climbs}, {do: time, minutes: 10}], fail: [{do: say, key: swords-pit.slides}, *tired, {do: time, minutes: 30}]}
      - on: 9
        label: Water
        ruling: swords-drowning
        effects:
          - {do: say, key: swords-pit.water}
          - {do: test, ability: str, modifier: -3, each: true, pass: [{do: say, key: swords-pit.swims}], fail: *drown}
          - {do: time, minutes: 10}
      - {on: 10, label: Bottomless, ruling: swords-magical-traps, effects: [{do: say, key: swords-pit.bottomless}, {do: slay, resist: save, leaves: nothing}]}
      - {on: 11, label: Overgrowth, effects: [{do: say, key: swords-pit.soft}, *climb]}
      - {on: 12, label: Roll twice, effects: [{do: say, key: swords-pit.double}, {do: repeat, times: "2", effects: [{do: roll, table: swords/pit, reroll: [[12, 12]]}]}]}

  - id: swords/trigger
    name: Trap triggers
    dice: 1d6
    secret: true
    ruling: swords-triggers
    rows:
      - {on: 1, label: Door, effects: [{do: trigger, by: door}]}
      - {on: 2, label: Pressure plate, effects: [{do: trigger, by: plate}]}
      - {on: 3, label: Tripwire, effects: [{do: trigger, by: tripwire}]}
      - {on: 4, label: Chest, effects: [{do: trigger, by: chest}]}
      - {on: 5, label: Lifted object, effects: [{do: trigger, by: object}]}
      - {on: 6, label: Magical proximity, effects: [{do: trigger, by: proximity}]}

rulings:
  swords-trap-harm: The table gives only names. A damaging trap does 1d6 for each two depths, with a save for half, and some allow a check to get clear first.
  swords-poison: The poison table is missing, so poison is a save or 1d6+2. Weak poison gives +2 to the save.
  swords-drowning: A hero who fails in the water saves at +4 or drowns. Down to depth {mercy.depth} that means 0 hit points rather than death.
  swords-prisons: Prisons and illusions cause a delay. A gate, net or cage allows one attempt at a quicker way out.
  swords-chasm: Whoever falls lands on a ledge. The chasm stays open, and can be climbed to the next level.
  swords-pits: The front rank checks Dexterity, and the pit is rolled for each who falls. A hard landing does 1d6.
  swords-pit-ways: "A door at the foot of a pit leads to a room, and a passage to the next level. A secret door takes a Wisdom check to see, or a search later."
  swords-potion-gas: "The potion is rolled on table T, and works on the first four in line. The hiss brings a wandering check, so a short-lived potion may yet be of use."
  swords-magical-traps: Whatever kills or transforms allows a save, and down to depth {mercy.depth} a killing trap only drops a hero to 0. Curses and changes last the delve, and a time rift is a delay.
  swords-triggers: "A trigger that needs a door, chest or object which is not there is rolled again. So is each of those for a trap met in a delay."
  swords-pit-monster: "What lives in the pit always attacks, and begins within reach of whoever fell."

prose:
  trap-found.swords-acid: ["The floor here is pitted like old cheese. {who} looks up at a {trap}.", "Something sharp stings the nose. {who} traces it to a {trap} on a pivot."]
  trap-sprung.swords-acid: ["A vat tips overhead, and acid comes down smoking on {who}!", "{who} feels one drip, hears it sizzle, and gets the rest."]
  trap-found.swords-fire: ["A carved lion has soot on its teeth. {who} has found a {trap}.", "{who} hears the flutter of a pilot light in the wall: a {trap}."]
  trap-sprung.swords-fire: ["The wall coughs, then roars. Flame sweeps the front rank!", "A {trap} opens up at {who}, at about eyebrow height."]
  trap-found.swords-flood: ["There is a tidemark on the ceiling. {who} knows a {trap} when it drips.", "{who} finds a dried fish, then the sluice of a {trap}."]
  trap-sprung.swords-flood: ["Shutters slam, a sluice opens, and black water bursts in!", "{who} hears a plug drawn somewhere above. Shutters drop, and the river arrives."]
  trap-found.swords-walls: ["Grooves run across the floor from wall to wall. {who} has found a {trap}.", "{who} picks up a very flat helmet, and deduces a {trap}."]
  trap-sprung.swords-walls: ["Stone grinds, and both walls start inwards!", "{who} has less elbow room than a moment ago. The walls are moving."]
  trap-found.swords-boulder: ["The floor is worn to a gutter. At the top of it {who} sees a {trap}.", "{who} notices that part of the roof is round: a {trap}."]
  trap-sprung.swords-boulder: ["A chock falls away, and a boulder comes bounding at you!", "{who} feels the rumble first. Then the boulder fills the way."]
  trap-found.swords-ceiling: ["The roof does not quite meet the walls. {who} has found a {trap}.", "{who} sees greased chains in the corners, holding up a {trap}."]
  trap-sprung.swords-ceiling: ["Chains rattle, and the ceiling starts down!", "Dust sifts on to {who}. The ceiling is following it."]
  trap-found.swords-gate: ["A row of dents crosses the floor. Above it {who} finds a {trap}.", "{who} sees iron teeth in a slot overhead: a {trap}."]
  trap-sprung.swords-gate: ["Iron gates crash down before and behind!", "A {trap} lands an inch from {who}, and another shuts off the way back."]
  trap-found.swords-net: ["The dust lies in neat squares. {who} lifts the hem of a {trap}.", "{who} follows a tarred rope up to a pulley, and down to a {trap}."]
  trap-sprung.swords-net: ["The floor leaps up in a mesh of rope and takes you with it!", "A weight drops past {who}, and a {trap} gathers you up like onions."]
  trap-found.swords-cage: ["Something creaks overhead. {who} steps out from under a {trap}.", "{who} sees a square of rust on the flags, just the size of the {trap} above."]
  trap-sprung.swords-cage: ["A chain runs out, and an iron cage slams down round you!", "{who} looks up in time to be framed by a falling cage."]
  trap-found.swords-illusion: ["The same crack appears on three walls. {who} sees the edge of a {trap}.", "The stairs ahead give no echo. {who} suspects a {trap}."]
  trap-sprung.swords-illusion: ["A stair leads to a landing, and a stair, and the same landing.", "{who} walks through an arch into the room you just left. And again."]
  trap-found.swords-explosion: ["{who} smells sulphur, and brushes the grit off a {trap}.", "A black thread of fuse runs along the mortar. {who} has found a {trap}."]
  trap-sprung.swords-explosion: ["A fizz, a short silence, and the floor blows up!", "{who} has just time to smell the fuse."]
  trap-found.swords-alarm: ["{who} follows a cord to a cocked hammer and a {trap}.", "The wall hums when you speak. {who} finds a {trap} behind it."]
  trap-sprung.swords-alarm: ["A gong booms, and goes on booming. Something answers.", "A {trap} announces {who} to the entire level."]
  trap-found.swords-gas: ["The moss has died in a fan shape. At its point {who} finds a {trap}.", "{who} tastes bitter almonds, and backs off from a {trap}."]
  trap-sprung.swords-gas: ["Green fog boils out of the floor!", "A {trap} sighs in front of {who}, and the air turns bitter."]
  trap-found.swords-bolt: ["{who} sees a wet point behind a loose brick: a {trap}.", "A bowstring creaks in the wall. {who} has found a {trap}."]
  trap-sprung.swords-bolt: ["A string thumps, and a smeared bolt flies at {who}!", "A brick drops out, and the {trap} behind it shoots at {who}."]
  trap-found.swords-ballista: ["One wall is painted canvas. Behind it {who} finds a {trap}, wound tight.", "{who} wonders what made so deep a hole, turns round, and sees the {trap}."]
  trap-sprung.swords-ballista: ["A spear as long as a boat comes straight down the line of march!", "A {trap} lets go at {who}, with enough to spare for anyone behind."]
  trap-found.swords-darts: ["{who} decides that stone does not get woodworm: a {trap}.", "Tiny feathers litter the floor. {who} has found a {trap}."]
  trap-sprung.swords-darts: ["The walls spit needles!", "{who} hears a dozen small puffs, and the air is full of darts."]
  trap-found.swords-scythe: ["A thin slot curves across the wall. {who} sees the {trap} in it.", "{who} finds half a rat, and then the {trap}."]
  trap-sprung.swords-scythe: ["A curved blade sweeps out of the wall at {who}!", "Something long and bright whistles down at {who}."]
  trap-found.swords-chasm: ["Cold air rises between the flags. {who} stops short of a {trap}.", "{who} drops a pebble down a crack and waits some time: a {trap}."]
  trap-sprung.swords-chasm: ["The floor is only a crust, and it breaks over a chasm!", "Flagstones peel away under {who} and fall for a long time."]
  trap-found.swords-pit: ["{who} spots a hinge where no floor needs one: a {trap}.", "Old tracks all bend round one slab. {who} finds it is a {trap}."]
  trap-sprung.swords-pit: ["A bolt slides, and a {trap} swings open underfoot!", "{who} takes a step, and the floor declines it."]
  trap-found.swords-crossfire: ["Loopholes face each other down both walls. {who} has found a {trap}.", "{who} counts broken arrows on both sides of the way: a {trap}."]
  trap-sprung.swords-crossfire: ["Arrows come from both sides at once!", "Shutters flick open all round {who}, and the shooting starts."]
  trap-found.swords-turntable: ["{who} traces a hairline circle right round the flags: a {trap}.", "The ground gives a little sideways. {who} steps back off a {trap}."]
  trap-sprung.swords-turntable: ["The floor spins, the walls blur, and you are flung off it!", "A {trap} whirls {who} about, and shows you out by a way of its own choosing."]
  trap-found.swords-sunder: ["A chalk ring has a line through its middle. {who} knows a {trap}.", "{who} finds one boot, still laced, at the edge of a {trap}."]
  trap-sprung.swords-sunder: ["A line of light splits the floor, and the air folds along it!", "A {trap} flares round {who} with a noise like torn cloth."]
  trap-found.swords-darkness: ["The shadows here lean towards the light. {who} finds a {trap}.", "{who} sees a black glass globe that reflects nothing: a {trap}."]
  trap-sprung.swords-darkness: ["Darkness pours out like ink. Flame still burns here, but shows nothing.", "Glass tinkles near {who}, and light stops working in this place."]
  trap-found.swords-vapour: ["{who} hears bubbling in the wall: a {trap}, piped to a nozzle.", "Sticky rainbow stains lead {who} to a {trap}."]
  trap-sprung.swords-vapour: ["A nozzle puffs coloured vapour over {who}!", "A {trap} boils over, and you breathe some before you can help it."]
  trap-found.swords-cave-in: ["The roof props are sawn nearly through. {who} has found a {trap}.", "{who} hears loose stone shift on planks overhead: a {trap}."]
  trap-sprung.swords-cave-in: ["The props kick out, and the roof roars down!", "A pebble bounces off {who}. Its family follows."]
  trap-found.swords-ice: ["One flagstone is furred with frost. {who} has found a {trap}.", "Breath smokes here and nowhere else. {who} points out a {trap}."]
  trap-sprung.swords-ice: ["White cold bursts from the floor, and ice races up {who}!", "The air cracks, and {who} is standing in the middle of winter."]
  trap-found.swords-wind: ["The walls are scoured smooth, and so are some bones. {who} finds a {trap}.", "{who} hears a thin whistle behind a stone mouth: a {trap}."]
  trap-sprung.swords-wind: ["A stone mouth opens and howls a gale full of grit!", "A breeze tugs at {who}, rises to a scream, and starts on the skin."]
  trap-found.swords-gears: ["The floor is ticking. {who} lifts a slab and finds a {trap}.", "{who} sees a rag of cloak pulled into a greasy slot: a {trap}."]
  trap-sprung.swords-gears: ["The floor parts, and cogs like cartwheels catch {who}!", "A {trap} takes {who} by the hem and starts winding."]
  trap-found.swords-curse: ["{who} starts to read a spiteful inscription and wisely stops: a {trap}.", "Rusty nails ring a scratched eye. {who} knows a {trap}."]
  trap-sprung.swords-curse: ["A dry voice wishes {who} ill, in detail.", "A {trap} opens its eye and takes against {who}."]
  trap-found.swords-death: ["Dead beetles lie in a perfect ring. In the middle {who} sees a {trap}.", "{who} feels each heartbeat come late, and backs off from a {trap}."]
  trap-sprung.swords-death: ["A {trap} turns black, and something cold closes on the heart of {who}.", "One quiet word is spoken, and it is meant for {who}."]
  trap-found.swords-lightning: ["Your hair lifts. {who} finds a {trap} inlaid in copper.", "{who} smells a thunderstorm, and traces it to a {trap}."]
  trap-sprung.swords-lightning: ["Lightning cracks through {who} and looks for someone else!", "Every buckle sparks, and then the bolt arrives."]
  trap-found.swords-fireball: ["One stone is warm and dry. {who} makes out a {trap} on it.", "{who} sees a {trap} glowing like a banked coal."]
  trap-sprung.swords-fireball: ["A red bead drifts from the wall and blooms into fire!", "A {trap} flares at {who}, and the air catches."]
  trap-found.swords-stone: ["{who} finds a very lifelike stone mouse, facing a {trap}.", "{who} sees bronze snakes round shut eyelids, and looks away from a {trap}."]
  trap-sprung.swords-stone: ["A {trap} opens its eyes, and grey creeps up the legs of {who}!", "{who} meets the stare of a {trap}, and begins to stiffen."]
  trap-found.swords-teleport: ["No dust lies in one ring of floor. {who} has found a {trap}.", "{who} feels a draught from some other room, rising out of a {trap}."]
  trap-sprung.swords-teleport: ["Your ears pop, and the walls are different walls.", "A {trap} lights under {who}, and you finish the step elsewhere."]
  trap-found.swords-polymorph: ["{who} glimpses a reflection with tusks, and keeps clear of a {trap}.", "Bootprints go up to a {trap}. {who} notes that hoofprints come away."]
  trap-sprung.swords-polymorph: ["A mirror shows {who} a boar's head, and tries to make it true!", "The thing in the {trap} has a snout, and wants to swap with {who}."]
  trap-found.swords-shrink: ["{who} finds a thimble-sized helmet under a {trap}.", "The flags look oddly far away just there. {who} spots a {trap} above."]
  trap-sprung.swords-shrink: ["A {trap} swivels, and its beam narrows on {who}!", "Violet light falls on {who}, and the ceiling seems to draw away."]
  trap-found.swords-disintegrate: ["{who} sees a heap of fine dust, and the crystal of a {trap} aimed at it.", "A clean round hole goes through a pillar. {who} sights along it to a {trap}."]
  trap-sprung.swords-disintegrate: ["A thin green ray slices through pack and straps towards {who}!", "A crystal winks at {who}. Whatever the beam touches is dust."]
  trap-found.swords-rift: ["A drip hangs in mid-air. {who} stops short of a {trap}.", "{who} hears your footsteps arrive before you do: a {trap}."]
  trap-sprung.swords-rift: ["{who} blinks. It takes an hour, and you come out of it hungry.", "The air thickens to amber, and the world goes on a while without you."]

  swords-trap.dodged: ["{who} jumps clear.", "{who} is elsewhere by a whisker.", "{who} twists aside in time."]
  swords-trap.held: ["{who} cannot shift it. Getting out will be slow work.", "{who} only makes it worse. It will have to be the long way."]
  swords-trap.drowning: ["{who} runs out of air and breathes water.", "{who} goes under, and the bubbles thin."]
  swords-trap.breath-held: ["{who} holds on until the water drops.", "{who} finds an inch of air under the roof."]
  swords-trap.flood: ["The water is at your waist and climbing. The sluice is somewhere under it."]
  swords-trap.sluice-shut: ["{who} finds the lever by feel, and the water gurgles away."]
  swords-trap.flood-forced: ["{who} bursts a shutter, and the flood leaves with a boom."]
  swords-trap.flood-holds: ["The shutter holds against {who}, and the water closes overhead."]
  swords-trap.walls-braced: ["{who} braces between the walls until something in the works snaps."]
  swords-trap.walls-close: ["{who} cannot hold them. The walls squeeze, and take their time letting go."]
  swords-trap.ceiling-stopped: ["{who} picks the right chain and pins it. You leave on hands and knees."]
  swords-trap.ceiling-lands: ["{who} pins the wrong chain. The slab tilts, and the front end lands first."]
  swords-trap.gate: ["You are penned in. The gate is heavy, and its winch is just out of reach."]
  swords-trap.gate-lifted: ["{who} gets a shoulder under the gate and heaves until it latches."]
  swords-trap.gate-winched: ["{who} hooks the pawl with a belt, and the counterweight does the rest."]
  swords-trap.net: ["You turn gently in the net, ten feet above hard stone."]
  swords-trap.net-cut: ["The rope parts. Somebody has to be at the bottom of the heap."]
  swords-trap.net-unpicked: ["{who} works a seam loose, and you climb down with some dignity."]
  swords-trap.cage: ["The cage has a door, a stout lock and, presumably, an owner."]
  swords-trap.cage-picked: ["{who} picks the lock backwards, one arm through the bars."]
  swords-trap.cage-broken: ["{who} knocks the door off the cage. It rings like a smithy."]
  swords-trap.cage-opened: ["Somewhere a winch turns and the cage lifts. Dinner has been announced."]
  swords-trap.darted: ["{who} plucks out a dart. The tip is sticky.", "A needle finds a gap in what {who} is wearing."]
  swords-trap.backswing: ["The blade pauses at the top of its arc, and comes back."]
  swords-trap.ledge: ["{who} drops, and is stopped by a ledge.", "{who} bounces twice and fetches up on a spur of rock."]
  swords-trap.chasm: ["The chasm has handholds, and goes down to another level."]
  swords-trap.vapour-luck: ["It smells of clover. You feel that things may go your way."]
  swords-trap.vapour-sick: ["It smells of eggs, and not recent ones."]
  swords-trap.vapour-cool: ["It smells of mint, and leaves the skin cool as a cellar."]
  swords-trap.vapour-heal: ["It smells of comfrey. Somebody filled this from the wrong bottle."]
  swords-trap.vapour-fear: ["It smells of the thing under your childhood bed."]
  swords-trap.rubble: ["Rubble blocks the way, and the roof is still muttering."]
  swords-trap.rubble-shored: ["Stone by stone, you open a gap that will stay open."]
  swords-trap.rubble-burrowed: ["{who} sees which stones are holding up nothing, and worms through."]
  swords-trap.rubble-slips: ["{who} gets through by moving the one stone that mattered."]
  swords-trap.thawed: ["{who} stamps free of the ice before it sets."]
  swords-trap.frozen: ["{who} is frozen to the floor, and is chipped loose blue and shaking."]
  swords-trap.wind: ["The wind is taking the nap off your clothes. It will be skin next."]
  swords-trap.wind-crossed: ["{who} leans into it and reaches still air.", "{who} bulls through, head down."]
  swords-trap.gears: ["The gears have a good grip, and the next tooth is coming round."]
  swords-trap.gears-jammed: ["{who} feeds the gears the first thing to hand. They choke and spit it somewhere."]
  swords-trap.gears-escaped: ["{who} tears loose, and the gears make do with a sleeve."]
  swords-trap.gears-turn: ["{who} goes round once more and is dropped out at the side."]
  swords-pit.bare: ["{who} drops on to bare stone.", "{who} finds the bottom of the pit, all at once."]
  swords-pit.monster: ["{who} lands beside something that has been waiting to be fed."]
  swords-pit.spikes: ["{who} falls among iron spikes."]
  swords-pit.poison: ["{who} falls among spikes, each painted with something brown."]
  swords-pit.door: ["{who} lands hard against a low door. Behind it, steps go down."]
  swords-pit.secret: ["From flat on the floor, {who} sees the seam of a hidden door. It leads down."]
  swords-pit.climbs: ["{who} finds enough toeholds to climb out."]
  swords-pit.passage: ["{who} lands in the mouth of a passage that slopes to the level below."]
  swords-pit.slick: ["{who} slithers to the bottom. The walls are glazed and greased."]
  swords-pit.slides: ["{who} slides back a dozen times before getting an elbow over the rim."]
  swords-pit.water: ["{who} plunges into cold water, and more is pouring in."]
  swords-pit.swims: ["{who} treads water until it rises to the rim."]
  swords-pit.bottomless: ["This pit has no bottom. {who} has one chance at a root in the wall."]
  swords-pit.soft: ["{who} lands in a yard of pale moss, and climbs out unhurt and rather damp."]
  swords-pit.double: ["Some enthusiast has dug one pit under another. {who} visits both."]
  swords-pit.low-door: ["{who} lands hard against a low door, which somebody must have had a reason for."]
  swords-pit.seam: ["From flat on the floor, {who} sees a seam in the side of the pit."]
  feature.swords-victim: ["A statue stands here, with a face that you know and an expression that you would rather not."]
