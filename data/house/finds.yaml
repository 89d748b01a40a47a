# Named finds. Each has a power, a drawback and a history that belongs to its depth.
items:
  - id: house/sextons-spade
    name: "the Sexton's Spade"
    <<: {kind: weapon, weight: 4, weapon: {damage: 1d8, tag: blunt, plus: 1}, price: 200}
    about: "A +1 weapon, 2 more against evil. Each fight that it wins strains its bearer."
    grants: {versus: {foe: evil, damage: 2}, on: [{when: fight-won, does: [strain]}]}
    find: {depth: 1, history: "It dug half the churchyard, and fell through the bottom of the last grave."}
  - id: house/widows-thimble
    name: "the Widow's Thimble"
    <<: {kind: wonder, weight: 1, wornOn: finger, price: 200}
    about: "After a fight, the worst hurt regains 1d4. Its wearer hits at -1."
    grants: {attack: -1, on: [{when: fight-won, to: weakest, effects: [{do: heal, dice: 1d4}]}]}
    find: {depth: 1, history: "It mended every shirt in Haven, and rolled down a drain the day that she died."}
  - id: house/poachers-boots
    name: "the Poacher's Boots"
    <<: {kind: wonder, weight: 1, wornOn: feet, price: 200}
    about: "Sneaking and tracking are 4 easier. Saves are at -2."
    grants: {stealth: 4, knacks: {track: 4}, save: -2}
    find: {depth: 1, history: "He was never caught, but one day he was not seen again either."}
  - id: house/criers-bell
    name: "the Crier's Bell"
    <<: {kind: wonder, weight: 1, wornOn: belt, price: 200}
    about: "Everyone is blessed for the first two rounds of a fight. The level hears it."
    grants: {on: [{when: fight-start, to: allies, once: fight, effects: [{do: condition, id: blessed, rounds: "2"}]}, {when: fight-start, once: fight, does: [din]}]}
    find: {depth: 1, history: "It announced every birth in Haven, until somebody could not stand it any more."}
  - id: house/millers-apron
    name: "the Miller's Apron"
    <<: {kind: wonder, weight: 1, wornOn: shoulders, price: 200}
    about: "Armour class is 1 better. Its cloud of flour makes sneaking 4 harder."
    grants: {ac: -1, stealth: -4}
    find: {depth: 1, history: "Forty years of flour and water have set like horn."}
  - id: house/night-light
    name: "the Nursery Lamp"
    <<: {kind: wonder, weight: 1, wornOn: belt, price: 200}
    about: "It sheds light, so no torch need burn. Its bearer is easier to hit by 1."
    grants: {shines: true, ac: 1}
    find: {depth: 1, history: "A child let it down the well on a string, for whoever was crying."}
  - id: house/shepherds-crook
    name: "the Shepherd's Crook"
    <<: {kind: weapon, weight: 4, weapon: {damage: 1d6, tag: blunt, plus: 1, light: true}, price: 200}
    about: "A +1 weapon, and trips are 5 easier with it. Its hits do 1 less damage."
    grants: {damage: -1, knacks: {trip: 5}}
    find: {depth: 1, history: "He followed one ewe down the well. The ewe came back."}
  - id: house/gossips-shawl
    name: "the Gossip's Shawl"
    <<: {kind: wonder, weight: 1, wornOn: shoulders, price: 200}
    about: "Talk is 5 easier, and so is talking a friend down. Every breather is overheard."
    grants: {knacks: {talk: 5, calm: 5}, on: [{when: breather, does: [din]}]}
    find: {depth: 1, history: "Nothing was ever said in Haven that did not get caught in the fringe."}
  - id: house/foremans-pick
    name: "the Foreman's Pick"
    <<: {kind: weapon, weight: 4, weapon: {damage: 1d8, tag: piercing, plus: 1}, price: 400}
    about: "A +1 weapon that opens doors 5 more easily. Every kill is heard."
    grants: {knacks: {force: 5}, on: [{when: kill, once: fight, does: [din]}]}
    find: {depth: 2, history: "It broke through into the keep, and its owner was the first to be invited in."}
  - id: house/canary-cage
    name: "the Last Canary"
    <<: {kind: wonder, weight: 1, wornOn: belt, price: 400}
    about: "On 4 in 6 it tells what is behind the exits of a new room. It eats a ration each camp."
    grants: {on: [{when: room, odds: [4, 6], does: [listen]}, {when: camp, once: day, does: [hunger]}]}
    find: {depth: 2, history: "It outlived the whole shift, and has been insufferable since."}
  - id: house/pit-prop-belt
    name: "the Hewer's Belt"
    <<: {kind: wonder, weight: 1, wornOn: belt, price: 400}
    about: "Strength is 3 higher, and Dexterity 3 lower."
    grants: {scores: {str: 3, dex: -3}}
    find: {depth: 2, history: "Its owner held up the roof of Number Four while nine men got out."}
  - id: house/saints-token
    name: "the Miners' Token"
    <<: {kind: wonder, weight: 1, wornOn: finger, price: 400}
    about: "Once a day, a friend who falls is up again with 1d4. Its wearer saves at -2."
    grants: {save: -2, on: [{when: friend-falls, to: other, once: day, effects: [{do: heal, dice: 1d4}]}]}
    find: {depth: 2, history: "Each man took one going down, and hung it up coming home. This one was never hung up."}
  - id: house/damp-gloves
    name: "the Shotfirer's Gloves"
    <<: {kind: wonder, weight: 1, wornOn: hands, price: 400}
    about: "Once a fight, a hit does 2d6 more in fire. Each new room may cost a torch, on 1 in 6."
    grants: {on: [{when: hit, to: other, once: fight, effects: [{do: damage, dice: 2d6, tags: [fire]}]}, {when: room, odds: [1, 6], does: [gutter]}]}
    find: {depth: 2, history: "They still smell of powder, and have nine fingers between them."}
  - id: house/tally-stick
    name: "the Tally Stick"
    <<: {kind: weapon, weight: 4, weapon: {damage: 1d6, tag: blunt, plus: 1, light: true}, price: 400}
    about: "A +1 weapon whose kill brings back a spell, once a fight. Charisma is 4 lower."
    grants: {scores: {cha: -4}, on: [{when: kill, once: fight, does: [recall]}]}
    find: {depth: 2, history: "It recorded what every miner owed the company store. It has not stopped."}
  - id: house/putters-clogs
    name: "the Putter's Clogs"
    <<: {kind: wonder, weight: 1, wornOn: feet, price: 400}
    about: "Shoves are 4 easier, and do 1d4. Sneaking is 5 harder."
    grants: {knacks: {shove: 4}, stealth: -5, on: [{when: shove, to: other, effects: [{do: damage, dice: 1d4, tags: [blunt]}]}]}
    find: {depth: 2, history: "She pushed a ton of ore uphill every hour, and danced in them on Sundays."}
  - id: house/snap-tin
    name: "the Bottomless Snap Tin"
    <<: {kind: wonder, weight: 1, wornOn: belt, price: 400}
    about: "A breather eases everyone by 2 more. Its bearer's side acts 1 later."
    grants: {initiative: 1, on: [{when: breather, to: allies, does: [ease]}]}
    find: {depth: 2, history: "There is always one more pasty in it, and it is always turnip."}
  - id: house/castellans-sword
    name: "the Castellan's Sword"
    <<: {kind: weapon, weight: 4, weapon: {damage: 1d10, tag: edged, plus: 1}, price: 600}
    about: "A +1 weapon whose kill earns a free blow. Its bearer is 1 easier to hit."
    grants: {ac: 1, on: [{when: kill, to: near, does: [strike]}]}
    find: {depth: 3, history: "He held the gate as the keep sank, against nobody, for three days."}
  - id: house/jesters-cap
    name: "the Fool's Motley"
    <<: {kind: wonder, weight: 1, wornOn: shoulders, price: 600}
    about: "Taunts are 6 easier and leave the foe reeling, once a fight. Talk is 4 harder, and so is sneaking."
    grants: {knacks: {taunt: 6, talk: -4}, stealth: -4, on: [{when: taunt, to: other, once: fight, does: [stagger]}]}
    find: {depth: 3, history: "He made the joke about Restad's cough."}
  - id: house/tasters-ring
    name: "the Taster's Ring"
    <<: {kind: wonder, weight: 1, wornOn: finger, price: 600}
    about: "Proof against poison and disease. Constitution is 4 lower, and checks are at -1."
    grants: {immune: [poison, disease], scores: {con: -4}, check: -1}
    find: {depth: 3, history: "Restad's last taster had the easiest post in the keep, and left it only once."}
  - id: house/drowned-spurs
    name: "the Drowned Spurs"
    <<: {kind: wonder, weight: 1, wornOn: feet, price: 600}
    about: "Its side acts 2 sooner. Each fight begins with a strain on the wearer."
    grants: {initiative: -2, on: [{when: fight-start, once: fight, does: [strain]}]}
    find: {depth: 3, history: "The messenger nearly made it to the drawbridge."}
  - id: house/chatelaine
    name: "the Chatelaine"
    <<: {kind: wonder, weight: 1, wornOn: belt, price: 600}
    about: "A breather makes a room safe, once a day. Its jingling makes hiding from patrols 5 harder."
    grants: {knacks: {lie-low: -5}, on: [{when: breather, once: day, does: [secure]}]}
    find: {depth: 3, history: "It has a key to every door in the keep, and to several that it never had."}
  - id: house/champions-bracers
    name: "the Champion's Bracers"
    <<: {kind: wonder, weight: 1, wornOn: wrists, price: 600}
    about: "On 3 in 6, a blow that misses earns a free one back. Saves are at -2."
    grants: {save: -2, on: [{when: dodge, to: other, odds: [3, 6], does: [strike]}]}
    find: {depth: 3, history: "Unbeaten in forty tourneys, and drowned in his bath when the moat came in."}
  - id: house/porters-bar
    name: "the Porter's Bar"
    <<: {kind: weapon, weight: 4, weapon: {damage: 1d8, tag: blunt, plus: 1}, price: 600}
    about: "A +1 weapon. Once a fight, its hit knocks a foe down. Dexterity is 2 lower."
    grants: {scores: {dex: -2}, on: [{when: hit, to: other, once: fight, does: [floor]}]}
    find: {depth: 3, history: "It kept the postern shut against three kings and, at the end, everyone who was trying to get out."}
  - id: house/squires-favour
    name: "the Squire's Favour"
    <<: {kind: wonder, weight: 1, wornOn: wrists, price: 600}
    about: "A friend who is guarded regains 1d6, once a fight. Its wearer does 1 less damage."
    grants: {damage: -1, on: [{when: guard, to: other, once: fight, effects: [{do: heal, dice: 1d6}]}]}
    find: {depth: 3, history: "He stood in front of his lady as the water rose. It was not much use, and she never forgot it."}
  - id: house/ulmerys-ruler
    name: "Ulmery's Ruler"
    <<: {kind: weapon, weight: 4, weapon: {damage: 1d6, tag: blunt, plus: 1, light: true}, price: 800}
    about: "A +1 weapon whose hit leaves a foe reeling on 3 in 6. It does 1 less damage."
    grants: {damage: -1, on: [{when: hit, to: other, odds: [3, 6], does: [stagger]}]}
    find: {depth: 4, history: "Eleven apprentices learned their declensions from it."}
  - id: house/borrowed-hour
    name: "the Borrowed Hour"
    <<: {kind: wonder, weight: 1, wornOn: belt, price: 800}
    about: "Two attacks a round for the first two of a fight. Each fight won costs 1d4 hit points."
    grants: {on: [{when: fight-start, once: fight, effects: [{do: condition, id: hasted, rounds: "2"}]}, {when: fight-won, effects: [{do: damage, dice: 1d4}]}]}
    find: {depth: 4, history: "Ulmery took it off the end of somebody, and never gave it back."}
  - id: house/looking-glass-cloak
    name: "the Late Cloak"
    <<: {kind: wonder, weight: 1, wornOn: shoulders, price: 800}
    about: "Armour class is 2 better, and its side acts 2 later."
    grants: {ac: -2, initiative: 2}
    find: {depth: 4, history: "It was cut from the back of a mirror, and is always where you were a moment ago."}
  - id: house/inkhorn
    name: "the Thirsty Inkhorn"
    <<: {kind: wonder, weight: 1, wornOn: belt, price: 800}
    about: "On 3 in 6, casting brings back a spent spell. Each casting costs 1 hit point."
    grants: {on: [{when: cast, odds: [3, 6], does: [recall]}, {when: cast, effects: [{do: damage, dice: "1"}]}]}
    find: {depth: 4, history: "She wrote the cure for dying with it. It was not ink then, either."}
  - id: house/weathercock
    name: "the Little Weathercock"
    <<: {kind: wonder, weight: 1, wornOn: belt, price: 800}
    about: "It points out the trail in every new room. It squeaks, and on 1 in 6 is heard."
    grants: {on: [{when: room, does: [lead]}, {when: room, odds: [1, 6], does: [din]}]}
    find: {depth: 4, history: "The model for the one on the tower. It points at whatever you would rather not face."}
  - id: house/salamander-gloves
    name: "the Furnace Mitts"
    <<: {kind: wonder, weight: 1, wornOn: hands, price: 800}
    about: "Proof against fire. Dexterity is 3 lower."
    grants: {immune: [fire], scores: {dex: -3}}
    find: {depth: 4, history: "An apprentice left them on the hob, a century ago, and they are just getting warm."}
  - id: house/lightning-rod
    name: "the Lightning Rod"
    <<: {kind: weapon, weight: 4, weapon: {damage: 1d6, tag: piercing, plus: 1, light: true}, price: 800}
    about: "A +1 weapon. Once a fight, casting does 1d4 to every foe, and the level hears it."
    grants: {on: [{when: cast, to: foes, once: fight, effects: [{do: damage, dice: 1d4, tags: [lightning]}]}, {when: cast, once: fight, does: [din]}]}
    find: {depth: 4, history: "It took every storm for forty years, and has been waiting to pass them on."}
  - id: house/apprentices-slippers
    name: "the Apprentice's Slippers"
    <<: {kind: wonder, weight: 1, wornOn: feet, price: 800}
    about: "Its wearer begins each fight hidden. Strength is 3 lower."
    grants: {scores: {str: -3}, on: [{when: fight-start, once: fight, effects: [{do: condition, id: hidden}]}]}
    find: {depth: 4, history: "He was never there when Ulmery wanted a volunteer."}
  - id: house/deacons-knife
    name: "the Deacon's Knife"
    <<: {kind: weapon, weight: 4, weapon: {damage: 1d8, tag: edged, plus: 1, light: true}, price: 1000}
    about: "A +1 weapon whose kill heals its bearer 1d8. Each kill is also a strain."
    grants: {on: [{when: kill, effects: [{do: heal, dice: 1d8}], does: [strain]}]}
    find: {depth: 5, history: "It has opened a vein in every family in Haven, and knows them all by name."}
  - id: house/red-scarf
    name: "the Red Scarf"
    <<: {kind: wonder, weight: 1, wornOn: shoulders, price: 1000}
    about: "Proof against charm and fear. Armour class is 1 worse."
    grants: {immune: [charm, fear], ac: 1}
    find: {depth: 5, history: "Knitted by somebody's mother, to hide the marks."}
  - id: house/penitents-chain
    name: "the Penitent's Chain"
    <<: {kind: wonder, weight: 1, wornOn: wrists, price: 1000}
    about: "Whoever strikes its wearer takes 1d6. Its wearer hits at -2."
    grants: {attack: -2, on: [{when: struck, to: other, effects: [{do: damage, dice: 1d6}]}]}
    find: {depth: 5, history: "One of the congregation changed her mind. This is how far she got."}
  - id: house/collection-plate
    name: "the Collection Plate"
    <<: {kind: wonder, weight: 1, wornOn: belt, price: 1000}
    about: "Each won fight heals everyone 1d4, and takes a ration."
    grants: {on: [{when: fight-won, to: allies, effects: [{do: heal, dice: 1d4}]}, {when: fight-won, does: [hunger]}]}
    find: {depth: 5, history: "It has gone round so often that it no longer needs passing."}
  - id: house/censer-flail
    name: "the Red Censer"
    <<: {kind: weapon, weight: 4, weapon: {damage: 1d10, tag: blunt, plus: 1}, price: 1000}
    about: "A +1 weapon, 3 more against the wounded. Its smoke makes sneaking 6 harder."
    grants: {versus: {foe: wounded, damage: 3}, stealth: -6}
    find: {depth: 5, history: "What was burned in it is best not asked. It still swings towards the weak."}
  - id: house/apostates-ring
    name: "the Apostate's Ring"
    <<: {kind: wonder, weight: 1, wornOn: finger, price: 1000}
    about: "Armour class and saves are 3 better against evil. Talk is 6 harder, and checks are at -1."
    grants: {againstEvil: 3, knacks: {talk: -6}, check: -1}
    find: {depth: 5, history: "Haven's last honest deacon wore it down here, to argue."}
  - id: house/choirboys-ruff
    name: "the Chorister's Ruff"
    <<: {kind: wonder, weight: 1, wornOn: shoulders, price: 1000}
    about: "Once a fight, casting blesses everyone for two rounds. Saves are at -2."
    grants: {save: -2, on: [{when: cast, to: allies, once: fight, effects: [{do: condition, id: blessed, rounds: "2"}]}]}
    find: {depth: 5, history: "He sang the old words under the new ones, and nobody noticed for a year."}
  - id: house/kneelers
    name: "the Kneeler's Pads"
    <<: {kind: wonder, weight: 1, wornOn: feet, price: 1000}
    about: "Once a fight, being hit gives 4 better armour class for two rounds. Its side acts 1 later."
    grants: {initiative: 1, on: [{when: struck, once: fight, effects: [{do: condition, id: warded, rounds: "2"}]}]}
    find: {depth: 5, history: "Embroidered by the ladies of the parish, who were not told what for."}
  - id: house/bishops-hat
    name: "the Bishop's Hat"
    <<: {kind: wonder, weight: 1, wornOn: shoulders, price: 1200}
    about: "Proof against charm. As each fight begins it strains its wearer."
    grants: {immune: [charm], on: [{when: fight-start, once: fight, does: [strain]}]}
    find: {depth: 6, history: "He got this far with a candle and a head cold."}
  - id: house/yew-stake
    name: "the Yew Stake"
    <<: {kind: weapon, weight: 4, weapon: {damage: 1d6, tag: piercing, plus: 1, light: true}, price: 1200}
    about: "A +1 weapon, 4 more against evil. Its bearer is 2 easier to hit."
    grants: {ac: 2, versus: {foe: evil, damage: 4}}
    find: {depth: 6, history: "Restad keeps it as other men keep a milk tooth."}
  - id: house/valets-gloves
    name: "the Valet's Gloves"
    <<: {kind: wonder, weight: 1, wornOn: hands, price: 1200}
    about: "A free blow at any foe in reach that a friend shoves, trips or crushes. Saves are at -2."
    grants: {save: -2, on: [{when: opening, to: other, does: [strike]}]}
    find: {depth: 6, history: "Three hundred years of knowing just when to step forward."}
  - id: house/mothers-ring
    name: "the Dowager's Ring"
    <<: {kind: wonder, weight: 1, wornOn: finger, price: 1200}
    about: "Once a day, a friend who falls is up again with 2d6. Its wearer hits at -2."
    grants: {attack: -2, on: [{when: friend-falls, to: other, once: day, effects: [{do: heal, dice: 2d6}]}]}
    find: {depth: 6, history: "She sat up with him every night of his illness, and would not sit up for what came after."}
  - id: house/dancing-pumps
    name: "the Last Dancing Pumps"
    <<: {kind: wonder, weight: 1, wornOn: feet, price: 1200}
    about: "Armour class is 2 better. Each fight won costs 1d6 hit points."
    grants: {ac: -2, on: [{when: fight-won, effects: [{do: damage, dice: 1d6}]}]}
    find: {depth: 6, history: "The ball was still going on when the keep sank, and nobody liked to be the first to leave."}
  - id: house/undertakers-mallet
    name: "the Undertaker's Mallet"
    <<: {kind: weapon, weight: 4, weapon: {damage: 1d10, tag: blunt, plus: 1}, price: 1200}
    about: "A +1 weapon, 4 more against a foe off its balance. Its side acts 2 later."
    grants: {initiative: 2, versus: {foe: off-balance, damage: 4}}
    find: {depth: 6, history: "He was called out to the same customer nine times, and charged for each."}
