# The guards named in a brief are only rumour: a weak party meets the stand-in.
quests:
  - id: bell-clapper
    kind: recover
    depths: [1, 1]
    patron: "the sexton"
    title: "Recover the bell clapper"
    brief: "Haven's bell has been dumb for a week, and nobody has been on time since. The sexton says that it is ogre work, and that the clapper is cracking bones underground. Find it and bring it back to the entrance."
    prize: bell-clapper
    guards: [classic/ogre, classic/orc]
    room:
      name: "Marrow Kitchen"
      text: "Split bones lie ankle deep round a flat stone. On the stone, greasy to the shank, rests the clapper of Haven's bell."
    signs:
      - "A frayed end of bell rope lies here, red and white, a long way from any bell."
      - "Something round and bronze has been tried against the wall, several times, for fun."
      - "A cracked shin bone on the floor is smeared with bronze. The marrow is still wet."
    doorClue: "a tang of bronze"
    ending: "The sexton scrubs the clapper twice and hangs it before dark. The bell rings for an hour, a little flat, and all Haven comes out to complain about the noise. Your supper is paid for until spring."

  - id: mother-dough
    kind: recover
    depths: [1, 1]
    patron: "Widow Tarn"
    title: "Rescue the mother dough"
    brief: "Every loaf in Haven rises from one crock of dough, two centuries old, and it has been stolen. Widow Tarn the baker blames bugbear cunning; she heard nothing, which proves it. Bring the crock back to the entrance."
    prize: mother-dough
    guards: [classic/bugbear, classic/goblin]
    room:
      name: "Thieves' Pantry"
      text: "Stolen hams hang over stolen cheeses. On the top shelf, a blue crock lifts its lid and sighs: the mother dough is alive."
    signs:
      - "A thin line of flour crosses the floor, scuffed and days old."
      - "A blue checked cloth lies in a corner, stiff with dried dough."
      - "A blob of dough clings to the wall. It is still rising."
    doorClue: "a smell of yeast"
    ending: "Widow Tarn feeds the crock, wraps it in her own shawl and tells it that it has been very brave. Then she notices you. By dawn the whole street smells of bread, and the first loaf has your name cut in the crust, misspelt."

  - id: burial-register
    kind: recover
    depths: [1, 1]
    patron: "Parson Wick"
    title: "Retrieve the burial book"
    brief: "The burial book is gone from the vestry, and graves are being opened in page order. Parson Wick fears that it is being used as a ghoulish menu. Bring it back to the entrance before the reading gets to his mother."
    prize: burial-book
    guards: [classic/ghoul, classic/skeleton]
    room:
      name: "Reading Crypt"
      text: "Coffin lids have been stacked to make a desk. Haven's burial book lies open on top, with a finger bone keeping the place."
    signs:
      - "A black ribbon bookmark has been trodden into the floor here."
      - "You find a torn page of Haven's dead. Three of the names have been ticked."
      - "Churchyard clay is tracked across the floor, still damp, with a brass book clasp in it."
    doorClue: "a page turning"
    ending: "Parson Wick finds the place, reads one line further and has to sit down. The book now lives on a chain, and the churchyard lies quiet. He offers you a very good plot, free, whenever you should want it."

  - id: village-seal
    kind: recover
    depths: [1, 1]
    patron: "Reeve Oddy"
    title: "Reclaim the village seal"
    brief: "Orders keep arriving under Haven's own seal, demanding boots and bacon, and by law they are valid. Reeve Oddy knows hobgoblin paperwork when he sees it. Bring the seal back to the entrance."
    prize: village-seal
    guards: [classic/hobgoblin, classic/kobold]
    room:
      name: "Orderly Room"
      text: "Requisitions stand in squared piles on a trestle. Beside a pot of warm green wax sits the seal of Haven."
    signs:
      - "A drip of green sealing wax has hardened on the floor."
      - "A notice on the wall declares this room a part of Haven, and taxable. It is properly sealed."
      - "A crumpled order for your arrest lies here. The wax is still soft."
    doorClue: "hot sealing wax"
    ending: "Reeve Oddy spends a happy night revoking things. Among the last orders is one that he had been about to obey, handing over the mill. He writes you a vote of thanks and seals it four times, because he can."

  - id: sluice-crank
    kind: recover
    depths: [1, 1]
    patron: "the miller"
    title: "Fetch the sluice crank"
    brief: "The mill sluice is jammed open, its crank is gone, and the low meadow is turning to marsh. The miller says that is lizardman country in the making. Bring the crank back to the entrance while Haven has a dry street."
    prize: sluice-crank
    guards: [classic/lizardman, classic/xvarg]
    room:
      name: "Reed Shrine"
      text: "Reeds and eel skulls have been woven into an altar. Upright on it, garlanded with duckweed, stands the sluice crank."
    signs:
      - "A dry strand of duckweed lies here, far from any pond."
      - "A rusty scrape runs along the floor where something iron was dragged."
      - "Millpond mud is smeared on the wall in the shape of a crank. It has not had time to dry."
    doorClue: "millpond mud"
    ending: "The miller wades out, fits the crank and winds until the water shuts up. In three days the meadow is back, with a pike in it. He promises you free flour for life, and looks you over to judge how long that might be."

  - id: wedding-veil
    kind: recover
    depths: [1, 1]
    patron: "the bride's aunt"
    title: "Bring back the bridal veil"
    brief: "Every bride in Haven has worn the same silver veil, and the next needs it on Saturday. It went off the washing line and down a hole; her aunt swears to spider silk, as thick as string. Bring it back to the entrance, in one piece."
    prize: bridal-veil
    guards: [classic/giant-spider, classic/giant-rat]
    room:
      name: "Silk Bower"
      text: "Grey threads and stolen washing make a nest from wall to wall. At its heart, the one clean thing here, hangs the silver veil."
    signs:
      - "A clothes peg lies on the floor, bitten through."
      - "One silver thread has snagged on the stone, and trails away into the dark."
      - "Seed pearls are scattered here, and the air has a trace of lavender."
    doorClue: "lavender"
    ending: "The aunt holds the veil to the light and finds one tear, which she mentions. On Saturday the bride wears it, and nobody tells her where it has been. You are seated near the ale and a good way from the aunt."

items:
  - id: bell-clapper
    name: "the bell clapper"
    kind: prize
    weight: 6
    about: "A forearm's length of bronze, bright where it meets the bell."
  - id: mother-dough
    name: "the mother dough"
    kind: prize
    weight: 5
    about: "A blue crock, warm to the touch. Now and then it burps."
  - id: burial-book
    name: "the burial book"
    kind: prize
    weight: 4
    about: "Who lies where in Haven's churchyard. The corners have been licked."
  - id: village-seal
    name: "the village seal"
    kind: prize
    weight: 2
    about: "A brass stamp showing a sheep, or possibly a cloud. Its word is law."
  - id: sluice-crank
    name: "the sluice crank"
    kind: prize
    weight: 6
    about: "A bent iron handle with a five-sided socket that no smith can match."
  - id: bridal-veil
    name: "the bridal veil"
    kind: prize
    weight: 1
    about: "Silver lace and seed pearls, the veteran of ninety weddings."
