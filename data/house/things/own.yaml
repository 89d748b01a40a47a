# The things that the rules lay out themselves, and what is found in things.
things:
  - {id: house/slain, name: body, is: [dead, loose, bone], words: [body, corpse, bones, remains, carcass, dead, slain, fallen, pocket], about: "It has nothing more to say, but it may have pockets."}
  - {id: house/feature, name: object, is: [stone, bulky], about: "It is just as the DM described it."}
  - {id: house/trap, name: trap, is: [metal, sprung], words: [mechanism, trigger, wire, plate], about: "Something here is under tension, and so is the party."}
  - {id: house/oil-slick, name: slick of oil, is: [oily, trace], words: [puddle, spill], about: "It only wants a spark."}
  - {id: house/chalk-mark, name: chalk arrow, is: [earth, trace], words: [mark], about: "It is your own, and points the way you came."}

conditions:
  - {id: house/poised, name: poised, good: true, lasts: rest, attack: 2, about: "+2 to hit, for an hour."}

procedures:
  house/cache:
    - do: pick
      among:
        - [{do: give, item: gold, count: 2d6}]
        - [{do: give, item: gold, count: 1d10}, {do: give, item: house/spike, count: "2"}]
        - [{do: give, item: silver, count: 4d10}]
        - [{do: give, item: torch, count: 1d3+1}]
        - [{do: give, item: salve}]
        - [{do: give, item: ration, count: 1d3}]
        - [{do: give, item: oil}]
        - [{do: give, item: brandy}]
        - [{do: give, item: key}]
        - [{do: pick, among: [&dagger [{do: give, item: silver-dagger}], *dagger, [{do: give, item: silver-mace}], [{do: give, item: silver-sword}]]}]
  house/mould: [{do: damage, dice: 1d4, tags: [spores], resist: save, half: true}, {do: adjust, marker: disorientation}]
  house/vermin: [{do: damage, dice: 1d4, resist: dex, half: true}, {do: adjust, marker: fear}]
  house/sickness: [{do: condition, id: sickened}]

rulings:
  things: "Whatever a room holds can be used, by what it is like. In {things.secret} rooms in 6, one thing hides a cache, a clue, lore or a hazard, and the description hints at it. An attempt with a check has one roll."
  near-misses: "An attempt that fails by {things.near-miss} or less succeeds at a price: strain for Strength and Constitution, noise for Dexterity and Charisma, time for Intelligence and Wisdom."
  winging-it: "Where no verb fits, the DM sets a check at -6 to +6 by what the attempt is for. Something to do it with makes it 3 easier, and the dark 3 harder. Each purpose has one roll on each thing."
  ideas: "The hero whose idea works gains {xp.idea} experience, once for each kind of idea at each depth."
  fire: "A fire spreads to what is beside it after {fire.spreads time}, and burns for {fire.lasts time}. Any flame lights its room, so that no torch need burn there."
  barriers: "Wanderers come by any open way. They break a block on {barrier.blocked} in 6, a spike on {barrier.spiked} and a rope on {barrier.tied}. If they do, or trip, or find the party in hiding, it has a free round."
  set-traps: "A trap that the party has found and left set catches the first of some wanderers on {things.catch} in 6, once."
