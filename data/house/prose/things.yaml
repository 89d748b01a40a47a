# What comes of trying things. {thing} and {tool} have their own "the", and [is|are] agrees with {thing}.
prose:
  things:
    - "Here [is|are] {things}."
    - "You make out {things}."
    - "The light finds {things}."
    - "Somebody has left {things}."
    - "It runs to {things}."
    - "{things} [has|have] the place to [itself|themselves]."
  things.also:
    - "There [is|are] also {things}."
    - "You notice {things} as well."
    - "Then there [is|are] {things}."
    - "Further in [is|are] {things}."
    - "The light also finds {things}."
    - "You also make out {things}."
  as-left:
    - "All is as you left it: {left}."
    - "You know this place, and what was done here: {left}."
    - "It comes back to you: {left}."
  running.lost:
    - "{who} was sure that it was left. It takes some time to agree that it was not, and something has heard the argument."
    - "One turning looks like another at a run. By the time {who} has the way again, you have been past a good many ears."
  trap-handled.sounded:
    - "{who} lobs stones until the edges of it are known, loudly."
    - "It takes a heap of stones and a great deal of clatter, but {who} maps a way round."
  hint.things: ["Whatever the DM names can be used. Try something lists it all, or you can say it in your own words."]
  attempt.sign-inside:
    - "Something has been pushed well down inside {thing}."
    - "{thing} [has|have] been opened more lately than anything else here."
    - "There are fingermarks in the dust at the mouth of {thing}."
    - "Something shifts inside {thing} as you pass, with a small, solid sound."
  attempt.sign-under:
    - "Scrape marks on the floor lead under {thing}."
    - "{thing} [does|do] not sit quite flat."
    - "The dust says that {thing} [has|have] been moved, and put back with care."
    - "A corner of something shows from under {thing}."
  attempt.sign-above:
    - "Something catches the light on top of {thing}."
    - "There is a boot print halfway up {thing}."
    - "A loop of string hangs from the top of {thing}, out of reach."
  attempt.sign-behind:
    - "A draught comes from behind {thing}."
    - "The mortar beside {thing} is newer than the rest."
    - "One patch behind {thing} has been rubbed clean by hands."
  attempt.sign-water:
    - "Something pale lies sunk in {thing}."
    - "A thread runs over the edge of {thing} and down out of sight."
    - "There is a glint at the bottom of {thing}."
  attempt.sign-writing:
    - "A later hand has added something to {thing}, very faint."
    - "Part of {thing} has been gone over, and then half rubbed out."
    - "There is smaller writing on {thing}, between the lines."
  attempt.sign-mould:
    - "A yellow fur is growing on {thing}, dry as tinder."
    - "The dust on {thing} is mustard yellow, and seems to breathe. It would not like fire or water."
    - "Dead flies lie in a ring round {thing}, each in a coat of yellow down."
  attempt.sign-vermin:
    - "Something rustles in {thing}, and stops when you do."
    - "Small droppings lead to {thing}. It is no place for a bare hand."
    - "A feeler withdraws into {thing}. A rap or a poke might show the rest."
  attempt.found-inside:
    - "Tucked well inside is a parcel, tied with a bootlace."
    - "There is a false bottom, and not a good one."
    - "Inside is a knotted stocking, which somebody meant to come back for."
  attempt.found-under:
    - "Underneath is a hollow, lined with sacking."
    - "One flagstone beneath has no mortar at all."
    - "Under it lies a wallet, flat from long waiting."
  attempt.found-above:
    - "Down comes a bundle, in a shower of dust."
    - "A pouch has been wedged up there, by someone who knew that nobody looks up."
  attempt.found-behind:
    - "A stone comes out like a drawer."
    - "There is a niche behind, the length of a forearm."
  attempt.found-water:
    - "Up comes a packet, sealed with wax and streaming."
    - "It is an oilskin bundle, weighted with a stone."
  attempt.clue-door:
    - "It is a sketch of this very room, with one more door than you have counted."
    - "Somebody has set down which stone to press, and underlined it."
  attempt.clue-ways:
    - "It is a note of what lies beyond, by somebody who went and looked."
    - "An earlier party has left word of the ways on."
  attempt.clue-monsters:
    - "To the {line}: {tool}."
    - "Against the way {line} is written '{tool}', and a small skull."
  attempt.clue-clear:
    - "To the {line}: nothing that bites."
    - "The way {line} is marked all clear."
  attempt.clue-trap:
    - "It is a fitter's note on how the traps here are set. You will know the next one sooner."
    - "Somebody has listed the signs of a trap, and stopped in the middle of a word. You take the point."
  attempt.lore-monster:
    - "It is an account of the {tool} on this level, and how they fight. {line}"
    - "Somebody lived long enough to write about the {tool} down here. {line}"
  attempt.lore:
    - "It is a mason's grumble about doors that must not look like doors. Your next search will be the better for it."
    - "It tells who built this place and how they hid things. You will search more shrewdly next time."
  attempt.mould-strikes:
    - "The yellow fur bursts in {who}'s face."
    - "A puff of yellow goes up, and {who} is breathing in at the time."
  attempt.vermin-strikes:
    - "Something with too many legs has {who} by the thumb."
    - "{who} finds the tenant. It is mostly teeth."
  attempt.mould-cleared:
    - "The yellow fur blackens and slumps. It will trouble nobody now."
    - "The mould shrivels to a harmless smear."
  attempt.vermin-cleared:
    - "Something long and indignant pours out and leaves by a crack."
    - "The tenant bolts, between {who}'s feet. It is safe to reach in now."
  attempt.examine: ["{line}"]
  attempt.examine-bare:
    - "{who} looks {thing} over, and finds no surprises."
    - "{thing} [bears|bear] inspection well."
  attempt.search:
    - "{who} goes over {thing}, inch by inch."
    - "{who} sets about {thing} with both hands."
    - "{who} gives {thing} the attention of a customs officer."
    - "Sleeves rolled, {who} searches {thing}."
  attempt.search-dead:
    - "{who} goes through {thing}, breathing through the mouth."
    - "With a word of apology, {who} searches {thing}."
  attempt.gear:
    - "It comes to {line}, too notched to sell but fit to use, and now on the floor."
    - "{who} lays out {line}. No shop would have such stuff, but a hand might."
  attempt.untried: ["Nothing is lying loose. To get more out of {thing}, try {line}."]
  attempt.nothing:
    - "An earlier searcher has scratched a tally here: four visits, no luck. {who} makes it five."
    - "{who} comes away with a button, and has no idea whose coat to worry about."
    - "All that turns up is a shopping list. It reads 'rope, rope, better rope'."
    - "A spider is living there, in reduced circumstances. {who} leaves it in possession."
    - "{who} finds one milk tooth, thinks about it, and puts it back."
    - "Somebody has been here first, and has had the manners to tidy up."
    - "The haul is half a candle wick and a strong smell of mouse."
    - "There is a note, folded small. It says 'Not here either'."
    - "Nothing, unless you count the dust."
    - "That is ten fingers dirtier and no richer."
  attempt.nothing-under:
    - "The floor beneath has a game of noughts and crosses on it. Both sides lost."
    - "Three generations of earwigs leave in three directions."
    - "Underneath is a folded playing card, which was all that stopped {thing} from wobbling."
    - "Underneath is a cleaner patch of floor."
    - "There is only a woodlouse, which had been happy."
  attempt.nothing-above:
    - "On top, in the dust, a finger has written 'Well done'."
    - "{who} finds a mason's lunch up there, some centuries past its best."
    - "From here {who} can report that the party is thinning on top."
    - "The view is of the same room, from higher up."
    - "Up there is dust, undisturbed until now."
  attempt.elsewhere-inside: ["Whatever is inside stays there for now."]
  attempt.elsewhere-behind: ["Whatever is behind stays there for now."]
  attempt.elsewhere-water: ["Whatever is in the water stays there for now."]
  attempt.elsewhere-under: ["There is nothing in it, but there is something under it. It will have to be shifted."]
  attempt.elsewhere-above: ["There is nothing down here. Whatever it is lies on top, for a climber or a pole."]
  attempt.elsewhere-writing: ["Nothing is hidden here but the meaning. It wants reading."]
  attempt.no-trap:
    - "If it is trapped, it is by a better craftsman than {who} has met."
    - "There is no wire, no needle and no hole."
  attempt.wary: ["The floor holds. {who} has the feel of it now, and will know the next false stone sooner."]
  attempt.read:
    - "{who} reads it out. {line}"
    - "{who} follows it with a finger. {line}"
    - "{who} brings the light closer. {line}"
  attempt.prod:
    - "{who} prods {thing} with {tool}, from as far off as dignity allows."
    - "{who} gives {thing} a searching poke with {tool}."
    - "{who} lets {tool} go first."
  attempt.knock:
    - "{who} raps on {thing}."
    - "{who} tries {thing} with a knuckle, here and there."
  attempt.knock-door:
    - "{who} knocks at {thing}, like a neighbour."
    - "{who} gives {thing} three good raps, and everyone stands very still."
  attempt.listen:
    - "{who} puts an ear to {thing}."
    - "{who} waves for quiet, and listens at {thing}."
  attempt.take:
    - "{who} takes {thing}."
    - "{who} finds room for {thing}."
    - "{who} pockets {thing}, in case."
  attempt.untie: ["{who} frees the rope from {thing} and coils it."]
  attempt.drop:
    - "{who} puts down {thing}."
    - "{who} parts with {thing}."
  attempt.push:
    - "{who} shifts {thing} aside."
    - "{thing} [grates|grate] across the floor ahead of {who}."
    - "{who} walks {thing} out of the way, a little at a time."
  attempt.topple:
    - "{thing} [leans|lean], [thinks|think] about it, and [goes|go] over with a noise like the end of an argument."
    - "{who} tips {thing} over. The echo takes some time to leave."
    - "Over [goes|go] {thing}, and up goes the dust."
  attempt.topple-wet: ["{who} tips {thing} over, and everyone's boots find out what was in it."]
  attempt.climb:
    - "{who} goes up {thing}."
    - "{who} climbs {thing}, with advice from below."
  attempt.climb-down:
    - "{who} goes down {thing}, and is for a while only a voice."
    - "{who} climbs down into {thing} and feels about."
  attempt.break:
    - "{who} breaks {thing} up, with some feeling."
    - "{thing} [holds|hold] out for several blows, and then [does|do] not."
    - "{who} makes several things out of {thing}."
  attempt.shatter:
    - "{thing} [goes|go] everywhere."
    - "One blow from {who}, and {thing} [is|are] something to avoid treading on."
  attempt.cut:
    - "{who} takes {thing} to pieces."
    - "{thing} [comes|come] apart with hardly a sound."
  attempt.firewood:
    - "One length of it will do for a torch."
    - "{who} saves the best piece for a torch."
  attempt.throw:
    - "{who} throws {tool}. It lands louder than anyone expected."
    - "{tool} goes clattering into a corner."
  attempt.throw-at:
    - "{who} lets fly with {tool}, and hits {thing} squarely."
    - "There is a crack as {tool} meets {thing}."
  attempt.throw-in:
    - "{who} sends {tool} into {thing}, and everyone listens."
    - "That is the last of {tool}. {thing} [keeps|keep] it."
  attempt.burn:
    - "{thing} [catches|catch] with a soft thump, and the room jumps into view."
    - "{who} puts a flame to {thing}. It has been waiting years for this."
    - "Smoke first, and then {thing} [is|are] well alight."
  attempt.burn-door: ["It takes a long, smoky while, but in the end {thing} is a pair of hinges."]
  attempt.scorch: ["{who} plays a flame over {thing}."]
  attempt.light:
    - "{who} lights {thing}. The room looks almost lived in."
    - "{thing} [takes|take] the flame, and you can spare your torch."
  attempt.douse: ["Water from {tool} goes over {thing}, with a hiss and a smell of wet dog."]
  attempt.snuff:
    - "{who} puts {thing} out."
    - "The dark moves a step closer as {who} smothers {thing}."
  attempt.oil: ["{who} gives {thing} a good soaking from {tool}. Nobody should sneeze near a torch."]
  attempt.wet:
    - "{who} wets {thing} thoroughly."
    - "{thing} [drips|drip]."
  attempt.pour-out: ["{who} empties {tool} over the floor."]
  attempt.oil-door: ["{who} works oil into {thing}, and something in it sighs."]
  attempt.fire-spreads:
    - "The fire has reached {thing}."
    - "Now {thing} [is|are] burning too."
  attempt.burnt-out:
    - "{thing} [has|have] burnt down to ash."
    - "What is left of {thing} settles, and goes grey."
  attempt.goes-out: ["The flame on {thing} goes out."]
  attempt.drink:
    - "{who} drinks from {thing}. It is cold enough to hurt, and very good."
    - "{who} tries {thing}, waits, and then has some more."
  attempt.drink-foul: ["{who} drinks from {thing}, and keeps it down by force of character."]
  attempt.eat: ["{who} eats what can be eaten of {thing}. The next meal can wait a little."]
  attempt.eat-foul: ["{who} eats {thing}, and asks not to be reminded. The next meal can wait a little."]
  attempt.pray:
    - "{who} prays at {thing}. The silence afterwards is a friendly sort of silence."
    - "{who} says the old words at {thing}, and the others find that they know the responses."
  attempt.rites: ["{who} says a few words over {thing}. It is not much, but it is more than anyone else did."]
  attempt.sit:
    - "You take turns on {thing}. It is wonderful what sitting down can do."
    - "{who} tries {thing}, and has to be asked to let somebody else."
  attempt.ring:
    - "{who} rings {thing}. The note goes off down every passage, looking for someone."
    - "{thing} [speaks|speak] up, and a long way off something stops what it was doing."
  attempt.work: ["{who} works {thing}. {line}"]
  attempt.tug:
    - "{who} pulls, presses and twists at {thing}."
    - "{who} gives {thing} a good tug, and then a hopeful push."
  attempt.solid:
    - "Nothing gives."
    - "It was made by someone with no imagination."
  attempt.shut:
    - "{who} shuts {thing}."
    - "{thing} closes with a click."
  attempt.spike: ["Three ringing blows from {who}, and {thing} is spiked."]
  attempt.foothold: ["{who} hammers a spike into {thing}, and tries it with a boot."]
  attempt.block:
    - "{who} drags {tool} across {thing}, and gives it a pat."
    - "With {tool} jammed across it, {thing} looks a good deal more like a wall."
  attempt.tie: ["{who} makes the rope fast to {thing}, and leans back on it."]
  attempt.tie-door: ["{who} lashes {thing} shut with a knot of which {who} is proud."]
  attempt.trip-line: ["{who} stretches the rope across {thing}, at the height of a shin."]
  attempt.hide:
    - "You settle behind {thing}, weapons out, and try not to creak."
    - "{who} arranges everyone behind {thing}. From the door, the room is empty."
  attempt.mark: ["{who} chalks an arrow on {thing}, and after some thought a second, to show which end is meant."]
  attempt.cleared:
    - "You clear {thing} again."
    - "{who} undoes your own good work on {thing}."
  attempt.holds:
    - "Something tries {thing}, tries again harder, and goes off muttering."
    - "There is a thump from {thing}, then a scrabbling, then footsteps going away."
  attempt.breaks-in: ["Something is breaking in by {thing}. It takes long enough for you to pick your places."]
  attempt.trips: ["There is a twang from {thing}, and a sound of several things falling over each other."]
  attempt.ambush:
    - "You were ready for them, and they were not ready for you."
    - "They walk straight into it."
  attempt.caught:
    - "{who} has not had your advantages, and finds {thing} the hard way."
    - "There is a noise from {thing}. {who} has found it."
  attempt.gap-bridge: ["{who} lays {tool} across {thing}, and you go over one at a time, not looking down."]
  attempt.gap-tie: ["{who} takes the strain on the rope, and one by one you cross {thing}."]
  attempt.gap-climb: ["{who} takes a run at {thing}, and is there to catch the rest."]
  attempt.vent-plug: ["{who} rams {tool} home. {thing} [gives|give] one small, frustrated cough.", "{who} packs {tool} in tight, and {thing} can only wheeze."]
  attempt.vent-block: ["With {tool} in front of {thing}, whatever comes out is somebody else's affair."]
  attempt.crushing-spike: ["{who} drives {tool} in. {thing} [strains|strain] against it, and [gives|give] up."]
  attempt.crushing-block: ["{who} wedges {tool} in the way of {thing}. It creaks, but you are all through."]
  attempt.rune-mark: ["{who} adds one stroke to {thing}, which now [means|mean] something about turnips."]
  attempt.rune-pour: ["{who} sluices {thing}, and the power runs out with the ink."]
  attempt.rune-read: ["{who} works out whom {thing} [is|are] meant for, and how not to be them."]
  attempt.sprung-prod: ["{who} reaches out with {tool}. {thing} [goes|go] off, at nobody."]
  attempt.sprung-throw: ["{who} tosses {tool} at {thing}, and is glad not to have gone in person."]
  attempt.sprung-break: ["{who} finds the one strand that matters, and eases a blade through it."]
  attempt.sprung-mark: ["{who} chalks where every foot must go. {thing} can wait for the next caller."]
  attempt.hanging-tie: ["{who} ropes {thing} up, with a knot that will hold for anyone who knows about it."]
  attempt.hanging-prod: ["One poke from {who}, and {thing} [comes|come] down on the place where you are not."]
  attempt.hanging-spike: ["{who} pins {thing} where [it is|they are]."]
  attempt.crush: ["{who} puts a shoulder to {tool}, and it comes down among them."]
  attempt.pelt: ["{who} opens the conversation with {tool}."]
  attempt.divert: ["{tool} clatters in the far corner, and every head turns to see."]
  attempt.duck: ["You fold up behind {thing} and think about being furniture."]
  attempt.blaze: ["{who} puts the torch to {tool}, and a wall of flame stands up between you."]
  attempt.scared-off: ["{thing} [wants|want] no part of that, and [is|are] gone."]
  attempt.words: ["\"{line},\" you tell the DM."]
  attempt.wing-pass:
    - "It should not work, but it does. You are through."
    - "The DM has seen worse plans fail. This one gets you by."
  attempt.wing-learn:
    - "It is an odd way to find out, but it is a way."
    - "It takes some patience, and it pays."
  attempt.wing-distract:
    - "They have never seen anything like it, and cannot look away."
    - "It gets their whole attention, which is pointing the wrong way."
  attempt.wing-edge:
    - "{who} comes out of it with a plan, and the look of someone who has one."
    - "It helps. {who} is ready for whatever is next."
  attempt.wing-safe:
    - "It is not pretty, but it will do."
    - "{who} tests it twice, and nods."
  attempt.wing-story:
    - "So it is done, and the dungeon keeps its opinion to itself."
    - "It is duly noted. Somewhere, water drips."
    - "The others will be bringing this up for years."
    - "Nothing comes of it, but {who} feels that it needed doing."
  attempt.learned: ["{line}"]
  attempt.learned-nothing: ["{who} is now sure that {thing} [is|are] hiding nothing, which is something."]
  attempt.failed-str:
    - "{who} heaves until things swim, and it is not enough."
    - "{who} gives it everything. It gives nothing back."
  attempt.failed-dex:
    - "{who} fumbles it."
    - "It goes well, right up to the part that matters."
  attempt.failed-con: ["{who} turns an interesting colour."]
  attempt.failed-int:
    - "{who} has a theory, and then another, and then a headache."
    - "{who} can make nothing of it."
  attempt.failed-wis:
    - "{who} tries, and cannot be sure of anything."
    - "Nothing comes to {who} but the cold."
  attempt.failed-cha: ["{who} gives it everything, to a silence that could be cut and sold."]
  attempt.price-strain:
    - "It is a near thing, and {who} will feel it tomorrow."
    - "It works, but something in {who}'s back has views."
  attempt.price-noise:
    - "It is a near thing, and not a quiet one."
    - "It works, at the second try and the top of somebody's voice."
  attempt.price-time:
    - "It takes a good deal longer than it should."
    - "{who} gets there in the end, by way of several wrong turnings."
  attempt.idea:
    - "The DM likes that: {amount} XP to {who}."
    - "{who} takes the credit, and {amount} XP."
