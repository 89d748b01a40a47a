# What `why` says about each house rule. docs/rules.md tells the same rules at more length.
rulings:
  starting-area: The table gives no sizes or exits, so the start is an empty place with three ways on.
  corridor-goes-on: After a trap or a monster, the corridor carries on.
  opening: An opening has no door to be false, so it leads to a corridor.
  false-door-trap: Nothing but a mechanical trap can hide behind a blank wall.
  secret-doors: A secret door always leads somewhere, and the goal never lies behind one.
  hidden-door-exists: This row promises a secret door, so table F only says where it is.
  traps: The first in line gets one hidden Wisdom check at +3 to notice a trap, or a thief anywhere in line gets it without the +3. Runners and those in the dark get none.
  found-traps: A trap that is found can be disarmed, edged past, or set off safely at a cost in time and noise.
  pits: A fall does 1d6, and spikes 1d6 more. Pits stay open, and the party walks round them afterwards.
  sleeping-gas: Sleepers are easy prey, so the gas brings a wandering check.
  pool: A pool heals the first two who drink, 1d8 each. Its nature is rolled when someone tries it.
  at-least-one: A count that comes to nothing is one.
  special-monsters: The table stops at 17, so 18 to 20 are rolled again.
  treasure-value: One piece a result, multiplied by the whole hit dice of its strongest guard.
  sealed-doors: Only magic or a key opens a sealed door, so the way to the goal never needs one.
  concealed-doors: The party can tell that a door is there. Finding its catch is a Wisdom check at +3.
  shut-doors: One try for each method. A lock is Dexterity at +3 for a thief; force is Strength at +3 for wood and +6 for the rest.
  puzzles: Answer it yourself, for extra experience, or leave it to the best hero's check at +3.
  levels: Every level stays as it was left. The party changes level only together, and a way up from the first leads outside.
  maps: A map shows the secret doors that the party has passed, and brings the goal two rooms nearer.
  deeds: Freeing a captive or solving a puzzle earns a fixed award, split among the living.
  captives-join: A freed adventurer joins, at a recruit's level, if the party has fewer than eight, with no supplies and no spells until a rest.
  threat-rank: With no creature named, a d6 on OED's matrix gives a rank for the depth, and the DM picks from that rank or the nearest.
  too-strong: A creature that a row names and that is too strong for the depth ignores a party that keeps walking. Each time they linger in its lair, it stirs on 2 in 6.
  mercy: On the first four depths, what would kill outright drops a hero to 0 hit points instead.
  level-loss: Experience goes back to the start of the previous level, and a first-level hero loses it all.
  stress: Markers stay until a night's rest or a remedy. Exhaustion is -1 move each. Stress that costs a day's torches takes six.
  thac0: THAC0 is the d20 roll needed to hit armour class (AC) 0. Take the target's AC from it for the roll needed. Lower is better in both.
  pressure: The DM rolls for stress as hours pass, when the light fails and when a hero falls. It strikes the already shaken first.
  getting-lost: A hero who strays finds the way back on a Wisdom check, with a disorientation marker to show for it.
  breaking: A second marker of one kind breaks a hero for 1d4 rounds, and then both clear.
  lost-items: The prize and anything worn are never lost, and a search can find the rest again.
  delay: A delay costs a ration and an hour, and brings two rolls for encounters. Then the obstacle is passed.
  backtrack: Giving up on a door brings an encounter roll in each of the next two areas.
  separation: Both groups are played, an area each in turn. They rejoin when they meet, or after the lost have had 1d4 turns.
  revisits: Coming back to a room brings an encounter on 1 in 10, or after a day or more on 2 in 6, and in a hall 1 in 6.
  wandering: A d6 every 30 minutes, and for noise, long searches and camp. A 6 is an encounter and a 5 a hint of one.
  depth-limit: Numbers are capped by OED's number appearing, and by the strength of the group that meets them.
  way-on: Until the goal is found, the DM adds a door whenever the party has none left that it can surely pass.
  goal: The goal is the last room of the level's quota, behind a door that needs no key or search.
  clues: A clue is always true, but it can miss things. A listener who passes a Wisdom check misses no monster.
  searching: Each hero gets one hidden Wisdom check. It takes 10 rounds a square, and at least 10 minutes.
  light: A torch burns for an hour. In the dark, attacks are at -4 and nobody can search or notice traps.
  meals: Everyone eats a ration every 8 hours and after camp, or takes an exhaustion marker.
  rest: Eight hours with one wandering check. Unless there is a fight, it gives back 1 hit point and all spells, and clears stress.
  running: Running crosses known ground in half the time, but misses every trap and rules out stealth.
  carrying: A hero carries 5 lb a point of Strength, or twice that at half speed. Carrying the fallen slows the whole group.
  replacements: An hour's wait at the entrance brings a fresh hero for each who has died.
  reactions: Hostile monsters attack. Neutral ones roll 2d6 and attack on 5 or less.
  parley: Talk, bribery, bait and stealth each get one check. If it fails, the monsters strike first. Each hero who follows makes stealth 2 harder, or 1 behind a thief.
  initiative: One d10 a side each round, low first. Ties are rolled again, and ambushers win the first without a roll.
  drawing: Changing between a missile and a melee weapon takes an action, and nobody can shoot with a foe in reach. Heroes caught camping, searching or carrying start empty-handed.
  spells: Spells land when the rest of the side has acted. A caster who is hit first keeps the spell and does something else.
  falling: At 0 a hero falls and loses 1 a round until bound, and at -10 dies. A group with nobody standing is lost.
  fleeing: Each foe in reach gets a parting blow. The fallen are carried, and monsters do not follow.
  morale: At a third lost or the leader's death, 2d6 plus hit dice must make 9. The mindless and the undead never check.
  turning: Once a fight, d20 plus twice the priest's lead in levels must make 11.
  experience: Monsters killed, routed, talked round or bought off pay experience, split among the living. Getting past them unseen pays half.
  quest-award: A quest pays each hero who comes home most of a level's experience.
  disease: A diseased hero cannot be healed. The first Cure ends the disease instead.
  regeneration: A troll regains 3 a round from three rounds after its first wound, and gets up at 9. Any fire kills it while it is down.
  pudding: Weapons and lightning split a pudding's hit points between two, until each has 4 or fewer.
  backstab: A thief's blow or shot does double damage to a foe that is helpless, ambushed, fighting someone else or has not seen it coming; triple from level 5, and fourfold from 9.
  scouting: When monsters are first met, a thief's Dexterity check at +3 wins the party a free round, unless an approach then fails. It never works on ambushers or on hunters by echo, nor for a group that is running or busy.
  befriending: One Charisma check at +6, or unmodified for the ancestry that the creature favours. If it fails, the creature leaves.
