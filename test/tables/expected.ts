/**
 * What each row should be seen to do, over all the ways that it is played. An entry is the top of the row's range and
 * then claims about the facts in observe.ts:
 *
 *   hurt, door:locked   it happened in some line of play
 *   !foe                it happened in none
 *   size=2x2,2x3        these values were seen, and no others
 *   hurt=3..8, ..8      the least and the most that were seen
 *   goblin*2..5         that monster, in those numbers
 *
 * Capitals stand for the claims in SHORTHAND. Sizes are in squares, and numbers are as printed, on the first depth.
 */
export const SHORTHAND = {
  SCENERY:
    "told !foe !trap !hurt !heal !item !condition !marker !boon !stairs !delay !separation !puzzle !secret !loss !xp exits=0",
  TRAP: "trap:found trap:sprung",
  HAZARD: "rolls:l TRAP",
  LOOT: "rolls:o item",
  MAGIC: "rolls:s item",
  BARE: "!foe !trap !item !feature",
  ANSWERS: "answer=right,wrong,hero-right,hero-wrong",
  STAKES: "ANSWERS item delay",
  AGAIN: "room-rolls=1",
  SMALL: "size=2x2",
  STANDARD: "size=3x3",
  LARGE: "size=4x4,4x5,5x5",
  GOODS: "item rolls:p",
  PAID: "xp:50 !recruit",
};

/** The rows that the texts or the rulings leave as nothing, or as something only to look at. */
export const SCENERY = {
  "classic/k": [3],
  "classic/pool": [2],
  "swords/room": [17],
  "swords/basic": [33, 47, 59, 66, 68, 71, 77, 78, 83, 84, 91, 98],
  "swords/castle": [1],
  "swords/temple": [2, 4, 19],
  "d66/study": [3],
  "d66/cupboard": [2],
  "d66/cell": [4],
};

export const EXPECTED = {
  "classic/a": `1 form=cave size=3x3 exits=1 | 2 size=2x2 exits=1 | 3 size=3x4 exits=1 | 4 size=2x3 exits=1`,
  "classic/b": `4 length=6 rolls:b | 6 rolls:c way:door | 8 exits=0 rolls:f | 13 rolls:g | 17 leads=room
    19 HAZARD leads=corridor | 20 rolls:m foe leads=corridor`,
  "classic/c": `6 walls=ahead+left way=door,passage | 12 walls=ahead+right way=door,passage | 20 walls=ahead way=door`,
  "classic/d": `6 door=closed made=wood | 10 door=locked made=wood tried=pick,force | 16 way=opening leads=corridor
    18 door=closed made=metal | 20 door=locked made=metal tried=pick,force`,
  "classic/e": `8 area=corridor length=2 rolls:b | 16 area=room rolls:h | 18 area=none met:blank !trap
    20 area=none met:blank HAZARD`,
  "classic/f": `3 secret=left leads | 6 secret=right leads | 9 secret=ahead leads | 20 !secret exits=0`,
  "classic/g": `5 walls=ahead+left | 10 walls=ahead+right | 15 walls=left+right | 20 walls=ahead+left+right`,
  "classic/h": `2 size=1x1 !rolls:i !rolls:f rolls:k | 4 size=2x2 rolls:i rolls:k | 6 size=3x3 rolls:i rolls:k
    8 size=4x4 rolls:i rolls:k | 10 size=1x2 rolls:i rolls:k | 12 size=2x3 rolls:i rolls:k
    14 size=2x4 rolls:i rolls:k | 16 size=3x4 rolls:i rolls:k | 18 size=1x3 rolls:i rolls:k
    20 size=3x5 rolls:i rolls:k`,
  "classic/i": `8 exits=1 rolls:j1 | 13 exits=2 rolls:j2 | 16 walls=ahead+left+right d-rolls=3 | 20 exits=0 rolls:f`,
  "classic/j1": `10 walls=ahead rolls:d | 15 walls=right rolls:d | 20 walls=left rolls:d`,
  "classic/j2": `10 walls=left+right d-rolls=2 | 15 walls=ahead+right d-rolls=2 | 20 walls=ahead+left d-rolls=2`,
  "classic/k": `6 HAZARD !foe !item | 10 foe !trap !item | 12 LOOT !foe !trap | 14 HAZARD foe !item
    16 HAZARD LOOT !foe | 20 foe LOOT !trap`,
  "classic/l": `5 secret !trap | 7 TRAP hurt=1..6 heroes=..2 | 9 TRAP hurt=1..6 heroes=..2 | 12 TRAP hurt=..12 hurt:6 heroes=1
    14 TRAP hurt=1..8 heroes=1 | 16 TRAP hurt=1..6 heroes=1 | 17 TRAP condition=asleep heroes:4 !hurt
    18 TRAP hurt=3..8 heroes:4 | 19 TRAP hurt=3..10 | 20 feature:pool rolls:pool`,
  "classic/pool": `3 LOOT | 4 hurt=1..4 | 5 heal=1..8 heroes=2 | 6 hurt=1..6`,
  "classic/m": `3 giant-bat*2..7 | 4 xvarg*2..7 | 5 gnoll*1..4 | 7 giant-rat*2..8 | 9 goblin*2..5 | 11 kobold*2..5
    12 myconid*1..4 | 13 skeleton*1..6 | 15 orc*1..6 | 17 gelatinous-cube*1 | 19 giant-spider*1..3 | 20 worg*1..4`,
  "classic/n": `2 carrion-crawler*1..4 | 4 deadly-pudding*1 | 5 giant-spider*1..4 | 7 giant-snake*1..4 | 8 ettercap*1..3
    10 stirge*2..8 | 12 bugbear*3..8 | 13 ghoul*1..4 | 14 hobgoblin*3..6 | 15 lizardman*1..4 | 16 ogre*1 | 17 troll*1`,
  "classic/o": `4 item=gem rolls:p | 6 item=jewel rolls:p | 13 item=gold rolls:p | 16 rolls:q item | 19 rolls:r item
    20 MAGIC`,
  "classic/p": `7 amount=10 | 17 amount=100 | 20 amount=500`,
  "classic/q": `10 item=shield | 14 item=leather | 18 item=chain | 20 item=plate`,
  "classic/r": `2 item=arrow amount=1..6 | 4 item=battle-axe | 6 item=bow | 9 item=dagger | 11 item=mace | 13 item=staff
    15 item=spear | 18 item=short-sword | 20 item=long-sword`,
  "classic/s": `5 rolls=t item | 8 rolls=u item | 10 rolls=v item | 11 rolls=w item | 15 rolls=x item | 17 rolls=q,y plus
    19 rolls=r,y plus | 20 rolls=z item`,
  "classic/t": `3 item=potion-of-fire-resistance | 7 item=potion-of-strength | 13 item=potion-of-healing
    16 item=potion-of-invisibility | 19 item=potion-of-speed | 20 item=potion-of-poison`,
  "classic/u": `6 item=wizard-scroll amount=1 | 10 item=wizard-scroll amount=2 | 12 item=wizard-scroll amount=3
    16 item=priest-scroll amount=1 | 19 item=priest-scroll amount=2 | 20 item=cursed-scroll`,
  "classic/v": `4 item=ring-of-feather-falling | 8 item=ring-of-fire-resistance | 10 item=ring-of-invisibility
    16 item=ring-of-protection-1 | 19 item=ring-of-protection-2 | 20 item=ring-of-clumsiness`,
  "classic/w": `3 item=wand-of-fear | 6 item=wand-of-fire | 10 item=wand-of-illumination | 13 item=wand-of-lightning
    17 item=staff-of-curing | 20 item=wand-of-magic-missile`,
  "classic/x": `1 item=boots-of-elvenkind | 2 item=bracers-of-defenselessness | 3 item=cloak-of-elvenkind
    5 item=cloak-of-protection | 7 item=dust-of-appearance | 9 item=gauntlets-of-ogre-strength | 11 item=portable-hole
    13 item=rope-of-climbing | 14 item=rope-of-constriction | 16 item=stone-of-good-luck | 18 item=chime-of-opening
    20 item=pearl-of-wisdom`,
  "classic/y": `1 plus=-1 | 11 plus=1 | 17 plus=2 | 20 plus=3`,
  "classic/z": `1 item=axe-of-hurling | 2 item=mace-of-disruption | 3 item=sword-of-berserking
    4 item=sword-of-quickness | 5 item=flame-tongue | 6 item=luck-blade`,

  "swords/room": `1 rolls:special puzzle | 2 rolls:trap rolls:trigger TRAP !rolls:room | 3 stress rolls:stress
    4 secret leads:room !rolls:room | 5 rolls:captive AGAIN | 6 rolls:treasure item AGAIN | 7 rolls:debris !rolls:room
    8 rolls:creature-type role=wanderers !item | 9 rolls:creature-type role=lair item | 10 TRAP AGAIN
    11 rolls:creature-type foe AGAIN | 12 rolls:furniture AGAIN | 13 secret AGAIN | 14 rolls:furniture !rolls:room
    15 rolls:debris AGAIN | 16 rolls:thing !rolls:room | 18 rolls:treasure item !rolls:room | 19 rolls:thing AGAIN
    20 room-rolls=2`,
  "swords/exits": `1 exits=1 | 2 exits=2 | 3 exits=3 | 4 secret exits-rolls=1 | 5 exits=0 !secret | 6 exits=0 !secret`,
  "swords/exit-type": `2 exits=1 leads:room !leads:corridor | 8 exits=1 leads:corridor !leads:room`,
  "swords/thing": `1 feature:shrine condition:lucky | 2 feature:statue item | 3 feature:hangings item
    4 feature:hearth item | 5 feature:fountain heal | 6 feature:grindstone condition | 7 feature:clock item
    8 feature:barrels item | 9 feature:forge item | 10 rolls:relic feature | 11 feature:mirror reveal:map
    12 feature:tub heal | 13 feature:cauldron rolls:t | 14 feature:brazier item | 15 feature:vent moved
    16 feature:loom item | 17 feature:wheel item | 18 feature:rack hurt | 19 feature:barrow item
    20 feature:operating-table heal hurt`,
  "swords/furniture": `1 feature:table heal | 2 feature:desk item:key | 3 feature:workbench item | 4 feature:bookshelves item
    5 feature:weapons rolls:r | 6 feature:bed item | 7 feature:cupboard item | 8 feature:bench boon
    9 feature:dresser item | 10 feature:stools item | 11 feature:couch heal | 12 feature:chest rolls:chest`,
  "swords/captive": `1 recruit=fighter xp:50 | 2 recruit=thief xp:50 | 3 recruit=wizard xp:50 | 4 recruit=priest xp:50
    5 feature:noble PAID | 6 feature:townsfolk PAID | 7 feature:peasant PAID | 8 feature:merchant PAID
    9 feature:craftsman PAID | 10 feature:child PAID | 11 feature:villager PAID | 12 feature:servant PAID`,
  "swords/special": `3 puzzle=riddle STAKES | 6 rolls:puzzle !puzzle:riddle STAKES`,
  "swords/puzzle": `1 puzzle=music STAKES | 2 puzzle=maths STAKES | 3 puzzle=physics STAKES | 4 puzzle=astrology STAKES
    5 puzzle=lore STAKES | 6 puzzle=search STAKES | 7 puzzle=alertness STAKES | 12 puzzle=wits STAKES`,
  "swords/chest": `2 TRAP item | 3 rolls:special puzzle item | 4 foe=mimic !item | 5 note !item !trap !foe
    8 rolls:treasure item !trap`,
  "swords/creature-type": `1 type=animal foe | 2 type=construct foe | 3 type=monster foe | 4 type=undead foe
    5 type=spirit foe | 6 type=giant foe | 7 type=dragon foe | 8 type=demon foe | 9 type=fey foe | 10 type=elemental foe
    11 type=abomination foe | 12 type=beast foe | 13 type=humanoid foe | 14 type=demi-human foe | 15 type=slime foe
    16 type=swarm foe | 17 type=plant foe | 18 type=fighter foe | 19 type=mage foe | 20 type=fungus foe`,
  "swords/treasure": `1 item=copper rolls:p | 2 item=silver rolls:p | 3 item=gold rolls:p | 4 item=gem rolls:p | 5 MAGIC
    6 treasure-rolls=2 | 7 item=key reveal=map | 8 item=jewel rolls:p`,
  "swords/door": `1 door=locked tried=pick,force | 2 door=locked tried=pick,force
    3 door=stuck way=door,gate tried=force delay | 4 door=stuck way=door,gate tried=force delay
    5 trigger=door TRAP | 6 trigger=door TRAP | 7 met:sealed !tried !delay | 8 foe door=closed
    9 door=concealed tried=find | 10 door=concealed tried=find | 11 way=door door=open | 12 way=door door=open
    13 way=opening leads=room | 14 way=opening leads=room | 15 boon=trap-sense | 20 door=closed met=opened !trap !foe`,
  "swords/passage": `1 narrow | 2 note feature:low-roof boon exits=1 | 3 rolls:debris | 4 rolls:trap TRAP | 5 stairs=down by=stairs
    6 feature:slope boon !stairs | 7 walls=left+right way=passage | 8 walls=ahead+left+right | 9 rolls:creature-type foe
    10 by=shaft length-rolls=2 width-rolls=2 rolls:shaft-direction rolls:shaft-end | 11 course=left,right | 12 course=straight leads=corridor
    13 course=left,right | 14 exits=2 way=door | 15 walls=left+right | 16 course=left walls=ahead
    17 course=right walls=ahead | 18 width=2 | 19 course=maze | 20 course=straight exits=1 BARE`,
  "swords/debris": `1 feature:rubble item | 2 feature:furniture item | 3 feature:bones item | 4 feature:adventurer item
    5 feature:runes boon | 6 feature:puddle item | 7 feature:campfire heal | 8 feature:crates item | 9 feature:blood boon
    10 feature:tapestries item | 11 feature:glass hurt | 12 marker=fear | 13 feature:slime item | 14 feature:weapon item
    15 marker=disorientation | 16 feature:torches item:torch | 17 feature:mushrooms item:ration
    18 feature:skeleton item:key | 19 feature:clothing item | 20 debris-rolls=2`,
  "swords/stress": `1 marker=exhaustion | 2 loss=rations | 3 loss=torches | 4 marker=fear | 5 marker=anger
    6 marker=disorientation | 7 separation=1 | 8 loss=item`,
  "swords/trap": `1 rolls:magical-trap TRAP | 2 TRAP hurt=..6 | 3 TRAP hurt=..6 | 4 TRAP slain | 5 TRAP hurt=..6
    6 TRAP hurt=..6 | 7 TRAP hurt=..6 | 8 TRAP delay | 9 TRAP delay | 10 TRAP delay | 11 TRAP delay stress
    12 TRAP hurt=..6 | 13 TRAP foe !hurt | 14 TRAP hurt=3..8 | 15 TRAP hurt:6 hurt:8 | 16 TRAP hurt=..6
    17 TRAP hurt=3..8 | 18 TRAP hurt=..6 | 19 TRAP hurt=..6 | 20 TRAP rolls:pit | 21 TRAP hurt=..6
    22 TRAP moved=random-exit | 23 TRAP separation | 24 TRAP dark | 25 TRAP rolls:t condition !item | 26 TRAP hurt=..6
    27 TRAP hurt=..6 | 28 TRAP hurt=..6 | 29 TRAP hurt=..6`,
  "swords/magical-trap": `1 TRAP condition=cursed | 2 TRAP slain=death | 3 TRAP hurt=..6 | 4 TRAP hurt=..6
    5 TRAP slain=stone | 6 TRAP moved=random-room | 7 TRAP condition=polymorphed | 8 TRAP condition=shrunk
    9 TRAP slain=dust loss=for-good | 10 TRAP delay`,
  "swords/pit": `1 hurt=1..6 | 2 foe:giant-snake foe:spider-crab foe:insect-swarm | 3 hurt=..6 | 4 hurt=..8
    5 leads:room !stairs | 6 reveal:secrets leads:room !stairs | 7 stairs=down | 8 hurt marker:exhaustion | 9 slain | 10 slain=vanished | 11 note !slain
    12 pit-rolls`,
  "swords/relic": `1 feature:apparatus rolls:t | 2 feature:engine boon | 3 feature:portal moved=landing
    4 feature:throne item | 5 feature:battery hurt | 6 feature:crystal heal | 7 feature:coils hurt | 8 feature:idol item
    9 feature:armillary condition | 10 feature:monolith xp | 11 feature:organ foe | 12 feature:altar condition`,
  "swords/length": `2 length=1..6 | 4 length=3..18 | 6 length=6..36`,
  "swords/width": `1 narrow width=1 | 2 narrow width=1 | 6 !narrow width=1 | 7 width=2 | 8 width=2`,
  "swords/shaft-direction": `2 stairs=surface by=shaft | 4 stairs=down by=shaft | 6 stairs=surface,down by=shaft`,
  "swords/shaft-end": `3 landing=passage | 6 landing=room`,
  "swords/room-size": `2 size=3x3 | 4 size=5x5 | 6 size=8x8`,
  "swords/room-shape": `2 form=room size=3x3 | 4 form=rectangle size=2x5 | 6 rolls:irregular-shape !form:room`,
  "swords/irregular-shape": `2 form=t | 4 form=cross | 6 form=l | 8 form=notched | 9 form=u | 10 form=z
    12 rolls:unusual-shape`,
  "swords/unusual-shape": `1 form=circle | 2 form=oval | 3 form=trapezoid | 4 form=h | 6 form=curved | 7 form=triangle
    8 form=hexagon | 9 form=pentagon | 10 form=octagon | 12 form=angular`,
  "swords/trigger": `1 trigger=door TRAP | 2 trigger=plate TRAP | 3 trigger=tripwire TRAP | 4 trigger=chest TRAP
    5 trigger=object TRAP | 6 trigger=proximity TRAP`,
  "swords/basic": `1 TRAP hurt=2..8 hurt:7 heroes=1 | 2 TRAP hurt=3..8 heroes=1 | 3 TRAP hurt=1..5 heroes=1
    4 TRAP hurt=3..8 heroes=1 | 5 giant-centipede*1 | 6 blood-bat-swarm*1 form=circle | 7 giant-spider*2..8
    8 bat-swarm*1 | 9 rat-swarm*1 size=1x8 | 10 insect-swarm*1 form=cave | 11 goblin*2..12 | 12 rat-man*3..18
    13 hobgoblin*2..8 | 14 foe=ogre | 15 foe=troll | 16 skeleton*2..12 | 17 armoured-zombie*2..12 | 18 puzzle=stairs STAKES
    19 TRAP slain=vanished heroes=1 | 20 giant-snake*1 | 21 puzzle=music STAKES | 22 item=basic-clothes | 23 item=basic-book
    24 rolls=v item | 25 rolls=r,y plus | 26 rolls=u item | 27 item=medicine | 28 rolls=t item
    29 TRAP hurt=3..8 heroes:4 | 30 rust-monster*1 item:long-sword | 31 item=jewel amount=1..6 | 32 puzzle=targets STAKES
    34 door:stuck made:wood delay | 35 door:locked made:metal delay | 36 item=key | 37 door:locked made:stone delay
    38 way:bars tried=force delay | 39 way:gate tried=force delay | 40 find=int tried=find
    41 secret backtrack ANSWERS reveal:secrets | 42 find=wis tried=find | 43 find=wis tried=find | 44 item=basic-tools
    45 find=int tried=find | 46 boon=secret-sense | 48 troglodyte*2..12 condition=swords/netted heroes:2 | 49 TRAP hurt=3..8 heroes:4
    50 green-slime*1 | 51 foe=ghoul | 52 TRAP condition=cursed heroes=1 | 53 wyvern*1 size=4x4 | 54 living-statue*1
    55 gray-ooze*1 | 56 gelatinous-cube*1 size=1x4 | 57 spirit*1 | 58 TRAP condition=swords/ape-shaped | 60 alabaster-gargoyle*1
    61 basilisk*1 size=1x3 exits=0 | 62 giant-toad*1 meeting=lair | 63 myconid*2..12 | 64 snake-man*3..18 exits=2
    65 giant-horned-beetle*1 way=passage leads=corridor
    67 item=silver amount=100..600 | 69 TRAP separation=2 | 70 separation=1 | 72 item=shield plus | 73 rolls=q,y plus size=4x4
    74 puzzle=gaming ANSWERS separation=1 | 75 TRAP hurt=3..8 heroes=1 | 76 TRAP hurt=2..7 heroes=1..3 | 79 find=wis tried=find
    80 TRAP item=basic-book | 81 TRAP hurt=3..8 heroes:4 | 82 find=wis tried=find | 85 coffin-corpse*1
    86 TRAP hurt=2..7 heroes=1..3 | 87 giant-worker-ant*2..12 | 88 rolls=x item | 89 rolls=w item
    90 ANSWERS separation=1 | 92 hurt=..6 leads=room | 93 boon=trap-sense | 94 small-water-elemental*1
    95 TRAP condition=shrunk heroes=1 | 96 TRAP slain heroes:4 | 97 TRAP drained
    99 puzzle=riddle ANSWERS foe=living-statue | 100 item=fruit`,
  "swords/castle": `2 item:castle-arms amount:80 | 4 MAGIC | 5 zombie-dog*2..12 | 6 way:gate tried=force delay
    3 reveal:map | 8 size=4x4 item:ration item:torch | 13 item=medicine hurt | 19 leads:room hurt=1..6
    22 lighting=sky boon foe:wolf | 23 item=dagger leads:corridor | 24 boon item condition=cursed
    7 puzzle=torches STAKES | 9 giant-rat*2..12 meeting=lair | 10 ghoul*1 | 11 GOODS | 12 GOODS | 14 worth=1000 | 15 wight*1
    16 hurt=2..7 rolls:trigger | 17 GOODS | 18 GOODS | 20 brigand*1 | 21 banshee*1 | 25 redcap*1 | 26 item=copper amount=1..100
    27 foe=ghost meeting:calm | 28 condition=lucky | 29 GOODS | 30 item=castle-wine amount=1..100
    31 secret reveal:secrets leads:room | 32 animated-armour*1 | 33 foe=spectre condition=swords/possessed reveal:map | 34 condition=lucky heroes=4
    35 moat-monster*1 | 36 worth=400 size=4x4 | 37 hurt=2..7 rolls:trigger | 38 granite-gargoyle*1 | 39 worth=200 | 40 worth=300`,
  "swords/temple": `6 xp:100 marker=fear | 14 item=gold hurt | 17 item=key foe=skeleton | 18 item=silver leads:corridor
    1 cultist*2..12 size=4x4 | 3 spear-guard*2..8 | 5 evil-priest*1 | 7 imp*2..12 rolls:captive xp:50
    8 hurt=1..2 heroes=4 | 9 minor-demon*1..6 | 10 brander*1 | 11 demon-dog*1..6 | 12 xp=100..600 | 13 lesser-demon*2
    15 major-demon*1 xp:100 hurt marker:fear | 16 GOODS | 20 GOODS amount=2 size=4x4`,
  "swords/tower": `1 GOODS | 2 TRAP slain=dust rolls:trigger | 3 moved=unknown-room | 4 clockwork-beast*1 | 5 t-rolls=1..6
    6 TRAP hurt=3..8 rolls:trigger | 7 item=tower-telescope,tower-star-charts | 8 rolls=x item | 9 major-abomination*1
    10 TRAP condition=swords/frog-shaped rolls:trigger | 11 giant-spider*1 | 12 foe=electric-eel meeting=lair
    | 13 cockatrice*1 | 14 TRAP hurt=2..7 rolls:trigger
    15 GOODS amount=1..6 | 16 slime-monster*1 | 17 GOODS | 18 puzzle=physics STAKES | 19 rolls=x item | 20 flesh-golem*1`,

  "d66/rooms": `11 LARGE skeleton*1..10 exits=0..3 LOOT | 12 LARGE lighting=lit foe exits=0..3 LOOT
    13 SMALL rolls:pit foe exits=0..1 | 14 LARGE rolls:thing foe exits=0..3 | 15 rolls:stairs foe exits=0..2
    16 rolls:study foe exits=0..1 | 21 rolls:study foe exits=0..1 | 22 rolls:bodies exits=0..2
    23 LOOT foe exits=0..2 | 24 hall exits=1..3 way:passage foe | 25 STANDARD rolls:thing foe exits=0..2
    26 LARGE foe o-rolls=2 MAGIC exits=0..3 | 31 SMALL exits=0 meeting:surprised LOOT
    32 exits=0 recruit foe=goblin,orc,gnoll,bugbear count=1..4 | 33 foe exits=0..1
    34 LARGE rolls:mushrooms rolls:extra exits=0..3 | 35 SMALL foe o-rolls=1..4 exits=0
    36 exits=1 trigger=door HAZARD !foe | 41 LARGE hall rolls:extra exits=0..3 way:passage
    42 size=2x4,2x5,2x6 rolls:thing rolls:extra exits=0..1 | 43 SMALL skeleton*1..4 exits=0..2
    44 rolls:thing foe exits=0..2 | 45 walls=ahead+left+right foe | 46 LARGE BARE exits=0..3
    51 SMALL LOOT HAZARD exits=0..1 | 52 area=corridor narrow | 53 SMALL BARE exits=0..1
    54 size=1x1 rolls:cupboard exits=0 | 55 STANDARD rolls:extra exits=0..2 | 56 SMALL rolls:extra exits=0..1 door:open
    61 SMALL hall rolls:mushrooms rolls:extra exits=1..3 | 62 form=l rolls:extra exits=0..2
    63 SMALL exits=0 rolls:cell | 64 size=2x3,3x4 foe exits=0..2 | 65 LARGE hall exits=1..4 foe rolls:extra
    66 form=columned feature:altar rolls:temple exits=0..3`,
  "d66/doors": `3 door=closed | 6 door=closed,locked pick-bonus=2 tried=pick,force | 8 door=locked tried=pick
    9 door=closed | 10 door=closed,barred met:barred !tried !delay`,
  "d66/extra": `3 foe | 4 LOOT | 5 rolls:thing feature | 6 HAZARD rolls:trap-placement`,
  "d66/pit": `1 stairs=down by=shaft | 2 LOOT | 3 TRAP hurt=1..6 | 4 feature:pit-water | 5 recruit | 6 feature:pit-creature foe !role xp:25`,
  "d66/stairs": `3 stairs=surface | 6 stairs=down`,
  "d66/study": `1 deadly TRAP hurt=..12 | 2 HAZARD !deadly | 4 LOOT !rolls:s | 5 MAGIC !rolls:o | 6 LOOT MAGIC`,
  "d66/bodies": `2 note !rolls:s !rolls:o !trap !foe:skeleton | 3 MAGIC | 4 LOOT | 5 HAZARD | 6 foe:skeleton`,
  "d66/mushrooms": `1 condition=sickened heroes=1..4 | 2 foe:shrieker meeting:wanderers | 3 worth=150 amount=1
    6 note !item !condition !foe`,
  "d66/cupboard": `1 skeleton*1 | 3 HAZARD | 4 recruit | 5 LOOT | 6 MAGIC | 7 cupboard-rolls=2 | 8 secret reveal:secrets`,
  "d66/cell": `2 foe | 6 recruit`,
  "d66/temple": `1 foe HAZARD | 2 deadly TRAP LOOT | 3 skeleton*1..10 !item | 4 skeleton*1..10 LOOT | 5 acolyte*5..11
    6 rolls:extra o-rolls=2 MAGIC`,
};
