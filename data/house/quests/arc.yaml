# The arc, from the first thefts down to Restad. At each of depths 2 to 5, one patron knows a weakness of his.
quests:
  - id: fold-worg
    kind: slay
    depths: [1, 1]
    patron: "the shepherd"
    title: "Kill the sheep thief"
    brief: "Nine ewes have gone down a hole in the top field, and the ram has stopped speaking to anyone. The shepherd blames a worg, known locally as Old Mutton. Kill it before lambing."
    person: "Old Mutton"
    guards: [classic/worg, classic/goblin]
    room:
      name: "Woolly Den"
      text: "Fleeces have been trodden round and round into a bed. Along the wall stand stone jars, rinsed and ready, each with a funnel."
    signs:
      - "A tuft of wool is caught on the stone, marked with Haven's blue raddle."
      - "A whole ewe lies here, uneaten and as light as a hat. Somebody wanted only the blood."
      - "A paw print the size of a pie dish is slowly filling with water."
    doorClue: "wet dog and wool"
    done: "Old Mutton snaps at the air and lies still. Under the ruff is a collar, very old, with a crest worn smooth."
    ending: "The shepherd counts his flock twice, gets the same number, and sleeps for two days. He nails the collar over the fold. It bothers him, though. A collar means that somebody, somewhere, is going to whistle."

  - id: chandlers-boy
    kind: rescue
    depths: [1, 1]
    patron: "the chandler"
    title: "Find the chandler's boy"
    brief: "Forty dozen candles were stolen on Monday, and Wilf the apprentice, who had been told not to let go of them. The chandler saw a drake's tail go down the drain. Bring the boy home alive."
    person: "Wilf"
    guards: [house/cave-drake, classic/kobold]
    room:
      name: "Tallow Nest"
      text: "Candles are crated to the roof, all labelled DOWN. In a cage among them, a boy is trimming wicks out of habit."
    signs:
      - "A candle lies snapped on the floor, with a scorch at the wrong end."
      - "An arrow has been drawn on the wall in tallow. Under it is written THIS WAY PLEASE."
      - "A small apron lies here, neatly folded. The toffee in the pocket is still sticky."
    doorClue: "hot tallow"
    done: "Wilf climbs out, holding the last candle of the forty dozen. He would like it noted that he never let go."
    ending: "The chandler cuffs Wilf, hugs him and cuffs him again. Over supper the boy says that the candles were wanted for a big house, where the master will be getting up soon. Nobody can think of a big house."
    failure: "The chandler hears you out and goes back to his vat. He dips the same candle all night."

  - id: cart-ogre
    kind: parley
    depths: [1, 1]
    patron: "the carter"
    title: "Reason with the ogre"
    brief: "For years Big Audrey the ogre took one cheese a month and kept worse things off the road. Now she takes the whole cart. The carter wants the old terms back. Talk her round or make her yield, but leave her alive."
    person: "Big Audrey"
    guards: [classic/ogre, classic/goblin]
    room:
      name: "Cart Shed"
      text: "Haven's carts stand in a row, loaded for a further journey. Sums cover the wall, in big worried chalk, and all of them are wrong."
    signs:
      - "A cartwheel leans on the wall. It has been carried here under one arm."
      - "Chalked on the stone is WUN FOR ME, TEN FOR DOWNSTARES."
      - "A cheese has been set down here, sniffed, wept on and left whole."
    doorClue: "ripe cheese"
    done: "Big Audrey sits down and blows her nose. She never wanted carts. A voice downstairs asked for them, ever so politely."
    ending: "The carter shakes on the old terms and is off work for a week with the hand. Audrey moves up under the bridge, well away from the voice. She will not say whose it was, but she curtsies when she thinks of it."
    failure: "The carter takes off his cap. She was a thief, he says, but she was ours, and who will mind the road now?"

  - id: joiners-rule
    kind: recover
    depths: [2, 2]
    patron: "the joiner"
    title: "Recover the joiner's rule"
    brief: "The joiner's brass rule has measured all Haven for cradles and coffins, and it is gone, with his best oak. Whatever took it left a stench like a ghast's. Bring the rule back to the well."
    prize: joiners-rule
    guards: [oed/ghast, classic/zombie]
    room:
      name: "Dead Man's Workshop"
      text: "Shavings lie round a great oak bed with a lid. The brass rule rests across it. The hinges have been fitted on the inside."
    signs:
      - "A curl of oak lies on the floor, planed by someone with no feeling in his hands."
      - "Figures are scratched on the wall: six foot four, and room to stretch."
      - "A pot of glue stands here, still warm. There is a fingernail in it."
    doorClue: "sawdust and rot"
    ending: "The joiner boils his rule and asks what they were making. When you tell him, he is quiet. People do order a second coffin, he says, but he never before heard of anyone wearing out the first."

  - id: subsidence
    kind: map
    depths: [2, 2]
    patron: "Reeve Oddy"
    title: "Survey the old workings"
    brief: "The High Street has sunk four inches, and Reeve Oddy cannot fine anyone without a plan. Huge beetles are said to be digging. Enter every room on the way to their work, and look into the last."
    guards: [house/giant-horned-beetle, oed/giant-fire-beetle]
    room:
      name: "Road Head"
      text: "The digging ends in a broad ramp, aimed upwards. Chewed rock is banked on either side as neatly as a hedge."
    signs:
      - "A pit prop has been bitten in half, and the halves stacked."
      - "A surveyor's peg stands in the floor, tied with black ribbon. Beetles do not use pegs."
      - "Grit trickles from the roof, in time with a steady munching."
    doorClue: "busy mandibles"
    done: "You ink in the last wall and hold the sheet at arm's length. These are no burrows. Somebody is building a carriage drive."
    ending: "Reeve Oddy lays your plan over the village map and holds both to the window. The drive comes out at the market cross. He has the spot paved twice and puts up a notice, but you see him try his shutters that night."

  - id: founders-stone
    kind: escort
    depths: [2, 2]
    teaches: true
    patron: "the schoolmistress"
    title: "Take Hester to the stone"
    brief: "A page has been cut from every history in Haven. Hester the schoolmistress knows of a carved stone below that says the same thing, but a cyclops dines off it. Get her there alive, and clear the room."
    person: "Hester"
    guards: [classic/cyclops, classic/gnoll]
    room:
      name: "Founders' Table"
      text: "A great lettered slab lies across two boulders. Most of Haven's early history is under gravy."
    signs:
      - "A chip of stone bears half a capital letter. Hester pockets it and tuts."
      - "A carved lord stands in a niche. His face was taken off with a chisel, by someone in a hurry."
      - "An eyelash lies on the floor, as long as a quill and lately shed."
    doorClue: "old gravy"
    done: "Hester scrubs the slab and takes a rubbing. It lists Haven's lords, with two dates each. The last has only one."
    ending: "Hester pins up the rubbing and gives the children a half holiday, the first on record. The last lord's name is hacked out, but there was small print below it. She locks the door before she reads you that."
    failure: "The children come to school anyway, and sit in their rows. Nobody has the heart to wipe her writing off the board."

  - id: miners-saints
    kind: cleanse
    depths: [2, 2]
    patron: "Parson Wick"
    title: "Wash the miners' saints"
    brief: "The old miners set three saints below to keep something down; they did not say what. Now the font has turned grey, and Parson Wick suspects an ooze that eats iron. Purify all three shrines."
    guards: [classic/gray-ooze, classic/myconid]
    room:
      name: "Saint Ebba's Sump"
      text: "The third saint stands to her chin in grey slime, with toadstools on her halo. She wears the look of a woman keeping her temper."
    signs:
      - "You find the first shrine, its saint turned to the wall. He has not been washed since the pit closed."
      - "You find the second shrine packed with fungus. One stone finger sticks out of it, pointing at the floor."
      - "A miner's pick lies here, with its head eaten to lace. The edges are fizzing."
    doorClue: "rust and mildew"
    done: "The slime slides off Saint Ebba, and the air clears. A long way down, somebody sighs and turns over."
    ending: "The font runs clear, and Parson Wick christens the backlog. Afterwards he asks whether the filth had merely grown there. You tell him about the brush marks. He says that he wishes you had lied."

  - id: dinner-guest
    kind: rescue
    depths: [3, 3]
    patron: "Widow Tarn"
    title: "Bring Posy home"
    brief: "Widow Tarn's niece Posy answered a notice for a maid at Lord Restad's: light duties, no mornings. The housekeeper who came for her cast no shadow. Get her out of the keep and home alive."
    person: "Posy"
    guards: [classic/lesser-vampire, house/blood-bat-swarm]
    room:
      name: "Servants' Hall"
      text: "A long table is laid with cups and no plates. Posy is locked in the larder, with a label on her wrist saying Thursday."
    signs:
      - "A hair ribbon is tied to a torch bracket, in a baker's knot."
      - "A list of house rules hangs here. Servants will not eat garlic, open curtains or wear high collars."
      - "A trail of currants crosses the floor. They are getting further apart."
    doorClue: "starch and blood"
    done: "Posy comes out gripping a sharpened wooden spoon. She has decided, she says, to give notice."
    ending: "Widow Tarn looks at both sides of Posy's neck, twice, and only then cries. Posy says that she never saw Restad. She only aired his shirts, and was told that he would want them by the end of the month."
    failure: "Widow Tarn thanks you for going. No smoke comes from her chimney next day, and for the first time Haven has no bread."

  - id: the-bailiff
    kind: slay
    depths: [3, 3]
    patron: "the miller"
    title: "Kill Restad's bailiff"
    brief: "Restad's bailiff has called at the mill about the arrears, through the wall. He is a minotaur named Horne, and he will be back on quarter day for the children. The miller would like you to call first."
    person: "Bailiff Horne"
    guards: [classic/minotaur, house/redcap]
    room:
      name: "Distraint Hall"
      text: "Haven's beds, clocks and kettles are ranked here, each with a ticket. A long clear lane has been left down the middle, for running at people."
    signs:
      - "A final demand is pinned to the wall, through a hole as thick as your wrist."
      - "Two grooves run along the roof, a yard apart. Flour has lodged in them."
      - "Three small sacks lie ready here. Each is marked with a name and an age."
    doorClue: "a bull's breath"
    done: "Bailiff Horne goes down like a dropped wardrobe. His warrant says that Restad will collect in person, should this fail."
    ending: "The miller counts his children, pays you in full and forgets to complain. He burns the warrant in the yard. The seal will not melt, and by morning it has crept a yard towards the house."

  - id: last-captain
    kind: parley
    depths: [3, 3]
    teaches: true
    patron: "the Patriarch"
    title: "Relieve the last captain"
    brief: "Dame Orla swore to guard Restad until his death, and the wording has kept her on duty for three centuries. The Patriarch wants what she knows. Talk her round or beat her until she yields. Do not kill her."
    person: "Dame Orla"
    guards: [oed/champion, oed/warrior]
    room:
      name: "Captain's Watch"
      text: "Everything here has been polished until it is thin. The duty roster covers all four walls, and the same name has every night."
    signs:
      - "A path is worn into the flagstones, ankle deep, with a smart turn at the end."
      - "A request for leave lies here, brown with age. Restad has written on it, Perhaps next year."
      - "A whetstone sits on a ledge, worn to a wafer and still wet."
    doorClue: "armour polish"
    done: "Dame Orla grounds her sword. If he has no pulse, she says slowly, then it could be argued. She takes off her helmet."
    ending: "Dame Orla comes up the well at dusk and talks with the Patriarch all night. Then she asks for a chair facing east. By breakfast there is only armour in it, sitting at ease, and he has a page of notes for you."
    failure: "The Patriarch puts away the second cup. Three hundred years she kept her word, he says, and that is what it got her."

  - id: portcullis
    kind: escape
    depths: [3, 3]
    patron: "the blacksmith"
    title: "Drop the gate and get out"
    brief: "Restad's wolves reach the well by one gate. The smith can jam its portcullis for good, but only with you inside to knock out the pin. Old plans show another way out, by the moat. Something lives in the moat."
    guards: [house/moat-monster, house/spider-crab]
    room:
      name: "Water Gate"
      text: "Black water laps a flight of green steps. Beyond it is a low arch, and a thread of fresh air. The water is higher in the middle."
    signs:
      - "Far behind you, something is trying the portcullis with its teeth. The smith's work holds."
      - "A prisoner has scratched a fish on the wall, then an arrow, then a much bigger fish."
      - "The floor is wet here, and your flame leans forward for the first time."
    doorClue: "cold moat water"
    done: "You duck under the arch and find a drain with daylight at the top. It is the loveliest drain you have ever seen."
    ending: "You come up in the duck pond, where the smith has been waiting with blankets and no great hope. That night the howling stays underground. Restad sends a note, billing Haven for one portcullis."

  - id: ulmerys-notes
    kind: recover
    depths: [4, 4]
    teaches: true
    patron: "the apothecary"
    title: "Steal the wizard's casebook"
    brief: "The wizard Ulmery wrote down everything she did to Restad, and the apothecary believes that any cure can be undone. The casebook is kept by a manticore she made from leftovers. Bring it up the well."
    prize: ulmerys-casebook
    guards: [oed/manticore, house/alabaster-gargoyle]
    room:
      name: "Consulting Room"
      text: "A couch with straps faces a shelf of labelled jars. The casebook is nailed to the desk by a spike from somebody's tail."
    signs:
      - "An appointment card lies here: Lord R., midnight, come fasting."
      - "A jar on a ledge is marked His Reflection. Something inside it is still trying to shave."
      - "A row of tail spikes stands in the wall at the height of your eyes. One is quivering."
    doorClue: "camphor and lion"
    ending: "The apothecary reads until dawn, admiring it against her will. Restad had only a cough, she says. He would have been well by spring. Then she turns to the page headed Side Effects, and begins to smile."

  - id: tower-plan
    kind: map
    depths: [4, 4]
    patron: "the mason"
    title: "Chart Ulmery's tower"
    brief: "Something in Ulmery's tower is dragging Haven's nights out longer for Restad. The mason can bring it down if he has a plan. Enter every room on the way and look into the last. They say you will not see the caretaker."
    guards: [oed/invisible-stalker, house/clockwork-beast]
    room:
      name: "Night Engine"
      text: "Brass planets grind round a sun that has been painted black. An oil can moves among them, at about the height of a hand."
    signs:
      - "You pace this room twice and get two answers. You write down the smaller."
      - "A dial on the wall shows Haven's daylight. The needle has been filed, a little every day."
      - "Footprints cross the dust ahead of you. As you watch, there is one more."
    doorClue: "a slow ticking"
    done: "The last line closes. Every wall in the tower leans on one pillar, and the pillar runs up under the mason's own yard."
    ending: "The mason studies your plan, walks into his yard and hits one stone, once. There is a long tinkling underfoot. Next day dawn comes on time, but Restad has had a month of long nights, and has not wasted them."

  - id: the-apprentice
    kind: parley
    depths: [4, 4]
    patron: "Parson Wick"
    title: "Win over the apprentice"
    brief: "Ulmery is dead, but her apprentice Quill still brews the draught that is waking Restad. Nobody has told him he may stop, and he alone can spoil it. Talk him round or make him yield. He is no use to Parson Wick dead."
    person: "Master Quill"
    guards: [oed/thaumaturgist, house/redcap]
    room:
      name: "Dispensary"
      text: "Something red drips through a mile of glass. On a hook hangs a boy's gown, let out many times to fit a very old man."
    signs:
      - "A note on the wall says, Keep stirring, back in five minutes, U. It is furred with dust."
      - "A skeleton in a wizard's hat sits here with a bill in its hand. Restad has settled it in the neck."
      - "A spoon lies on the floor, worn to a stump and still dripping red."
    doorClue: "a simmering pot"
    done: "Master Quill lets go of the spoon. He asks whether he has passed, and when you say yes, he tips in the whole salt cellar."
    ending: "Parson Wick finds Quill a room, where he sits stirring his tea until it is cold. The spoilt draught will not put Restad back to sleep, he says. But it has bought Haven some weeks, and he will wake with a head."
    failure: "Parson Wick writes the name in his book and asks how old to put. Below, with nobody to spoil it, the pot simmers on."

  - id: one-way-glass
    kind: escape
    depths: [4, 4]
    patron: "the glazier"
    title: "Break the wizard's door"
    brief: "Restad watches Haven's bedrooms through a glass door in the tower. It breaks only from within, so you must go through and smash it behind you. The glazier says there is always a flue. She adds that it may be lit."
    guards: [oed/salamander, house/cave-drake]
    room:
      name: "Glass Furnace"
      text: "The furnace has roared for three centuries with no coal, and the coils in it are not pipework. Iron rungs go up the flue behind."
    signs:
      - "A splinter of the door has come with you, in a cuff. There is a grey eye in it, looking annoyed."
      - "Hundreds of small panes hang here, each labelled with a Haven bed. All have gone dark."
      - "The wall is too hot to lean on, and soot is drifting towards something that draws."
    doorClue: "scorching air"
    done: "The rungs cool enough to hold. Far up the flue is a spot of blue, about as big as a pea."
    ending: "You climb out of the old lime kiln, black to the eyes. The glazier has been round every mirror in Haven, and each has only the proper person in it. On her own, in the mist of a breath, is written SOON."

  - id: the-tithe
    kind: rescue
    depths: [5, 5]
    patron: "Reeve Oddy"
    title: "Save the Reeve's son"
    brief: "Reeve Oddy's son Edmund joined Restad's cult for the singing. Now he has drawn the short straw, and will be fed to the thing they keep, which it is unwise to look at. The Reeve has brought no form. He just says please."
    person: "Edmund"
    guards: [house/major-abomination, house/evil-priest-6]
    room:
      name: "Offertory"
      text: "Edmund is chained on a silver plate the size of a pond. The pit beside it is wearing several faces, and you knew one of them."
    signs:
      - "A handful of straws lies on a ledge. All of them are short."
      - "A letter has been dropped here. It begins, Dear Father, you were right, and has been started four times."
      - "Petals are strewn on the floor, fresh, with two heel marks dragged through them."
    doorClue: "lilies and meat"
    done: "The chain parts. Edmund has screamed away his fine tenor, and whispers that he would like to go home now."
    ending: "The Reeve has a speech ready, and gets as far as Whereas. Later, from under a blanket, Edmund tells you what the cult is so busy with. They are laying a table for Restad, and have counted Haven to get the courses."
    failure: "Reeve Oddy enters it in the register himself, in his best hand. He cannot find the seal. It is in front of him."

  - id: first-deacon
    kind: slay
    depths: [5, 5]
    teaches: true
    patron: "the Patriarch"
    title: "Kill the Red Deacon"
    brief: "Sayle was the Patriarch's best pupil, and Haven's best sword. Now he leads the cult, and at the new moon he will invite Restad into every house in the parish. The Patriarch has tried prayer. Kill him."
    person: "Deacon Sayle"
    guards: [oed/lord, house/evil-priest-4]
    room:
      name: "Chapter of Keys"
      text: "A copy of every door key in Haven hangs above the altar. The lectern holds a speech of welcome, with the pauses marked."
    signs:
      - "A temple medal has been used here to wedge a table. It says, For Diligence."
      - "A lump of wax bears the print of a key. You last saw that key at your lodgings."
      - "A fine voice carries through the stone, practising the words Do come in."
    doorClue: "jingling keys"
    done: "Deacon Sayle looks surprised. He was promised that this could not happen, and he dies waiting for Restad to come."
    ending: "The Patriarch asks if it was quick, and you say that it was. He gives the keys back himself, door by door. Then he opens the letters that Sayle sent to convert him. The boy always did tell more than he meant to."

  - id: three-lamps
    kind: cleanse
    depths: [5, 5]
    patron: "the sexton"
    title: "Relight the dawn altars"
    brief: "The cult's temple was built to the morning, and while its three altars are foul Restad can walk as far as the well. The sexton has found footprints. Purify all three. The last is a chimera's manger."
    guards: [oed/chimera, oed/hell-hound]
    room:
      name: "Altar of Sunrise"
      text: "A gold sun shows through a crust of old blood. The straw round it has been chewed, clawed and set on fire, apparently by one animal."
    signs:
      - "You find the first altar, Cockcrow, heaped with black feathers. Something under them glows a little."
      - "You find the second altar, First Light, under a coat of tar. Where that has cracked, a thread of pink gets out."
      - "A tuft of goat's hair smoulders on the floor, in the print of a lion's paw."
    doorClue: "burnt goat"
    done: "You wipe the last ray clean, and for a moment it is morning underground. Below your feet, a door slams."
    ending: "The sexton rakes the dust round the well each night, and each morning it is smooth. Six of the missing come home, blinking, and ask what they have been doing. Restad has lost his congregation. He will have to do things himself."

  - id: the-mother
    kind: escort
    depths: [5, 5]
    patron: "old Nan Pell"
    title: "Take Nan to her daughter"
    brief: "Nan Pell's daughter died in Restad's service, and he keeps her on ice until she is wanted. Nan means to lay her out properly, so that she stays dead. A white dragon chills the vault. Get Nan there alive, and clear it."
    person: "Nan"
    guards: [oed/white-dragon, oed/wight]
    room:
      name: "Cold Vault"
      text: "The faithful lie in rows under the frost, each with a date for rising. The girl at the end has darned stockings."
    signs:
      - "Rime furs the wall here. Nan puts on a second shawl and says that she has known worse Aprils."
      - "A red robe hangs on a nail. Nan turns back the collar and finds her own stitches."
      - "A white scale lies in a patch of new ice. Nan has stopped talking."
    doorClue: "a bitter frost"
    done: "Nan combs the girl's hair, salts her lips and lays on the pennies. Then she does all the others, since she is here."
    ending: "Forty of Restad's servants will not be getting up. Nan Pell has the bell rung for each, and stands through the lot. Afterwards she gives you her best carving knife to look at, and shows you where on him she would put it."
    failure: "The neighbours find her house swept and her own shroud ironed on the bed. She had left the pennies ready."

  - id: end-of-restad
    kind: slay
    depths: [6, 6]
    finale: true
    patron: "all Haven"
    title: "Make an end of Restad"
    brief: "Restad is awake, and tonight he comes up for his rents. All Haven has turned out to work the winch. Take enchanted steel, fire and whatever you have learned. Put him down, and burn him before he rises."
    person: "Restad"
    guards: [house/restad, classic/lesser-vampire]
    room:
      name: "Presence Chamber"
      text: "All that Haven ever lost is here, set out as a little street. At the end of it is a throne, placed where he can watch the windows."
    signs:
      - "Portraits of Restad line the wall, one for each century. Only the collar changes."
      - "A vast coffin stands open and aired. The inside of the lid is painted with Haven on a summer day."
      - "A glass has been poured for each of you. A card says, So good of you to save me the climb."
    doorClue: "a courteous cold"
    done: "Restad burns like old paper. He looks up, towards Haven, and asks if the pear tree is still there. Then there is nobody to tell."
    ending: "They wind you up into the dawn, every hand in Haven on the rope. The sexton tips the ashes into the grave under the yew, and Parson Wick writes in the second date. Reeve Oddy declares the rent paid. The names of those who did not come back are read out, and the bell rings until the bread is done. By noon somebody is complaining about the mud you have tracked in, and you know that you live here. That night all Haven sleeps with the windows open."

items:
  - id: joiners-rule
    name: "the joiner's rule"
    kind: prize
    weight: 2
    about: "Six feet of folding brass. Everyone in Haven has a notch on it somewhere."
  - id: ulmerys-casebook
    name: "Ulmery's casebook"
    kind: prize
    weight: 4
    about: "One patient, nine hundred pages. The last entry is Complete success."
