# Rooms, corridors, doors and what turns up in them.
prose:
  start.cave:
    - "You duck in under the hill, and the daylight gives up after ten paces."
    - "The way in is a cave behind the sheepfold. It breathes out, cold and steady."
  start.small:
    - "Forty steps below Haven, the stair lets you out in a cramped stone lobby."
    - "A ladder under the tithe barn ends in a small room that nobody in Haven built."
  start.large:
    - "The stair ends in a hall bigger than anything in the village overhead."
    - "You come down into a broad, bare chamber. Your cough comes back twice."
  start.ruins:
    - "You climb down through the old keep's floor, with nettles to the last step."
    - "The ruin on the common has a cellar, and the cellar has ideas of its own."

  room.small:
    - "{leader} ducks into a small room."
    - "A tight space, {width} feet by {length}."
    - "The walls stand close here."
    - "You edge into a cramped chamber."
    - "This one is only {width} feet by {length}."
    - "A few paces would cross this room."
    - "{leader} finds a poky little room."
    - "Not much elbow room in here."
  room.middling:
    - "{leader} steps into a room."
    - "A chamber, {width} feet by {length}."
    - "You come into a fair-sized room."
    - "{leader} looks in, then goes in."
    - "The walls draw back a little."
    - "Next, a room of {width} feet by {length}."
    - "Here is space to swing an arm."
    - "{leader} tries the floor and enters."
  room.large:
    - "{leader} walks out into a hall."
    - "A big place, {width} feet by {length}."
    - "The walls fall away on both sides."
    - "Your footsteps spread out and return."
    - "There is space to spread out here."
    - "The torch barely finds the far wall."
    - "The ceiling lifts out of reach."
    - "This one is fully {width} feet by {length}."
  room.long:
    - "{leader} enters a long room."
    - "A narrow hall, {width} feet by {length}."
    - "This room is mostly length."
    - "You come into a stretched-out chamber."
    - "Two long walls run off together."
    - "{leader} paces it: {width} feet by {length}."
    - "A long, thin room comes next."
    - "Sound runs the length of this place."
  feature.pool:
    - "A pool lies in the floor, perfectly still."
    - "There is a pool here, too dark to show its depth."
    - "Water stands in a sunken pool, giving nothing away."

  corridor.straight:
    - "The corridor runs {length} feet {direction}, and there is more of it."
    - "You follow bare stone {direction} for {length} feet."
    - "Another {length} feet of passage, with one way on."
    - "The passage heads {direction}, worn hollow down the middle."
    - "Grit crunches underfoot for {length} feet. The way continues."
    - "A drip keeps time as you go {direction}."
    - "Old soot streaks the roof of a passage leading {direction}."
    - "The tunnel carries on {direction} and offers no opinion."
  corridor.fork:
    - "After {length} feet, the passage gives you a choice."
    - "The corridor runs {direction} and divides."
    - "Ways part here, and the draught cannot decide between them."
    - "You go {length} feet {direction} to a junction."
    - "The passage branches. Someone's chalk arrow has been rubbed out."
    - "A junction, with its corners worn smooth by shoulders."
    - "More than one tunnel leads on from here."
  corridor.doors:
    - "The corridor runs {length} feet {direction} and brings you to a doorway."
    - "You follow the passage {direction} as far as a threshold."
    - "Rough wall gives way to dressed stone and a door frame."
    - "This stretch is {length} feet long, and someone has fitted a door."
    - "Scuffs on the floor lead {direction} to a doorway."
    - "A lintel shows ahead, sagging a little."
    - "There is a doorway in this passage, its sill worn by use."
  corridor.dead-end:
    - "The corridor goes {length} feet {direction} and leads nowhere new."
    - "You walk {length} feet for nothing. No new way opens here."
    - "The diggers went {direction} this far and lost interest."
    - "No fresh way on, or none that shows."
    - "The passage runs out of ideas after {length} feet."
    - "This stretch adds {length} feet to the map and nothing else."

  door.opened:
    - "{who} eases the {door} open."
    - "The {door} opens with a long complaint."
    - "The {door} moves at a touch."
    - "{who} puts a shoulder to the {door}, needlessly."
    - "Grit trickles down as the {door} opens."
    - "The {door} scrapes, catches and lets you by."
    - "Someone has been oiling this {door}."
    - "Cold air slides past as {who} opens the {door}."
  door.locked:
    - "{who} tries the {door}. Locked."
    - "The {door} gives a hair's breadth and meets its lock."
    - "The {door} is locked, and nobody has left the key in it."
  door.stuck:
    - "The {door} is stuck fast."
    - "{who} heaves, but the {door} is jammed."
    - "Years of damp have wedged the {door} in place."
  door.sealed:
    - "The {door} hums under {who}'s hand. It is sealed: only magic or a key will do."
    - "A line of runes seals the {door}. It wants a spell or a key."
  door.concealed:
    - "A draught outlines a hidden door, but its catch is not in sight."
    - "The wall rings hollow. There is a door here, if you can find the catch."
  door.blank:
    - "Behind the {door} is solid wall. Somebody's idea of a joke."
    - "The {door} is false: it opens on bare rock."
  door.unlocked:
    - "The iron key opens the {door}, and will not come out again."
    - "{who} turns the key. The {door} opens, and keeps it."
  door.knocked:
    - "{who} casts Knock, and the {door} opens without a sound."
    - "One word from {who}, and the {door} thinks better of it."
  door.gave-way:
    - "You chip, lever and swear until the {door} gives."
    - "The {door} yields at last, an inch at a time."
  door.guardian:
    - "This door has a keeper."
    - "Something has been waiting for this door to move."
  door.mouth:
    - "A mouth forms in the door, warns you what the next trap looks like, and yawns shut."
    - "The door grows lips. 'Mind the next trap,' it says, and tells you how to spot it."
  door-attempt.pick-passed:
    - "{who} coaxes the lock, and the {door} clicks open."
    - "A twist of wire from {who}, and the {door} is unlocked."
    - "{who} has the lock open before it can object."
  door-attempt.pick-failed:
    - "{who} bends a pick. The {door} stays locked."
    - "The last pin will not lift for {who}."
    - "{who} works at the lock and learns only that it is a good one."
  door-attempt.force-passed:
    - "{who} heaves, and the {door} gives with a bang."
    - "Something snaps, and it is not {who}. The {door} is open."
    - "{who} wrenches the {door} open in a shower of grit."
  door-attempt.force-failed:
    - "{who} slams into the {door}. It holds, loudly."
    - "The {door} booms and stays put. {who} rubs a shoulder."
    - "{who} strains at the {door} and produces only noise."
  door-attempt.find-passed:
    - "{who} presses the one clean stone, and the wall swings in."
    - "{who} finds the catch at ankle height. The hidden door opens."
  door-attempt.find-failed:
    - "{who} prods every stone in reach. None is the catch."
    - "The catch eludes {who}, and the wall goes on being a wall."

  listen.heard:
    - "To the {direction}, {who} hears {kinds}."
    - "{who} listens {direction} and mouths a warning: {kinds}."
    - "No mistaking that sound to the {direction}: {kinds}."
  listen.nothing:
    - "Nothing stirs to the {direction}. {who} is sure of it."
    - "{who} listens {direction}: no monster there."
    - "The way {direction} is certainly quiet."
  listen.unsure:
    - "{who} cannot tell what lies {direction}."
    - "To the {direction}, a drip drowns out anything useful."
    - "Something to the {direction}, or only a pulse? {who} is not sure."
  search.door:
    - "{who} finds a seam in the {direction} wall: a secret door."
    - "The mortar to the {direction} is only paint. {who} has found a secret door."
    - "{who} follows a curved scratch to a secret door on the {direction} side."
  search.item:
    - "{who} spots what was mislaid, in a place already looked at twice."
    - "{who} fishes the lost gear out of a crack."
  search.nothing:
    - "You tap the walls and find nothing."
    - "The search turns up dust, and under it, floor."
    - "If anything is hidden here, it stays hidden."
    - "{who} comes away with black fingernails and no news."
    - "A promising crack proves to be a crack."
    - "Every stone you try is just a stone."
    - "You go over the place on your knees, to no purpose."
    - "Nothing, unless you count half a button."

  loot.taken:
    - "{who} turns up {items}."
    - "You pack away {items}."
    - "The place yields {items}."
    - "Into the pack [goes|go] {items}."
    - "{who} finds {items}, and asks no questions."
    - "You are the richer by {items}."
  loot.left:
    - "You leave {items} on the floor for now."
    - "Not worth the weight just now: {items}."
    - "{items} [stays|stay] here, should you want [it|them]."
  loot.dropped:
    - "{who} puts down {items}."
    - "{who} sheds {items}."
  loot.prize:
    - "{who} has {items}! Now get it back to the entrance."
    - "{who} takes up {items}. All that remains is the walk to the entrance."
  loot.lifted:
    - "{who} picks up {items}."
    - "{who} makes room for {items}."
  gear.equipped:
    - "{who} is now equipped with {items}."
    - "{who} tries out {items}, and approves."
  gear.given:
    - "{who} hands {items} to {target}."
    - "{target} takes {items} from {who}."
  identified:
    - "So the {look} was a {item}."
    - "Now you know: the {look} is a {item}."

  pace.run: ["You break into a run, and leave the traps to luck."]
  pace.walk: ["You slow to a walk and watch the floor again."]
  pace.lead:
    - "{who} takes the lead."
    - "{who} moves up to the front."
  pace.wait:
    - "You stay put and listen for familiar boots."
    - "{who} counts drips for a while."
  recruit:
    - "After an hour, {who} comes down from Haven, having been told most of it."
    - "An hour's wait brings {who}, with fresh torches and clean boots."

  revisit-check.refilled:
    - "The {place} is not as you left it."
    - "There are fresh tracks over yours in the {place}."
    - "Something else has found the {place}."
    - "You are not the only visitor to the {place}."
  revisit-check.same:
    - "The {place} again, just as you left it."
    - "You are back in the {place}."
    - "Nothing has changed in the {place}."
    - "Your own tracks lead you into the {place}."
    - "The {place} has not improved."
    - "Once more, the {place}."
    - "You know the {place} by its smell."
    - "The dust is still settling in the {place}."
  revisit-check.fight:
    - "The {place} still bears the marks of your fight with the {of}."
    - "Back in the {place}, where you met the {of}."
    - "Nobody has tidied the {place} since the business with the {of}."
  revisit-check.death:
    - "The {place}. This is where {of} died."
    - "You go quietly in the {place}, for {of}'s sake."
  revisit-check.trap:
    - "The {place} again. You remember the {of}."
    - "Back in the {place}, you give the {of} a wide berth."
  revisit-check.camp:
    - "The {place} still has your crumbs in it."
    - "You slept here in the {place}, and your back remembers."

  goal-near.here:
    - "{who} stops short. What you came for lies through the door to the {direction}."
    - "The trail ends at the door to the {direction}. The prize is behind it."
  goal-near.behind:
    - "{who} sees it now: the prize is behind a door back to the {direction}. It is on your map."
    - "The signs add up. The door you want is off to the {direction}, and now marked on the map."
  ruling.way-on:
    - "The DM rules that there is a way on: a door you overlooked is now marked on the map."
    - "A ruling from the DM: you find a new door, and it is marked on your map."
  passing.nothing:
    - "For a while, nothing comes to trouble you."
    - "You listen for trouble, and it stays away."
    - "Something stirs a long way off, and settles again."
