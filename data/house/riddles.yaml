# Every decoy fits some of its riddle and is ruled out by the rest.
riddles:
  - id: whetstone
    question: I go to the hayfield in a pocket and am spat on for my pains. I cut nothing, yet the cutting stops without me. Each summer leaves me thinner.
    answer: A whetstone
    decoys: [A scythe, A grindwheel, A clasp knife, A crust, A hay rake]
  - id: churn
    question: I am fed white, then beaten from within until arms ache. For this I pay one lump of gold, and the thin remainder goes to the pigs.
    answer: A churn
    decoys: [A mortar, A milk pail, A cheese press, A crucible, A beehive]
  - id: scarecrow
    question: I wear the master's coat and hold his land all summer, and have never asked for bread. The thieves I was set against now rest on my arm.
    answer: A scarecrow
    decoys: [A bailiff, A watchdog, A hedge, A coat peg, A boundary stone]
  - id: thimble
    question: Pocked all over, I go helmeted to no war. One small soldier shelters in me, and shoves the enemy's lance along by its blunt end.
    answer: A thimble
    decoys: [A gauntlet, A pincushion, A colander, A buckler, An acorn cup]
  - id: well-bucket
    question: They hang me every morning, then drown me, then haul me up to take what I swallowed. I travel all day and never leave the one spot in the yard.
    answer: A well bucket
    decoys: [A fishing net, A bell rope, A ladle, A washed shirt, A ducking stool]
  - id: stile
    question: I am a stair that leads to no upper room. I stand out in the rain, saying yes to the shepherd and no to the sheep, and I never swing.
    answer: A stile
    decoys: [A gate, A ladder, A hedge, A cellar step, A footbridge]
  - id: weathercock
    question: I have the best seat at church and have never heard a sermon. I face down every bully that comes, and my tail has not lost one feather.
    answer: A weathercock
    decoys: [A gargoyle, A jackdaw, A church bell, A sleepy squire, A banner]
  - id: horseshoe
    question: Born red, I was nailed to a living servant who felt no pain. I wore thin on the road, and now have a quiet post above the door.
    answer: A horseshoe
    decoys: [A cartwheel, A hobnail, A lantern, A saddle, A branding iron]
  - id: chimney
    question: My foot is in the kitchen and my mouth is in the rain. I breathe out all winter, and once a year they scratch my black throat with holly.
    answer: A chimney
    decoys: [A gutter, A cauldron, An oven, A roof post, A bellows]
  - id: yoke
    question: I marry two who were never asked, and lie heavy on both their necks. Each dusk they are divorced, and I spend the night against the barn wall.
    answer: A yoke
    decoys: [A priest, A horse collar, A wedding ring, A pillory, A plough]
  - id: flail
    question: Two sticks of us, with one leather knee. All winter we dance on the barn floor, boxing ears until the children fall out.
    answer: A flail
    decoys: [A broom, A pitchfork, A whip, A pair of stilts, A sickle]
  - id: salt-lick
    question: I am a stone that the whole herd comes to kiss. No frost or sun can shrink me, but every kiss does, and my admirers go away thirsty.
    answer: A salt lick
    decoys: [A water trough, A rubbing post, A block of ice, A shrine, A haystack]
  - id: molehill
    question: I was raised overnight by a builder in velvet who never saw the work. I am only what was thrown out of the house, and the mower curses me.
    answer: A molehill
    decoys: [A toadstool, A dung heap, A cobweb, A burrow, A thistle]
  - id: ladle
    question: I am first into the supper and never eat. I visit every bowl but touch no lip, and afterwards they hang me by my long tail.
    answer: A ladle
    decoys: [A soup spoon, A rat, A cauldron, A carving knife, A dishcloth]
  - id: cradle
    question: I pitch and roll on two curved keels, far from any water. My one passenger howls when the sea goes calm, and in a year will not fit aboard.
    answer: A cradle
    decoys: [A sledge, A coracle, A hammock, A horse trough, A ferry]
  - id: anvil
    question: I have one horn and one heel, and stand all day on a stump. Every blow is meant for someone else, yet I am the one who sings out.
    answer: An anvil
    decoys: [A goat, A chopping block, A hammer, A bell, A drum]
  - id: poultice
    question: I am a hot supper of bread and herbs that no mouth gets. I am tied to the angriest part of you, and thrown out cold with whatever I have coaxed from it.
    answer: A poultice
    decoys: [A dumpling, A bandage, A leech, A bowl of broth, A splint]
  - id: wax-seal
    question: I wept red, was struck once, and have worn my lord's face ever since. I guard his words on the road, and must be broken when they arrive.
    answer: A wax seal
    decoys: [A coin, A signet ring, A herald, A candle, A satchel]
  - id: cowbell
    question: I tell tales on the lady who wears me, at every mouthful she takes. Fog and thicket cannot hide her from the boy with the stick, unless she falls asleep.
    answer: A cowbell
    decoys: [A church bell, A magpie, A halter, A necklace, A hunting horn]
  - id: snare
    question: I keep a round door open in the hedge, with no house behind it. Whoever calls is given a collar, and the faster they leave, the longer they stay.
    answer: A snare
    decoys: [A burrow, A leash, A wren's nest, A pitfall, A gate]
  - id: nettle
    question: I keep the ditch with no thorn, tooth or wing. Bare legs remember me all afternoon, but an hour in the pot makes me mild as a nun.
    answer: A nettle
    decoys: [A bramble, A wasp, An adder, A cabbage, A thistle]
  - id: burr
    question: I have a hundred hooks and never go fishing. Born by the wayside, I ride any passing dog, and raise a family wherever I am scratched off and buried.
    answer: A burr
    decoys: [A flea, A hedgehog, An acorn, A tick, A wool comb]
  - id: patch
    question: I came late to the family and look like none of them. I was given the worst place, at the elbow, and am tied down all round to keep their shame from showing.
    answer: A patch
    decoys: [A sleeve, A button, A foundling, A scab, An apron]
  - id: bung
    question: I am the smallest thing in the cellar and I hold back the whole feast. I came to my post by a mallet, and one end of me is always drunk.
    answer: A bung
    decoys: [A barrel, A nail, A mouse, A padlock, A tankard]
  - id: hinge
    question: I have one long knuckle and two flat hands, one for the stayer and one for the swinger. I tell on whoever comes home late, unless bribed with goose fat.
    answer: A hinge
    decoys: [A latch, A watchdog, A floorboard, An axle, A knocker]
  - id: thatch
    question: I stood a summer in the field and was robbed of my bread. Now I lie above my robbers, combed and pinned, and weep at the edges so they stay dry.
    answer: A thatched roof
    decoys: [A straw mattress, A woollen cloak, A slate roof, A corn dolly, A shady oak]
  - id: ford
    question: Here two travellers cross, and neither waits. The dusty one ducks under and comes up muddy. The other runs on over its back. Nobody built me.
    answer: A ford
    decoys: [A bridge, A crossroads, A ferry, A tunnel, A waterfall]
  - id: rut
    question: My twin and I go to market side by side and never meet. Each load makes us deeper, each rain makes us shine, and we steer the driver who sleeps.
    answer: A cart rut
    decoys: [A cartwheel, A furrow, An ox, A hedgerow, A rein]
  - id: spindle
    question: I dangle and dance from a lock of another's hair. The longer I dance the fatter I grow, till the goodwife strips me and sets me off thin again.
    answer: A spindle
    decoys: [A spider, A louse, A puppet, A comb, A spinning top]
  - id: eel-trap
    question: I was cut on the bank, woven, and put to bed in the river. My door is wide coming and narrow going. The water leaves when it likes, but my guests stay for the pie.
    answer: An eel trap
    decoys: [A bread basket, A fish hook, A coracle, An otter's holt, A moorhen's nest]
  - id: tally
    question: I was wounded once for each sack, then split down the back. Two who distrust each other keep half of me each, and my scars must agree.
    answer: A tally stick
    decoys: [A wishbone, A ledger, A log of firewood, A broken coin, A packhorse]
  - id: stocks
    question: I sit on the green and shut my wooden jaws on a guest, but never chew. I leave the hands free, though the neighbours throw the dinner.
    answer: The stocks
    decoys: [The pillory, The gallows, The maypole, The wolf trap, The alehouse bench]
  - id: scab
    question: I am a roof put up overnight where the red rain fell. No hand built me, but fingers long to strip me. When the floor is mended I leave for good.
    answer: A scab
    decoys: [A scar, A bandage, A bruise, A toadstool, A tent]
  - id: yawn
    question: I leap from face to face at the sermon and no one is the sicker. I open the big door, shut both windows, and come oftenest near bedtime.
    answer: A yawn
    decoys: [A sneeze, A smile, A flea, A wink, A fever]
  - id: blister
    question: New boots are my father and a long road my mother. I carry water the whole way and offer none. A thorn can end me.
    answer: A blister
    decoys: [A waterskin, A footprint, A corn, A puddle, A limp]
  - id: milk-tooth
    question: I came with a week of howling and worked six years at the mill. Then I grew unsteady, left on a thread, and a bigger fellow took my place.
    answer: A milk tooth
    decoys: [An apprentice, A millstone, A button, A donkey, A spider]
  - id: tadpole
    question: I was born in jelly and am all head and rudder. I shall give up the rudder for four oars, and my own mother could not say I take after her.
    answer: A tadpole
    decoys: [A minnow, A caterpillar, A rowing boat, An eel, A duckling]
  - id: antler
    question: I branch without a leaf and have never touched soil while I grew. In spring I wear velvet, in autumn I brawl, and by the next spring I am dropped.
    answer: An antler
    decoys: [A ram's horn, A mistletoe bough, A tusk, A courtier, A dead oak]
  - id: oven
    question: First I am fed sticks, then made to spit them out. Then pale guests are shut in my warm stone belly, and leave it brown and fatter.
    answer: A bread oven
    decoys: [A pottery kiln, A smokehouse, A forge, A cauldron, A bathhouse]
  - id: wedge
    question: I go in thin end first where I am not wanted, and the more I am struck the better I settle. I have no handle. When I am done, one has become two.
    answer: A wedge
    decoys: [An axe, A nail, A saw, A tent peg, A cleaver]
  - id: sundial
    question: I stand in the abbey garden and keep accounts with one dark finger. I take every night off, and on grey days I will not work at all.
    answer: A sundial
    decoys: [An hourglass, A monk, A daisy, A weathercock, A bell]
  - id: quiver
    question: I ride behind my master with a brood of feathered children, all head down. They leave home one by one, very fast, and I come back the lighter.
    answer: A quiver
    decoys: [A nest, A longbow, A scabbard, A game bag, A dovecote]
  - id: drawbridge
    question: By day I am a road and by night I am a wall. I am kept in chains for both, and I never get wet underneath for all the water there.
    answer: A drawbridge
    decoys: [A portcullis, A ferry, A causeway, An anchor, A trapdoor]
  - id: crook
    question: I am a third leg on the hill and a long arm at the ditch. My one bent finger has caught many a runaway by the neck, and never drawn blood.
    answer: A crook
    decoys: [A crutch, A sheepdog, A noose, A billhook, A fish hook]
