# Errands for the open depths below the arc. All but the dragon may be set again and again.
quests:
  - id: deep-plumb
    kind: recover
    depths: [7, 99]
    patron: "the winchman"
    title: "Fetch back the plumb bob"
    brief: "Whenever the winchman sounds the well, something bites off the plumb bob. It is the only one he trusts. This time he heard two voices arguing over it, from one place. Bring it back to the rope."
    prize: plumb-bob
    guards: [classic/ettin, classic/ogre]
    room:
      name: "Hall of Two Minds"
      text: "A chalk line divides the room, one half tidy and the other not. The plumb bob hangs exactly over the line."
    signs:
      - "A length of knotted cord lies here, chewed at both ends."
      - "MINE is daubed on the wall. Beneath it, left-handed, is NO MINE."
      - "Two dinners are steaming on the floor, with one seat between them."
    doorClue: "a double grumble"
    ending: "The winchman rubs the bob on his sleeve and lets it down again at once. The line runs out to the last knot and hangs slack in nothing. Deeper than last week, he says, with a certain pride."

  - id: deep-pilgrim
    kind: rescue
    depths: [7, 99]
    patron: "the innkeeper"
    title: "Fetch up a sightseer"
    brief: "Since the ballad came out, young gentlemen keep going down the well, and most of them are called Crispin. The latest has been taken by a mind flayer, with his bill unpaid. The innkeeper wants him back alive."
    person: "Crispin"
    guards: [oed/mind-flayer, oed/doppelganger]
    room:
      name: "Tasting Room"
      text: "Hats stand along a shelf, each with a card giving the year and the school. Crispin is in a rack, being left to mature."
    signs:
      - "A picnic hamper lies open here. Only the walnuts have been taken."
      - "A sketchbook shows a charming arch, then a charming figure in the arch, then a long line."
      - "A thought that is not yours passes through your head, squeezing things."
    doorClue: "brine and hair oil"
    done: "Crispin is helped down, quite unharmed. He gathers that he was looked into and found not worth opening."
    ending: "The innkeeper presents the bill, with the nights underground charged as usual. Crispin pays and goes home to write a book, in which he rescues you. The next coach brings another."
    failure: "The innkeeper sells the luggage and writes to the mother. He keeps a fair copy of that letter now, to save time."

  - id: deep-king
    kind: slay
    depths: [7, 99]
    patron: "Reeve Oddy"
    title: "Depose the Under-King"
    brief: "Restad left a vacancy, and the trolls keep filling it. Each new one calls himself King Gristle and declares war on Haven. Reeve Oddy is tired of replying. Kill the present one, and take fire."
    person: "King Gristle"
    guards: [classic/troll, oed/ghast]
    room:
      name: "Midden Throne"
      text: "A chair has been built from previous kings. Parts of it are trying to grow back."
    signs:
      - "A proclamation is gouged in the wall. It is mostly a list of sauces."
      - "A green finger is crawling across the floor, on its way back to court."
      - "A saucepan lies here with points cut in its rim. It has just been tried on and found too small."
    doorClue: "a royal stink"
    done: "King Gristle's reign comes to an end, and after some twitching stays there. The crown rolls off in search of an heir."
    ending: "Reeve Oddy declares peace, and a half day. He files the war with the others and rules a fresh line in the ledger. Experience has taught him to write in the name already and leave the date."

  - id: deep-chart
    kind: map
    depths: [7, 99]
    patron: "the mapmaker"
    title: "Extend the great map"
    brief: "The map of the depths has outgrown the mapmaker's table, and something with claws keeps making it wrong. She needs a new sheet. Enter every room on the way, look into the last, and do not meet the digger's eye."
    guards: [oed/umber-hulk, oed/giant-warrior-ant]
    room:
      name: "Unfinished Room"
      text: "This chamber was not here yesterday. The walls are ribbed with claw marks, and the far one is still getting further away."
    signs:
      - "A tunnel has been started in the wall here, and thought better of."
      - "An earlier surveyor's chalk line goes along the floor, round in nine circles and up the wall."
      - "The ink shivers in your bottle. The rubble underfoot has not finished settling."
    doorClue: "fresh-broken rock"
    done: "You blot the sheet and sign it. For the moment, it is perfectly true."
    ending: "The mapmaker pastes your sheet to the rest, which now goes down her stairs and into the yard. She crosses out Here It Ends and letters it again further on. She has had a stamp ordered."

  - id: deep-springs
    kind: cleanse
    depths: [7, 99]
    patron: "the brewer"
    title: "Sweeten the three springs"
    brief: "Haven's ale has turned green again, and even the sexton has noticed. The water rises through three shrines, far down, and dragons will bathe in them. The brewer begs you to purify all three."
    guards: [oed/green-dragon, classic/giant-snake]
    room:
      name: "Mother Spring"
      text: "A stone nymph pours from a stone jug into a basin of green scum. There is a ring round the basin, twelve feet up."
    signs:
      - "You find the first shrine choked with shed skin. There are yards of it, and the spout can only cough."
      - "You find the second shrine bubbling yellow. It will take bailing and scouring before anyone sees a face in it."
      - "Your buckles have turned green. Somewhere close, a great deal of something is getting into water."
    doorClue: "stinging steam"
    done: "The scum breaks up and drains away. You try a mouthful, and it tastes of nothing whatever."
    ending: "The brewer draws the first of the new batch, holds it to the light and has to be left alone for a moment. Haven drinks your health until Tuesday. A few of the regulars say that they preferred it green."

  - id: deep-assay
    kind: escort
    depths: [7, 99]
    patron: "the Miners' Guild"
    title: "Guard the assayer"
    brief: "The Guild has heard of yet another seam of gold, and will believe it when an assayer has bitten it. They send one of the Gudruns, a large family. Fire lizards bask on such seams. Get her there alive and clear the place."
    person: "Gudrun"
    guards: [oed/fire-lizard, oed/hell-hound]
    room:
      name: "Basking Ledge"
      text: "A yellow streak runs across the hot rock, polished by years of belly. Eggshells lie about like broken bathtubs."
    signs:
      - "Gudrun licks the wall, thinks, and says that you are getting warmer."
      - "A prospector's pan lies here, melted round the shape of a hand."
      - "Bright dust glitters in a long, dragging track. It is hot through your boots."
    doorClue: "baking stone"
    done: "Gudrun chips off a corner and chews it with her eyes shut. She writes down a figure and will not let you see."
    ending: "The Guild sits for six hours on Gudrun's report. It finds that the gold is real, and would cost slightly more to fetch than it is worth. Everyone is very satisfied. There is word of another seam, lower down."
    failure: "The Guild stands for a minute, timed. Her little scales are sent home to the family, where a cousin takes them down."

  - id: deep-neighbour
    kind: parley
    depths: [7, 99]
    patron: "Widow Tarn"
    title: "Complain to the neighbours"
    brief: "Haven's cellars are so hot that the butter has to be kept in jugs. It is the efreeti downstairs, who forgets. Widow Tarn wants Lady Ember talked round, or beaten until she yields, but alive: she does heat the ovens."
    person: "Lady Ember"
    guards: [oed/efreeti, oed/hell-hound]
    room:
      name: "Brass Parlour"
      text: "Cushions of red-hot wire surround a fountain of sparks. Every brazier is lit, and somebody has been complaining of a draught."
    signs:
      - "Widow Tarn's last note lies here, unopened and done to a crisp."
      - "A brass doormat says WELCOME in nine tongues. It is glowing."
      - "Your waterskin has begun to sing like a kettle."
    doorClue: "spice and cinders"
    done: "Lady Ember supposes that she could put on a shawl. She had no idea, she says, that anybody lived in the attic."
    ending: "The butter sets. Widow Tarn sends down a seed cake to show that there are no hard feelings, and the tin comes back as an ingot, with thanks. She gives it until the first cold snap."
    failure: "Widow Tarn's ovens go cold in the middle of a batch. She asked you to have a word, she says. One word."

  - id: deep-rope
    kind: escape
    depths: [7, 99]
    patron: "the ropemaker"
    title: "Cut the rope and run"
    brief: "Something is climbing the well rope by night, a little higher each time. The lower length must be cut away from below, and you have the only knives willing. The ropemaker knows of an old stair. Find it."
    guards: [oed/roper, oed/minotaur]
    room:
      name: "Forgotten Stair"
      text: "Steps wind up behind a grove of stone spikes. Handy ropes dangle all about, and you do not remember anyone leaving them."
    signs:
      - "From back at the well comes the sound of something falling, for a long time, with a lot of legs."
      - "A boot is stuck to the roof by a strand of glue. Its toe points onward."
      - "A dead leaf skitters past your feet. It has come from somewhere with trees."
    doorClue: "a breath of rain"
    done: "The stair is sound, and goes the right way. You start counting steps, and give up at four thousand."
    ending: "You come out through the back of somebody's wardrobe, two days later, and apologise. The ropemaker has already spliced on a new length. The stair falls in behind you, but he says that he knows of another."

  - id: red-dragon
    kind: slay
    depths: [10, 10]
    patron: "the Patriarch"
    title: "Slay the red dragon"
    brief: "The oldest book in the temple calls her Old Calamity, and says that the valley is where she last turned over. Now she is awake, and the well is her chimney. The Patriarch blesses you twice. Kill her, and do not bunch up."
    person: "Old Calamity"
    guards: [classic/red-dragon, oed/hell-hound]
    room:
      name: "The Hoard"
      text: "Gold lies in dunes, soft with heat. The crowns of countries you never heard of have been pushed together to make a pillow."
    signs:
      - "The shadow of a knight is printed on the wall, with one finger raised, as if to make a point."
      - "Restad's crest is on an empty chest here, with a note begging more time. Even he paid rent."
      - "The air goes past you, slowly, for a full minute. Then it all comes back, much hotter."
    doorClue: "a furnace breath"
    done: "Old Calamity lays her chin on the gold, and the light goes out of her throat. All round you the rock begins to tick as it cools."
    ending: "That night snow settles on the rim of the well, and all Haven comes out to look. The Patriarch writes your names in the oldest book, on the last page. Then the miller remarks that it has turned cold, and that people know whose fault that is."

items:
  - id: plumb-bob
    name: "the plumb bob"
    kind: prize
    weight: 3
    about: "A pear of lead, much bitten. It has been deeper than anyone alive."
