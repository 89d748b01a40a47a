# What `why` says about each house rule. docs/rules.md tells the same rules at more length.
rulings:
  starting-area: The table gives no sizes or exits, so the start is an empty place with three ways on.
  corridor-goes-on: After a trap or a monster, the corridor carries on.
  opening: An opening has no door to be false, so it leads to a corridor.
  false-door-trap: Nothing but a mechanical trap can hide behind a blank wall.
  secret-doors: A secret door always leads somewhere, and the goal never lies behind one.
  hidden-door-exists: This row promises a secret door, so table F only says where it is.
  traps: "The first in line gets one hidden Wisdom check at {check.notice-trap signed} to notice a trap, or a thief gets it at {check.thief-notices signed}: from anywhere in line, or as printed from the front rank. Runners and those in the dark get none."
  found-traps: A trap that is found can be disarmed, edged past, or set off safely at a cost in time and noise.
  pits: A fall does 1d6, and spikes 1d6 more. Pits stay open, and the party walks round them afterwards.
  sleeping-gas: Sleepers are easy prey, so the gas brings a wandering check.
  pool: A pool heals the first two who drink, 1d8 each. Its nature is rolled when someone tries it.
  at-least-one: A count that comes to nothing is one.
  special-monsters: The table stops at 17, so 18 to 20 are rolled again.
  treasure-value: One piece a result, multiplied by the whole hit dice of its strongest guard.
  sealed-doors: Only magic or a key opens a sealed door, so the way to the goal never needs one.
  concealed-doors: "The party can tell that a door is there. Finding its catch is a Wisdom check at {check.find-catch signed}."
  shut-doors: "One try for each method. A lock is Dexterity at {check.pick-lock signed} for a thief; force is Strength at {check.force-wood signed} for wood and {check.force-metal signed} for the rest."
  puzzles: "Answer it yourself, for {xp.puzzle} XP, or leave it to the best hero's check at {check.puzzle signed}."
  levels: Every level stays as it was left. The party changes level only together, and a way up from the first leads outside.
  maps: "A map or directions show the secret doors that the party has passed, settle the way at {trail.guided} forks and save {rooms.map} of the trail's rooms. A captive or a rumour settles the forks alone."
  deeds: Freeing a captive or solving a puzzle earns a fixed award, split among the living.
  captives-join: "A freed adventurer joins if the party has fewer than {hero.most-in-party}, with no supplies and no spells until a rest. d66's are of the first level, and Swords' of a recruit's."
  threat-rank: With no creature named, a d6 on OED's matrix gives a rank for the depth, and the DM picks from that rank or the nearest.
  mixed-bands: "On {mixed.chance} in 100, a band that is big enough trades some of its number for a leader, guards or beasts that fight another way. Its threat does not grow."
  habitats: "A pool, moat or courtyard with no other monsters has swimmers or outdoor creatures on {monsters.natives} in 6, picked by threat rank. Wanderers met there are such on the same chance. Swimmers begin within reach."
  legends: "From depth {threat.legend-depth}, a lair of the highest threat rank holds something too strong for the party on {threat.legends} in 6. It is found at home, and can be left alone."
  too-strong: "A creature that a row names and that is too strong for the depth ignores a party that keeps walking. Each time they linger in its lair, it stirs on {threat.stirs} in 6, or for certain if its row says that it attacks."
  mercy: "Down to depth {mercy.depth}, what would kill outright drops a hero to 0 hit points instead."
  remains: "The petrified leave a statue, and the disintegrated and the vanished no gear. A hero who is spared one of these takes an exhaustion marker, loses one item or loses the whole pack. The prize is never lost."
  lying-in-wait: "Monsters in hiding or overhead, by their row or by their nature, strike first, unless the leader makes a Wisdom check at {check.notice-ambush signed}. Those that drop or leap begin within reach. Neither can be scouted."
  misfits: "A room with no space is rolled again, up to {rooms.rerolls} times. If none fits, the smallest shrinks until it does."
  themes: "A theme stocks a room on 4 in 6, and the room's own source on the rest. A d66 room keeps its scene, and takes only monsters from the theme. A row that names a hall makes its room 40 ft a side or more."
  dead-ends: "Where a row says that a room has no other exits, any row that would add one is rolled again."
  level-loss: Experience goes back to the start of the previous level, and a first-level hero loses it all.
  stress: "Markers stay until they are talked out at camp or lifted by a remedy. Exhaustion is -1 move each, until a night's rest. Stress that costs a day's torches takes {light.bundle}, and a day's rations is every meal of one."
  thac0: THAC0 is the d20 roll needed to hit armour class (AC) 0. Take the target's AC from it for the roll needed. Lower is better in both.
  pressure: "Strain builds from the hours, the dark, hunger, horrors, a friend down and a hero's own fears. The hours tell on each hero in turn, and a fear never tells twice running. At {strain.shaken} a hero is shaken, at {strain.penalty signed} to attacks and checks. At {strain.most} the DM rolls for stress, any marker that the hero already had grows by one, and the strain falls back only to shaken."
  getting-lost: "A hero who strays is separated. On one of the added stress rolls, a Wisdom check finds the way back, with a disorientation marker to show for it."
  breaking: "At {stress.breaks-at} markers of one kind a hero breaks for {stress.rounds} rounds, and then they clear, with all strain. Out of a fight, friends may step in. One who is talked down takes a marker more to break ever after."
  lost-items: The prize and anything worn are never lost, and a search can find the rest again.
  delay: "A delay costs a ration and {delay.minutes time}, and brings {delay.encounters} rolls for encounters where the party stands. A watch adds {delay.watch time} and strikes first. In the dark, monsters pass by on {delay.dark} in 6."
  backtrack: "Giving up on a door brings {backtrack.encounters} rolls for encounters where the party stands. If the trail ran that way, it is picked up at another exit, longer by {trail.round}."
  separation: "Both groups are played, an area each in turn, with their own light and food, and each turn of the lost may bring an encounter. Neither knows where the other is until one calls out, chalks the way or passes a Wisdom check. They rejoin when they meet, or after the lost have had {separation.turns} turns. A fight within {separation.earshot} places brings the others running."
  revisits: "Coming back to a room brings an encounter on {revisit.soon} in 10, or after a day or more on {revisit.late} in 6, and in a hall {revisit.hall} in 6. What comes depends on what was left: a barrier, a robbed lair, bodies or a sprung trap."
  wandering: "A d6 every {wandering.minutes} minutes, and for noise, long searches and camp. It brings an encounter on {wandering.chance} in 6, and a near miss brings a hint of one."
  depth-limit: Numbers are capped by OED's number appearing, and by the strength of the group that meets them.
  way-on: "Until the goal is found, the DM adds a door where the trail meets a blank wall, and whenever the party has none left that it can surely pass."
  goal: "The goal lies at the end of a hidden trail, which is laid one exit ahead as the level is built. Its own door needs no key or search."
  clues: A clue is always true, but it can miss things. A listener who passes a Wisdom check misses no monster.
  searching: "Each hero gets one hidden Wisdom check. It takes {search.rounds} rounds a square, and at least {time.task} minutes."
  light: "A torch burns for {light.torch time}. In the dark, attacks are at {attack.blind signed} and nobody can search or notice traps."
  meals: "Everyone eats a ration every {meals.minutes time} and after camp, or takes an exhaustion marker."
  rest: "A camp is {rest.hours} hours with one wandering check. Unless there is a fight, it gives back {rest.heals} hp and all spells, and eases strain. Each hero spends the evening on one thing: the watch, a talk, mending or the map."
  running: "Running takes half the time, but misses every trap and rules out stealth. On new ground, runners get lost on {things.lost} in 6 unless they chalked the last place: that costs {time.careful time} and an encounter."
  carrying: "A hero carries {carrying.pounds} lb a point of Strength, or twice that at half speed. Carrying the fallen slows the whole group."
  replacements: "A wait of {delay.minutes time} at the entrance brings a fresh hero for each who has died."
  reactions: "Hostile monsters attack. Neutral ones roll 2d6 and attack on {monsters.neutrals-attack} or less."
  parley: "Talk, bribery, bait and stealth each get one check. If it fails, the monsters strike first. Each hero who follows makes stealth {check.sneak} harder, or {check.sneak-thief} behind a thief."
  initiative: One d10 a side each round, low first. Ties are rolled again, and ambushers win the first without a roll.
  drawing: Changing between a missile and a melee weapon takes an action, and nobody can shoot with a foe in reach. Heroes caught camping, searching or carrying start empty-handed.
  spells: Spells land when the rest of the side has acted. A caster who is hit first keeps the spell and does something else.
  falling: "At 0 a hero falls and loses {death.bleeding} a round until bound, and at {death.at} dies. A group with nobody standing is lost."
  fleeing: "Each foe in reach gets a parting blow, and the fallen are carried at half speed. Faster foes and trackers keep up on {pursuit.faster} in 6, and those as fast on {pursuit.even}. A slammed door takes off {pursuit.door}, or twice that for beasts, and dropped food or coin {pursuit.sop}. Guards keep their post."
  morale: "At a third lost or the leader's death, 2d6 plus hit dice must make {morale.holds}. The mindless and the undead never check."
  turning: "Once a fight, d20 plus {turning.per-level} for each level of the priest's lead must make {turning.needs}."
  experience: "Monsters killed, routed, talked round or bought off pay experience, split among the living. Getting past them unseen pays {xp.sneaked percent}."
  quest-award: "A quest pays each hero who comes home {xp.quest percent} of a level's experience."
  disease: A diseased hero cannot be healed. The first Cure ends the disease instead.
  regeneration: A troll regains 3 a round from three rounds after its first wound, and gets up at 9. Any fire kills it while it is down.
  displacement: A weapon that hits a displaced creature may find only its image, on a d6. Once one blow has landed, the rest of that round's do too. Spells are not fooled.
  phasing: A phase spider spends the turn after each bite slipping out of the world. Nothing hurts it then until it bites again, unless it is helpless.
  pudding: Weapons and lightning split a pudding's hit points between two, until each has 4 or fewer.
  backstab: "A thief's blow or shot does double damage to a foe that is helpless, ambushed, fighting someone else or has not seen it coming, and one multiple more after each {thief.backstab} levels."
  scouting: "When monsters are first met, a thief's Dexterity check at {check.hide signed} wins the party a free round, unless an approach then fails. It never works on ambushers, patrols or hunters by echo, on a level that is alert, or for a group that is running or busy."
  befriending: "One Charisma check at {check.befriend signed}, or unmodified for the ancestry that the creature favours. If it fails, the creature leaves."
  trail: "At a fork the trail gives a lead that is true but may fit more than one exit, or on {trail.faint} in 6 none. A Wisdom check at {check.track signed} settles it. After {trail.hunch} rooms astray a hero works out the way, and after {trail.crosses} the party crosses the trail again."
  pulls: "On {trail.pulls} in 6, a side branch leads to a hoard, a refuge or a faction's den, and its clue says which. The hoard names its find, and is shown within {trail.hoard} rooms. The trail never runs that way."
  loops: "Part of the way along the trail, and at its end, a crawlway leads back to known ground, where it opens only from behind. Something is met in it on {dungeon.crawlway} in 6."
  landmarks: "Two rooms on the trail are landmarks. Coming back to one, or to the entrance, after two hours eases {ease.haven} strain."
  policy: "By its standing policy the party listens at a closed door and stops if it hears something, and tries a lock or catch unasked at odds of {check.door-policy percent} or better."
  alarm: "Noise adds {alarm.noise} to the alarm, bodies {alarm.bodies} and foes who live to tell {alarm.escape}. It falls by one for each quiet {alarm.quiet time}, breather or room made safe. At {alarm.wary} patrols go out, and at {alarm.alert} doors are barred and lairs lie in ambush. Each of the two adds a guard at the goal."
  patrols: "A patrol is heard {alarm.warning time} before it comes. Hiding is a Dexterity check at {check.lie-low signed}, and holding a door a Strength check at {check.hold-door signed}. Friendly and feuding factions send none."
  roused: "Doing the quest's deed, or killing a faction's chief, rouses the level: a door on the way home is barred, an ambush is laid, and the alarm stays at {alarm.wary} or more."
  factions: "The first two kinds of thinking monster rolled on a level are its factions. One that gets what it wants is a friend and shows the way. A feud stops their patrols and draws off one of the goal's guards."
  easing: "A breather eases {ease.breather} strain in {ease.minutes time}, a fire of {ease.torches} torches {ease.fire}, and brandy or a night's sleep all of it."
  loud-way: "An obstacle can be battered through in {time.careful time}, for {alarm.battering} alarm and a wandering check."
  splitting: "A scout reads the trail without fail, and meets monsters sized for the whole party. A hero left to hold a door stands between the party and its patrols."
  safe-rooms: "Making a room safe takes a spike and {time.careful time}. It keeps out the next encounter from a revisit or a camp, and travel prefers it."
  talents: "At each level after the first a hero picks one of {talents.offered} talents. A pick waits until it is made. A hook goes off at most once a round, unless it says less."
  learning: "A caster starts with a few spells, and is taught one of each new level in training. More come from books and relics, from praying at a shrine once on each depth, and from teachers."
  finds: "A third of the way along each trail, two named finds hang in a balance, and only one can be had. Others lie in hoards, and behind strong guards. Each has a power and a drawback, and works only for whoever is chosen to carry it."
  marks: "A fall in a fight leaves a scar on {marks.scar} in 6, or else a dread of what did it on {marks.tie} in 6. A friend's death leaves a grudge, worth {marks.grudge signed} to hit. Raising a fallen friend makes a bond on {marks.tie} in 6, worth {marks.bond signed} side by side."
  last-stand: "A hero who has fallen can get up once in a fight, in a fury and with a third of their hit points. A second fall is death, and living through it is a scar."
  matters: "A ready hero's own matter lies up a side branch. Settling it steadies the hero, and earns a talent."
  spies: "From depth {villain.spies-from}, Restad's bats report each room that is entered off the trail. Each report moves his clock on by {villain.spies} days, up to {villain.reports} reports a quest."
  villain: "Restad makes a move every {villain.days} days, and after his last Haven is his. A vigil or his agent's death sets him back {villain.setback} days, and an urgent quest twice that. A quest won frees one of those he has taken."
  stages: "At two thirds of his hit points Restad wraps himself in shadow, unless a fire burns or the party has the mirror. At one third his coffin gives him back {villain.coffin}, unless it is broken or the party has the earth. From then on, his cradle name can lay him to rest."
  works: "A lasting work is paid for once, and outlives any party."
