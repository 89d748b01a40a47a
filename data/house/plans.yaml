# What Restad means to do. Each campaign draws one.
plans:
  - id: the-rent
    name: the Rent
    about: "He means to own Haven again, house by house, and all of it lawfully."
    agent: Mr Quill
    moves:
      - {does: tithe, text: "A bailiff with no shadow has been round with a list."}
      - {does: agent, text: "The Reeve has been served with a writ, by something that came up the well feet first."}
      - {does: offer, text: "A strongbox has been left on your step. The note proposes a settlement out of court."}
      - {does: take, text: "The first eviction was last night."}
      - {does: feed, text: "Three households have paid in kind."}
      - {does: tithe, text: "The market cross has a lot number on it."}
    triumph: "The last deed is signed at dusk. By morning every key in Haven turns the other way."
  - id: the-wedding
    name: the Wedding
    about: "He means to marry Haven, and is sending for the guests one at a time."
    agent: the Best Man
    moves:
      - {does: take, text: "Banns were read on Sunday by a voice from under the floor."}
      - {does: offer, text: "A wedding present has come for you, in advance. You need only stay away from the church one night."}
      - {does: feed, text: "There has been a tasting for the wedding breakfast."}
      - {does: agent, text: "Someone in grey gloves is going about below, seeing to the seating."}
      - {does: take, text: "A bridesmaid has been chosen."}
      - {does: feed, text: "The rehearsal dinner went on until nearly dawn."}
    triumph: "The bell rings by itself at midnight. All Haven gets up, puts on its best, and walks to the well."
  - id: the-long-night
    name: the Long Night
    about: "He means to put out the sun over Haven, a few minutes a day."
    agent: the Snuffer
    moves:
      - {does: agent, text: "The lamps on the green will not stay lit. Something goes round after the lamplighter."}
      - {does: feed, text: "Dusk came at four, and some people were still out in it."}
      - {does: take, text: "The cocks have stopped bothering."}
      - {does: tithe, text: "Candles cost what beef did, and you can guess who is selling."}
      - {does: offer, text: "A purse has come up in the bucket, with a note: For your trouble. Do have a lie-in."}
      - {does: feed, text: "Noon was a sort of grey stripe."}
    triumph: "The sun gets as far as the edge of the hill, thinks better of it, and goes back."
  - id: the-sinking
    name: the Sinking
    about: "He means to bring Haven down to him, as his keep came, street by street."
    agent: the Underminer
    moves:
      - {does: feed, text: "The cellar of the Drowned Bell has a new cellar, and the potboy went to look."}
      - {does: tithe, text: "The counting house is a storey shorter, and it was the storey with the money."}
      - {does: agent, text: "There is digging under the green at night, in time to a whistle."}
      - {does: take, text: "Pond Lane went in the small hours, with the beds made."}
      - {does: offer, text: "He writes to offer you the contract for the demolition."}
      - {does: take, text: "The church has begun to lean, like someone listening."}
    triumph: "It goes quite gently, with the smoke still rising from the chimneys. The weathercock is last."

prose:
  villain.victims: [Goody Marl, the potboy, Old Fenn, the miller's girl, Tam the carter, the schoolmistress, Cousin Abery, the beekeeper]
  villain.card: ["A card has appeared in your hand, edged in black: With the compliments of R., who has noticed you."]
  spies:
    - "A bat unhooks itself, looks you over, and is off to tell Restad that you are lost. He gains {gain}."
    - "Something small and leathery leaves by a crack: {gain} to Restad."
    - "A bat counts you, moving its lips. That is {gain} to Restad."
    - "Wings go away down the dark in a purposeful line, and Restad gains {gain}."
    - "There is a roost here, and one of them was awake: {gain} to Restad."
    - "A bat drops past your torch with good news for its master, worth {gain}."
    - "Two red pinpricks watch from the lintel, and are gone. Restad gains {gain}."
    - "What you took for a rag on the wall flies off to Restad, with {gain} for him."
    - "One of his bats has been waiting here all week for this. It earns him {gain}."
    - "A squeak overhead is answered, and passed on: {gain} to Restad."
    - "A bat takes one turn round the room, like a landlord, and leaves. Restad gains {gain}."
    - "You are noted, upside down, and Restad is {gain} the better for it."
  villain.first: ["A letter is waiting, on very old paper. You have been in my cellars, it says. I am Restad, and I was here first."]
  villain.letter-won:
    - "Restad writes: I was not using it. Do come further down, where I keep the good things."
    - "Restad writes: You are costing me a fortune in staff."
    - "Restad writes: I have had your portraits begun. The painter asks whether he need hurry."
    - "Restad writes: Nobody has got so far since the Bishop. I still have his hat."
    - "Restad writes only: I see."
    - "Restad writes: I find that I look forward to the noise."
  villain.letter-secret:
    - "Restad's pen has gone through the paper: That was private."
    - "Restad writes: Whatever you have been told about me, I was very young."
    - "Restad writes: People who collect old stories should reflect on how they end."
  villain.letter-death:
    - "Restad sends a wreath for {name}. The card says: One down. Forgive me, that was vulgar."
    - "Restad writes: I was sorry about {name}. I had hoped to do it myself."
    - "Restad writes: {name} is settling in."
  villain.letter-failed:
    - "Restad writes: Never mind. It was a good try, and I enjoyed it very much."
    - "Restad writes: I should not have known that you had been, but for the mess."
  villain.letter-unfinished:
    - "Restad writes: You left so suddenly. Was it something I ate?"
    - "Restad writes: Take all the time you like. I mean to."
    - "Restad writes: I have had your place kept."
  villain.letter-lost:
    - "Restad writes to the Reeve: Thank you for the last lot. Are there more?"
    - "Restad returns the boots, cleaned."
  villain.takes: ["In the morning, {name} is not to be found.", "They have taken {name}.", "There is a cold bed where {name} should be.", "Nobody has seen {name} since the lamps were lit.", "The door of {name} stands open on an empty room.", "It was {name} this time.", "A neighbour is feeding the cat of {name}.", "The sexton has pencilled in {name}."]
  villain.foiled: ["Something came for {name}, and the watch saw it off.", "The watch sat up with {name}, and nothing got in.", "There are scratches on the shutters of {name}, and a watchman's boot print on whatever made them.", "They tried for {name}. The watch was awake, for once.", "Thanks to the watch, {name} has only a story to tell."]
  villain.freed: ["In the confusion below, {name} got loose, and came up on the next rope.", "Who should be in the bucket after you but {name}, thin and furious.", "You left a door open down there, and {name} has walked out of it.", "With the guards busy, {name} has found the way home.", "They are airing the bed of {name}, who is back."]
  villain.agent: ["It is {name}, his agent, who will be waiting for you below. Killing it would set him back."]
  villain.agent-slain: ["Restad has lost his agent, and {amount} days with it."]
  villain.tithe: ["The purse is {amount} gp lighter.", "Your share comes to {amount} gp."]
  villain.feeds: ["He will be the stronger for it.", "Somewhere below, he has colour in his cheeks.", "It has done him good."]
  villain.accepted: ["You count {amount} gp, and do not go out that night. Nor do you ask, next day, who is missing from the pump."]
  villain.refused: ["You drop it down the well. It is a long time before you hear it land, and then a slow handclap."]
  villain.unopposed: ["The urgent notice stays on the board, and Restad gains {amount} days.", "Nobody sees to the urgent business. That is {amount} days to Restad.", "You leave the pressing matter to press, and he is {amount} days the nearer.", "What could not wait, waits: {amount} days for Restad.", "The urgent quest curls on the board in the rain, and gives him {amount} days.", "He will make good use of the {amount} days that you have left him."]
  villain.set-back: ["That has cost Restad {amount} days.", "He will be {amount} days putting that right.", "His plans slip by {amount} days.", "You have bought Haven {amount} days.", "It sets him back {amount} days, and the hens start laying."]
  villain.vigil: ["Half of Haven sits up with candles. It holds him off {amount} days.", "They sing until they are hoarse, and gain {amount} days.", "The Patriarch keeps the lamps in all night, for {amount} days' grace.", "There is soup at the vigil now. It is still worth {amount} days.", "Salt is laid round the well: {amount} days.", "The children are allowed to stay up for it. Another {amount} days."]
  villain.greets: ["\"You came,\" says Restad. \"And you have wiped your feet.\" His coffin stands open behind him, among unlit candles."]
  villain.shadow: ["\"That hurt,\" says Restad, with interest. He draws the shadows round him like a coat. \"Or we could come to terms.\""]
  villain.shadow-fire: ["\"Who lit that?\" Restad reaches for the shadows, and there are none to be had. \"Perhaps we might come to terms.\""]
  villain.shadow-mirror: ["Restad reaches for the shadows, and an old noon leaks from your pack and eats them. \"My mirror,\" he says. \"Let us talk terms.\""]
  villain.coffin: ["\"Excuse me a moment.\" Restad pours himself into his coffin, and gets out years younger."]
  villain.coffin-broken: ["Restad turns for his coffin, and finds kindling. \"That was walnut,\" he says, and for the first time he sounds afraid."]
  villain.coffin-earth: ["Restad turns for his coffin, and stops. He can smell the yew on you. \"So there is another bed made up,\" he says."]
  villain.candles: ["{name} runs a torch along the candles, and the corners of the room come out of hiding."]
  villain.smashed: ["{name} puts a boot through the coffin. \"Oh, really,\" says Restad."]
  villain.unsmashed: ["{name} finds out how well they made coffins then."]
  villain.laid: ["\"Button,\" says {name}. \"It is getting dark. Come in now.\" And Restad, who has been so tired for so long, puts down his sword and does."]
  villain.unlaid: ["{name} calls him by his cradle name. His face works. \"She is dead,\" he says, \"and so are you.\""]
  villain.ending-rest: ["You carry him up yourselves. He weighs no more than a child, and the grave under the yew fits him. Nobody cheers. But somebody's grandmother puts a pear on the mound, and that year the tree bears until Christmas."]
  villain.ending-ashes: ["They wind you up, but there are gaps along the rope. Restad is ash, and Haven is free, and it is a smaller place than it was. The bell is rung once for each who was not saved. It takes some time, and you stay for all of it."]
  end.bargain: ["You shake his hand. It is not so bad: one a year, chosen by lot, and the roads are very safe. You are given a house at the top of the town. Nobody calls."]
  end.fallen: ["You were a few days short. From the hill road you can see where Haven was, and you do not look for long."]

  sellsword.names: [Dagget, Morwen, Big Col, Sabra, Hob Tine, Jessamy, Ruck, Old Vane]
  town.sellsword: ["{name} bites the coin, and asks what the food is like.", "{name} signs on with a thumb.", "{name} wants it understood that there is no carrying.", "{name} has been down worse holes, and describes them.", "{name} will come, but not first.", "{name} turns up with a borrowed helmet.", "{name} asks for half in advance, and the other half in advance."]
  town.guide: ["An old tunneller draws you the way in spilt beer.", "You get the turnings as a rhyme, and it is not a clean one.", "The directions are knotted into a length of string.", "Somebody's aunt was down there once, and forgets nothing."]
  town.tempered: ["The smith takes {name}'s weapon away for the night, and it comes back humming.", "{name} works the bellows, and is allowed to hold it afterwards.", "It goes into the quench with a shriek, and {name} gets it back keener.", "The smith tuts over what {name} has been hitting, and puts it right."]
  town.repaid:
    - "Gannet puts {price} gp of it in the temple's poor box, which you owe."
    - "First there is the matter of {price} gp that Haven lent you."
    - "Gannet produces a slate, and {price} gp of the sale goes to wiping it."
    - "Your debt to the poor box takes {price} gp off the top."
  town.built-yard: ["The green is roped off and given a straw man. Half the children in Haven enlist."]
  town.built-infirmary: ["The old tithe barn gets six beds and a woman who has seen worse."]
  town.built-watch-house: ["A hut goes up beside the well, with a bell, a brazier and a rota."]
  town.built-library: ["Every book in Haven is brought to one room. They turn out to have been citing each other."]
  town.built-forge: ["The new forge is lit from the temple lamp, and can be heard in the next parish."]
  town.trade-herbalist: ["{name} knows herbs, and will have a potion for you at each homecoming."]
  town.trade-carpenter: ["{name} is a carpenter, and will build for Haven at cost."]
  town.trade-hunter: ["{name} remembers every turning down there, and will guide you for nothing."]
  town.trade-bell-ringer: ["{name} takes over the bell, and rings it at hours that Restad dislikes."]

  talent.picked: ["{who} takes up {name}.", "{who} has the knack of it now: {name}.", "It will be {name} for {who}."]
  talent.sprung: ["That is {name} at work for {who}.", "{name} serves {who} well.", "For {who}, {name} comes into play."]
  talent.unlearned: ["It takes some doing, but {who} is rid of {name}."]
  learning.book: ["{who} reads it to pieces, and comes away with {name}."]
  learning.relic: ["{who} offers it up, and is given {name}."]
  learning.shrine: ["Then {who} finds some new words already learnt: {name}."]
  learning.teacher: ["{who} is taught {name}, with a good deal of sighing."]
  learning.training: ["{who} also learns {name}."]
  find: ["Here is something with a name: {name}.", "You have heard of this. It is {name}.", "Wrapped up by itself is {name}."]
  find.scales:
    - "A pair of scales hangs over a shaft, dead level. On one pan lies {name}."
    - "Two bundles hang from one rope, over a pulley and a long drop. One is {name}."
    - "A plank lies balanced across a hole, with something at each end. At this end is {name}."
    - "A stone clerk holds out both hands over a drain, and they are hinged. In the left is {name}."
    - "Two baskets share one chain above a black cistern. The nearer holds {name}."
    - "A beam rocks gently over a crack in the floor. One end is weighted with {name}."
    - "Somebody has set a test of character here, with a see-saw and a pit. On one seat is {name}."
    - "A yoke is poised on a spike above a chute, a pail to each side. In one is {name}."
  find.rival: ["Against it is weighed {name}.", "All that holds it up is {name}.", "Its counterweight is {name}.", "On the other side is {name}.", "It is balanced by {name}.", "Opposite, just as heavy, is {name}.", "Take it, and down goes {name}.", "Across from it sits {name}."]
  find.lost: ["You listen for {name} to land, and give up.", "That is the last of {name}.", "Somebody further down is about to be surprised by {name}.", "The other side tips, and the dark takes {name}.", "There is a rattle and a long pause, and that was {name}.", "Nobody is quick enough to catch {name}.", "You watch {name} get smaller.", "So much for {name}."]
  mark.scar: ["{who} will carry that for good: {name}"]
  mark.dread: ["{who} will not hear of {name} again without sweating."]
  mark.grudge: ["{who} says nothing, and will be killing {name} for a long time."]
  mark.bond: ["{who} looks up at {name}, and that is the two of them settled for life."]
  mark.dreads: ["{who} remembers {name} all too well.", "\"Not {name},\" says {who}. \"Not again.\""]
  mark.hates: ["\"Leave the {name} to me,\" says {who}.", "{who} has been hoping for {name}."]
  mark.stands: ["{who} gets a knee under, and then a foot. It is not possible, and it is happening."]
  clue.matter: ["a familiar mark"]

  epilogue.plain: ["{who} stays on in Haven, and is never allowed to pay for a drink.", "{who} leaves in the spring, and sends a cheese every year."]
  epilogue.unsettled: ["{who} is sometimes found at the well, thinking about one thing left undone.", "{who} never did settle that old matter, and means to, next year."]
  epilogue.scar: ["{who} tells the story of the {scar} differently each winter.", "{who} can tell the weather by the {scar}."]
  epilogue.grudge: ["{who} is last heard of in the hills, asking after {kind}."]
  epilogue.dread: ["{who} keeps a lamp lit all night, on account of {kind}."]
  epilogue.exile: ["{who} goes a long way off, and says nothing of having been here.", "{who} takes to walking at night.", "{who} keeps a packed bag by the door.", "{who} is not seen in Haven again, nor asked after.", "{who} hangs up the gear, and will not have it dusted.", "{who} is very good to children, and cannot meet their eyes."]
  epilogue.bond: ["Where {friend} goes, {who} is not far behind."]

  hint.talent: ["Talents and named finds act by themselves when their moment comes. Hero sheets say when that is."]
  hint.town.trained: ["Each level brings a pick of three talents. It waits until you make it."]
  screen.hint.town.trained: ["Each level brings a pick of three talents. Press {talent} when you are ready: it waits."]
  hint.spies: ["Restad's bats roost off the trail, and each room there moves his plan for Haven on. Stray only for something that is worth the days."]
  hint.villain.greets: ["His candles, his coffin and any terms that he offers are among the desperate measures. Only enchanted weapons, spells and fire hurt him."]
  screen.hint.villain.greets: ["Press {gambit} for his candles, his coffin and any terms that he offers. Only enchanted weapons, spells and fire hurt him."]
  hint.villain.first: ["Days count. Restad makes a move every {villain.days} or so, and resting and training take days. The temple heals at once."]
