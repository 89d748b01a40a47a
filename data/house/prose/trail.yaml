# The trail to the goal, the side branches and the landmarks.
prose:
  # What the trail is made of, by the kind of quest. Each is plural.
  spoor.recover: ["the thief's tracks", "the scrapes of something dragged"]
  spoor.rescue: ["the captive's heel marks", "threads from a torn sleeve"]
  spoor.slay: ["your quarry's tracks", "the leavings of your quarry's meals"]
  spoor.map: ["an old surveyor's nicks", "the surveyor's tally marks"]
  spoor.cleanse: ["drips of black wax", "smears of altar soot"]
  spoor.escort: ["the waymarks that your charge knows", "the old pilgrims' waymarks"]
  spoor.parley: ["the messengers' footprints", "the marks of the chief's runners"]
  spoor.escape: ["wisps of clean air", "blown scraps of dead leaf"]
  spoor.stairs: ["the most worn flagstones", "the tracks of old traffic"]

  lead.door:
    - "{spoor} go by a {word}."
    - "{who} finds {spoor}, and they end at a {word}."
    - "{spoor} bunch up, as they would before a {word}."
  lead.air:
    - "{spoor} make towards {word}."
    - "{who} casts about: {spoor} lie on the side with {word}."
    - "Where there is {word}, there are {spoor}."
  lead.turn:
    - "From the way you came in, {spoor} go {word}."
    - "{spoor} come in as you did, and go {word}."
    - "{who} stands in the way in and sights along {spoor}: {word}."
  lead.not:
    - "{spoor} are muddled here, but none go {word}."
    - "The dust to the {word} is unbroken. {spoor} went some other way."
    - "{who} will swear only that {spoor} do not go {word}."
  lead.faint:
    - "{spoor} are too faint to read at a glance."
    - "Here {spoor} give out. It would take some study to find them."
  lead.missed:
    - "{who} goes over the floor on hands and knees, and learns only that it is cold."
    - "{who} follows a promising line of prints to {who}'s own boots."
  lead.lost:
    - "There is no sign of {spoor} here. You have left the trail."
    - "{spoor} are not to be found here. This is not the way."
  lead.crossed:
    - "By luck you have come upon {spoor} again."
    - "{who} stops dead. Here are {spoor}, cutting across your path."
  lead.sure-tracks: ["{who} is sure of it: {spoor} take {word}.", "{who} gets down low, and {spoor} show plain. They take {word}."]
  lead.sure-thing: ["It also settles the way: {word}."]
  lead.sure-hunch: ["{who} thinks back, and swears. It was {word}.", "It comes to {who} all at once. You should have taken {word}."]
  lead.sure-round: ["{spoor} double back. The way on is {word}.", "There is no way on here, but {who} picks up {spoor} at {word}."]
  lead.sure-map: ["By the map, it is {word}.", "The map agrees with {word}, if you hold it sideways."]
  lead.sure-talk: ["By what you were told, it is {word}.", "The directions say {word}, and so far they have been honest."]
  lead.sure-captive: ["The captive was brought in by {word}.", "By the captive's account, it is {word}."]
  lead.sure-rumour: ["They said at the inn that it was {word}.", "The taproom was right for once: {word}."]
  lead.sure-study: ["The evening over the map pays off: {word}.", "It is as you worked it out in camp: {word}."]

  clue.hoard: ["spilt coins"]
  clue.refuge: ["old camp smoke"]
  clue.den: ["cooking and talk"]
  clue.shortcut: ["a homeward draught"]
  temptation:
    - "Coins lie spilt at {way}, by a thief's last note: {name} is in there. {about}"
    - "Someone has chalked on {way}: SAW {name}, COULD NOT STAY. {about}"
    - "A trickle of coin leads off by {way}, over a torn label from {name}. {about}"
    - "An empty case for {name} lies at {way}, and spilt coins show where it went. {about}"
    - "Whoever dropped their coins at {way} had drawn {name} on the wall, with an arrow. {about}"
    - "A page of somebody's inventory is caught under {way}, among loose coins. It lists {name}. {about}"
    - "Half a map lies at {way}, weighted with coins. It has a ring round {name}. {about}"
    - "A reward for {name} is posted by {way}, and the bill is sticky with somebody's luck. {about}"
  pull.hoard: ["The spilt coins end here, at the heap that they were spilt from."]
  pull.refuge: ["Someone camped here, and left stout bars for every way in. It is a safe place to sleep."]
  pull.den: ["This is where the cooking was coming from. Somebody lives here, and keeps their savings close."]
  pull.shortcut:
    - "You go on hands and knees for a long way. At the end is a bar, on your side, and beyond it the {place}."
    - "The crawlway twists, drops and ends at a bolted hatch. Through the crack you know the {place}."

  landmark.great-statue: ["Over it all stands a stone queen with no head. You will know the {name} again."]
  landmark.monolith: ["A black stone twice your height leans here at an angle that makes you walk round it: the {name}."]
  landmark.fountain: ["A fountain runs green with copper, and can be heard two rooms off. Call it the {name}."]
  landmark.idol: ["An idol squats here, delighted about something. Nobody is going to forget the {name}."]
  landmark.great-bones: ["The ribs of something enormous arch over the floor. {who} marks them on the map as the {name}."]
  landmark.gong: ["A gong as wide as a cart hangs here, split from rim to boss: the {name}."]
  landmark.again: ["The {name} again. Knowing where you are does everyone good.", "Shoulders come down at the sight of the {name}."]

  hint.lead: ["A lead is always true. Match it to an exit and take that one by its letter, or study the tracks to be sure."]
  screen.hint.lead: ["A lead is always true. Match it to an exit and press that letter: {explore} does not read tracks for you. {quest} lists your leads."]
  hint.temptation: ["That find lies off the trail. A detour costs time, and meets whatever lives there."]
  hint.pull: ["Side branches say what they hold: a find by its name, smoke for a safe camp, cooking for someone to talk to."]
  hint.landmark: ["Coming back to a landmark, or to the entrance, eases strain."]

  ruling.panel:
    - "The trail runs straight into a wall, and a {name} that you took for part of it."
    - "It looks like the end of the trail, until somebody notices a {name}."
    - "Half a footprint sticks out from under a {name}."
    - "Whoever came this way did not turn round. There is a {name}, greasy with pushing."
    - "A draught gives away a {name}."
    - "There is a {name} too, which somebody finds by leaning on it."
