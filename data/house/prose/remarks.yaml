# What a hero says aside, by temperament and occasion.
prose:
  remark.stolid.room:
    - '"It is a room," says {who}, after thought.'
    - '"Floor, walls, roof," says {who}. "All present."'
    - '"One more," says {who}, and shifts the pack.'
    - '"I have slept in worse," {who} observes.'
    - '"Well, we are in it now," says {who} comfortably.'
  remark.stolid.won:
    - '"I have had worse," says {who}, who has not.'
    - '"That is that done," says {who}.'
    - '"Was that all of it?" asks {who}, only wanting to know.'
    - '"Warm work," says {who}, and undoes one button.'
    - '"Now, about dinner," says {who}.'
  remark.stolid.fall:
    - '"I have carried heavier," says {who}. "Leave it to me."'
    - '"Down is not dead," says {who}, not budging.'
    - '"I will do the work of two, then," says {who}.'
  remark.stolid.marker:
    - '"I do not altogether care for this," {who} admits.'
    - '"Odd," says {who}. "My hand is shaking."'
    - '"I may need to sit down next week," says {who}.'
  remark.stolid.camp:
    - '"Stone is good for the back," says {who}, and is asleep.'
    - '"Wake me if it is large," says {who}.'
    - '"Food is food," says {who}, chewing on.'
  remark.stolid.home:
    - '"The beans have come on," {who} remarks.'
    - 'Asked how it was, {who} says, "Dark."'
    - '"Same chair, I think," says {who}, making for the inn.'
  remark.patient.room:
    - '"Let us look before we touch," says {who}.'
    - '"It has waited this long," says {who}. "No need to run."'
    - '"One corner at a time," murmurs {who}.'
    - '"Give your eyes a moment," {who} advises.'
    - '"If not this room, then another," says {who}.'
  remark.patient.won:
    - '"It only wanted waiting for," says {who}.'
    - '"Get your breath, everyone," says {who}. "There is time."'
    - '"I would have listened, you know," {who} tells the floor.'
    - '"A little tidier next time, perhaps," says {who}.'
    - '"These things do end," says {who} mildly.'
  remark.patient.fall:
    - '"Lie still," calls {who}. "We will come to you."'
    - '"Keep breathing, that is all I ask," says {who}.'
    - '"First things first, then bandages," says {who} evenly.'
  remark.patient.marker:
    - '"Nine hundred and ten," says {who}, still counting.'
    - '"Even I have an end," says {who} softly.'
    - '"This will pass," says {who}, for the third time.'
  remark.patient.camp:
    - '"Wake me if it is anything theological," says {who}. "I like it."'
    - '"This knot and I have all night," says {who}.'
    - '"Morning comes, even here," says {who}.'
  remark.patient.home:
    - '"After you," says {who}, even about the bath.'
    - '"I said we would get here," says {who}, and leaves it there.'
    - '"I shall go and watch a fishing float," says {who}.'
  remark.sharp.room:
    - '"Note the way out," says {who}, who already has.'
    - '"Just where I thought it would be," says {who}.'
    - '"Nobody ever looks up," says {who}, looking up.'
    - '"North is that way, if anyone cares," says {who}.'
    - '"Ask yourselves who dug this, and why," says {who}.'
  remark.sharp.won:
    - '"Weak on the left," says {who}. "I saw it at once."'
    - '"I counted four mistakes," says {who}. "Three were ours."'
    - '"Call it tactics, if anyone asks," says {who}.'
    - '"Much as I calculated," says {who}, afterwards.'
    - '"Pockets first, speeches later," says {who}.'
  remark.sharp.fall:
    - '"Still breathing," snaps {who}. "Make use of the time."'
    - '"I should have seen that coming," says {who}.'
    - '"That changes the sums," says {who}, rather white.'
  remark.sharp.marker:
    - '"Be quiet, I am trying to think," says {who}.'
    - '"I have worked out our odds," says {who}. "Do not ask."'
    - '"I am missing something," says {who}, "and I never do."'
  remark.sharp.camp:
    - '"I have counted the biscuits," {who} mentions.'
    - '"Feet toward the way in," says {who}. "It saves a second."'
    - '"The map is wrong by a yard," says {who}, and lies awake.'
  remark.sharp.home:
    - '"Let me do the talking at Gannet''s," says {who}.'
    - '"Somebody has been courting," says {who}, after one glance.'
    - '"I shall check the inn''s adding up," says {who} happily.'
  remark.hot-headed.room:
    - '"Anybody want anything?" {who} asks the room, loudly.'
    - '"Me first," says {who}, from in front.'
    - '"Seen it," says {who}. "Come on."'
    - '"If it moves, it is mine," says {who}.'
    - '"All this creeping makes my teeth itch," says {who}.'
  remark.hot-headed.won:
    - '"Who is next?" shouts {who}, turning right round.'
    - '"I had not finished!" says {who}.'
    - '"And another thing," {who} tells the enemy, too late.'
    - '"I did not start it," says {who}. "Much."'
    - '"Ha!" says {who}, and on reflection, "Ha!"'
  remark.hot-headed.fall:
    - '"That was my friend!" roars {who}.'
    - '"Get up!" yells {who}. "I am still arguing with you!"'
    - '"Somebody is going to pay for that," says {who}.'
  remark.hot-headed.marker:
    - '"I am perfectly calm!" bellows {who}.'
    - '"Give me something to hit," says {who}. "Anything."'
    - '"Who are you calling pale?" says {who}. Nobody was.'
  remark.hot-headed.camp:
    - '"I am not tired," says {who}, and drops off mid-scowl.'
    - '"This blanket is asking for it," says {who}.'
    - '"Whoever snores, I will know," warns {who}.'
  remark.hot-headed.home:
    - '"When do we go back?" says {who}, one leg out of the well.'
    - '"That goose is looking at me," says {who}.'
    - '"Last to the inn pays!" shouts {who}, already running.'
  remark.gruff.room:
    - '"Shoddy," says {who}, of the place in general.'
    - '"Hmph," says {who}, which covers it.'
    - '"Do not stand about admiring it," growls {who}.'
    - '"Rooms," says {who}. "Who needs so many?"'
    - '"Touch nothing," says {who}. "I mean you."'
  remark.gruff.won:
    - '"Waste of good boot leather," says {who}.'
    - '"You were not useless," {who} tells nobody in particular.'
    - '"Stop grinning and clean your kit," says {who}.'
    - '"Noisy lot," mutters {who}.'
    - '"I suppose I am to tidy up," says {who}.'
  remark.gruff.fall:
    - '"Don''t you dare, you idiot," says {who} hoarsely.'
    - '"Fine time for a nap," says {who}, moving closer.'
    - '"You owe me money," barks {who}. "Stay alive."'
  remark.gruff.marker:
    - '"Ask how I am once more," says {who}. "Go on."'
    - '"Blast this place and whoever dug it," says {who}.'
    - '"It is dust in my eye," snarls {who}.'
  remark.gruff.camp:
    - '"Take the blanket," says {who}. "It itches anyway."'
    - '"No singing," says {who}.'
    - '"Call this supper?" says {who}, finishing it.'
  remark.gruff.home:
    - '"Too bright," says {who}, face turned up to it.'
    - '"Still a dump," says {who} fondly.'
    - '"If anyone hugs me, I go back down," says {who}.'
  remark.jumpy.room:
    - '"What was that?" says {who}. It was {who}.'
    - '"You go in," whispers {who}. "No, do not leave me last."'
    - '"That shadow moved," says {who}, moving.'
    - '"Tell me before you cough," begs {who}.'
    - '"I could be out of here in three steps," says {who}.'
  remark.jumpy.won:
    - '"Is it over?" asks {who}, opening one eye.'
    - '"That was a war cry," says {who}. "Mine are high."'
    - '"Poke it, to be sure," says {who}.'
    - '"Nobody pat me on the back," gasps {who}.'
    - '"My legs want to go on running," says {who}.'
  remark.jumpy.fall:
    - '"No, no, no," says {who}, very fast.'
    - '"I was standing just there!" squeaks {who}.'
    - '"Say something!" cries {who}. "Groan, even!"'
  remark.jumpy.marker:
    - '"Can you all hear my heart?" whispers {who}.'
    - '"It is behind me," says {who}. "It is always behind me."'
    - '"Who touched me?" yelps {who}, of a strap.'
  remark.jumpy.camp:
    - '"I will sleep in the middle, thanks," says {who}.'
    - '"My boots stay on," says {who}.'
    - '"Is that everyone''s breathing?" asks {who}. "Count."'
  remark.jumpy.home:
    - '"Ambush!" cries {who}, and apologises to the hen.'
    - '"A room with a bolt, please," says {who}. "Two bolts."'
    - '"Must they slam things so?" asks {who}, from behind a cart.'
  remark.fretful.room:
    - '"Have we been here before?" asks {who}. "Are you sure?"'
    - '"That roof cannot be safe," says {who}.'
    - '"Somebody is remembering the way back?" says {who}.'
    - '"This air will go to our chests," says {who}.'
    - '"I do hope it is not private," says {who}.'
  remark.fretful.won:
    - '"Somebody will have heard that," says {who}.'
    - '"Wash every scratch," says {who}. "I knew a man who did not."'
    - '"Suppose there are relatives," says {who}.'
    - '"That is our luck used up," sighs {who}.'
    - '"Count your fingers, everyone, please," says {who}.'
  remark.fretful.fall:
    - '"I said this would happen," wails {who}.'
    - '"Is it head up or feet up?" cries {who}.'
    - '"What shall I tell the family?" says {who}.'
  remark.fretful.marker:
    - '"What if the rope is gone?" says {who}. "What if it rots?"'
    - '"I have run out of nails to bite," says {who}.'
    - '"I keep a list of worries," says {who}, "and I have lost it."'
  remark.fretful.camp:
    - '"Did I leave a candle lit at home?" says {who}, sitting up.'
    - '"Does this smell off to you?" asks {who}, of everything.'
    - '"I shall just check the packs again," says {who}.'
  remark.fretful.home:
    - '"They will have let our beds," says {who}.'
    - '"I am sure we left something down there," says {who}.'
    - '"That well needs a railing," says {who}.'
  remark.dreamy.room:
    - '"I dreamt this once," says {who}, "but with more herons."'
    - '"Somebody was happy here, for a minute," says {who}.'
    - '"I wonder what is overhead," says {who}. "Cows, I hope."'
    - '"It would be nice in yellow," muses {who}.'
    - '"Oh, are we somewhere else?" says {who}.'
  remark.dreamy.won:
    - '"Did we win?" asks {who}. "Oh, good."'
    - '"From the side, it was almost a dance," says {who}.'
    - '"I thought of a rhyme in the middle of that," says {who}.'
    - '"I wonder what we are in their stories," says {who}.'
    - '"Look how the dust comes down," says {who}.'
  remark.dreamy.fall:
    - '"That is not how it goes," says {who}, bewildered.'
    - '"Do not wander far," {who} calls to the fallen.'
    - '"People look so young lying down," whispers {who}.'
  remark.dreamy.marker:
    - '"I think I will be elsewhere for a bit," says {who}.'
    - '"I cannot remember green," says {who}.'
    - '"Are these my hands?" asks {who} politely.'
  remark.dreamy.camp:
    - '"The stars are still there, you know," says {who}.'
    - '"If I talk in my sleep, take notes," says {who}.'
    - '"The hill is breathing," murmurs {who}. "In, mostly."'
  remark.dreamy.home:
    - '"They have changed the clouds," says {who}.'
    - '"Smell that," says {who}. "That is Thursday."'
    - '"Perhaps this is the dungeon''s attic," says {who}.'
  remark.brooding.room:
    - '"Whoever made this is dead," says {who}.'
    - '"It will be here when we are not," says {who}.'
    - '"Every room is the same room," says {who} darkly.'
    - '"It would do for a tomb," says {who}, pacing it out.'
    - '"The dark was here first," says {who}.'
  remark.brooding.won:
    - '"This time," says {who}.'
    - '"One day we shall be the ones on the floor," says {who}.'
    - '"I thought that would help," says {who}. "It has not."'
    - '"And the worms thank both sides," says {who}.'
    - '"Cheer if you like," says {who}, turning away.'
  remark.brooding.fall:
    - '"It should have been me," says {who}.'
    - '"This is why I do not get fond," says {who}, who has.'
    - '"I shall remember that," says {who}, very low.'
  remark.brooding.marker:
    - '"It is nothing," says {who}, and goes on thinking about it.'
    - '"This place and I understand each other," says {who}.'
    - '"I am going over old mistakes," says {who}. "In order."'
  remark.brooding.camp:
    - '"Sleep is only practice," says {who}.'
    - '"I will sit up," says {who}. "I have things to regret."'
    - '"Another day nearer," says {who}, not saying to what.'
  remark.brooding.home:
    - '"They have no idea what they are standing on," says {who}.'
    - '"The corner table," says {who}. "No candle."'
    - '"I was nearly glad just then," says {who}, troubled.'
