# Time, supplies, stress and getting lost.
prose:
  wandering-check.near:
    - "Somewhere behind you, a pebble rolls."
    - "Footsteps cross a passage nearby, and fade."
    - "A door shuts, a long way off."
    - "Something sniffs, considers, and moves on."
    - "The echo of your steps has one step too many."
    - "A rank smell drifts by, still warm."
    - "Metal scrapes on stone, nearer than you would like."
    - "The draught stops, as if something stood in it."
    - "Dust sifts down. Something is walking overhead."
    - "There is a cough in the dark, and it is not yours."

  meal.eaten:
    - "{heroes} [eats a ration|eat a ration each]."
    - "Hard bread and harder cheese: [a ration|a ration each] for {heroes}."
    - "{heroes} [chews|chew] through [a ration|a ration apiece], without comment."
    - "{heroes} [picks|pick] the fluff off [a ration|a ration each]."
    - "For {heroes}, [a ration|a ration each] that tastes mostly of pack."
    - "Salt fish again. {heroes} [is|are] [a ration|a ration each] lighter."
    - "{heroes} [dines|dine] on the move: [one ration|one ration each]."
    - "[One ration quiets the stomach|A ration apiece quiets the stomachs] of {heroes}."
    - "{heroes} [gets|get] through [a ration|a ration each] by thinking of stew."
    - "An onion and a cold dumpling make [a ration|a ration each] for {heroes}."
  meal.missed:
    - "There is no food for {heroes}."
    - "{heroes} [goes|go] hungry."
  light.last:
    - "{who} lights the last torch. That is one hour."
    - "The last torch catches. After this hour, the dark."
  light.out:
    - "The torch dies, and there is no other. You are in the dark."
    - "{who} is left holding a warm stick. You have no light."
  light.restored:
    - "{who} gets a torch going, and the walls come back."
    - "A fresh torch catches. You can see again."
  loss.rations:
    - "Rattled, {who} sets the food sack down in something foul. That is {items} lost."
    - "{who} was meant to be minding the food, and has not been. Rats have had {items}."
    - "{who} jumps at nothing and lets go of the food sack, over a crack. You lose {items}."
  loss.torches:
    - "{who}, thinking of other things, stands the torch bundle in a puddle. That ruins {items}."
    - "{who} starts at a shadow, and {items} [rolls|roll] down a crack for good."
    - "{who} was too weary to check a strap. You are short of {items}."
  loss.spent: ["That costs you {items}."]
  loss.item:
    - "{who} has mislaid {items}. A search here might turn [it|them] up."
    - "There is a hole in {who}'s pack: {items}, gone. It is worth searching here."
  loss.nothing:
    - "{who} checks the pack in a panic, but had nothing there to lose."
    - "Bad luck goes through {who}'s pack and leaves empty-handed."
  camp.made:
    - "You pick the driest corner and make camp."
    - "{who} kicks the stones aside, and you bed down."
    - "You make camp, and keep your boots on."
    - "You draw straws for the dry corner, and {who} suspects the straws."
    - "Packs become pillows, with the hard things at the bottom."
    - "{who} strings spoons across the way in, and you turn in."
    - "You lie down back to back, for the warmth."
    - "{who} declares it night, and nobody can prove otherwise."
    - "The blankets come out, smelling of every camp before this one."
    - "You unbuckle, rub your shoulders and settle on the stone."
  camp.rested:
    - "You wake stiff but rested. Spells return, and wounds mend by 1 hp."
    - "Eight hours pass. You rise with your spells back and 1 hp mended."
    - "You dream of rain, and wake with spells restored and 1 hp healed."
    - "Nothing ate you in the night. Spells are back, and you mend 1 hp."
    - "The floor has printed itself on your cheek. You regain your spells and 1 hp."
    - "Someone's snoring ends the night. Spells are fresh, and 1 hp has knit."
    - "You get up, joint by joint: 1 hp better, with spells ready."
    - "Whatever the hour, you call it morning. Your spells are renewed, and 1 hp made good."
    - "Scabs have formed and tempers cooled. You have 1 hp back, and your spells too."
    - "A rinse of cold water, and you are fit to go: spells in, 1 hp up."
  evening.watch: ["{heroes} [sits|sit] up with the dark.", "The watch falls to {heroes}.", "{heroes} [keeps|keep] the door, and [hears|hear] every drip."]
  evening.talk: ["{heroes} [says|say] at last what the matter is, and it is smaller said.", "{heroes} [talks|talk] it out, and the markers lift."]
  evening.mend: ["{heroes} [sees|see] to [some|their] wounds.", "Needle and thread for {heroes}.", "{heroes} [binds|bind] up what hurts."]
  evening.study: ["{heroes} [pores|pore] over the map.", "{heroes} [redraws|redraw] the day's turnings."]
  pace.evening: ["{who} makes a plan for the evenings."]
  pace.policy: ["{who} passes the word on what to do at doors."]
  camp.spoiled:
    - "So much for sleep. The camp has done you no good."
    - "The night is spoiled, and nothing is regained."

  strain.hours:
    - "The hours are wearing on {heroes}."
    - "{heroes} would give a lot to see the sky."
    - "{heroes} cannot remember what a breeze is like."
    - "Nothing is the matter with {heroes}, except that it has all gone on so long."
    - "{heroes} [has|have] stopped joining in the talk."
    - "The walls seem closer to {heroes} than they did."
  strain.darkness: ["The dark works on {heroes}.", "{heroes} [gropes|grope] along, hearing things."]
  strain.hunger: ["Hunger gnaws at {heroes}."]
  strain.horror: ["The sight of it turns every stomach.", "That will take some forgetting.", "That will be back in your dreams."]
  strain.fall: ["That fall shakes whoever saw it.", "It could have been any of you."]
  strain.fear:
    - "{heroes} has a horror of {fear}."
    - "It had to be {fear}. {heroes} has gone grey."
    - "{heroes} never could abide {fear}."
    - "{heroes} would face anything sooner than {fear}."
    - "On the subject of {fear}, {heroes} makes a small, high noise."
    - "{heroes} had been hoping for a day without {fear}."
    - "{heroes} knows what {fear} will do to tonight's dreams."
  strain.alone: ["It is very quiet without the others."]
  strain.hunted: ["Being hunted is hard on the nerves.", "Everyone keeps looking back."]
  strain.shaken: ["{heroes} [is|are] shaken."]
  strain.spent: ["{heroes} [is|are] at the limit, and must roll for stress."]
  strain.lifted: ["The knot between {who}'s shoulders comes undone."]
  eased.breather:
    - "You sit with your backs to the wall and do nothing at all. It helps."
    - "Boots come off for a while. Nobody talks above a murmur."
    - "{who} passes the water round, and you listen to the level forget you."
    - "You keep still until your own hearts are the loudest thing here."
  eased.fire: ["{who} heaps up good torches and lights the lot. For a few minutes it is like a kitchen."]
  scene.talked: ["{who} sits {target} down and talks about home, low and steady, until {target} starts correcting the details."]
  scene.deaf: ["{who} says all the right things. {target} hears none of them."]
  scene.held: ["{who} pins {target} to the floor until the shouting stops."]
  scene.loose: ["{target} twists out of {who}'s grip, howling."]
  scene.dosed: ["{who} tips the flask. {target} coughs, swears and is back."]
  scene.steadier: ["{target} has seen the bottom now, and will be harder to break."]

  stress.hunger: ["{who} can think of nothing but food."]
  stress.horror: ["{who} has seen one thing too many."]
  stress.fear: ["It is more than {who} can stand."]
  stress.alone: ["The silence has got into {who}."]
  stress.hunted: ["{who} hears boots everywhere now."]
  stress.hours:
    - "The hours underground tell on {who}."
    - "{who} has lost track of whether it is day."
    - "All that rock overhead weighs on {who}."
    - "The dripping is getting to {who}."
    - "{who} has been alert for too long."
    - "The cold has worked into {who}'s joints."
    - "{who}'s attention starts to fray."
    - "It has been a long time since {who} saw sky."
    - "{who} has begun counting steps, and cannot stop."
    - "Every mouthful of air tastes second-hand to {who}."
  stress.darkness:
    - "The dark presses up against {who}."
    - "{who} blinks, and it makes no difference."
    - "Without light, {who} hears far too much."
  stress.fall:
    - "{who} sees a friend go down."
    - "The sound of that fall stays with {who}."
    - "{who} looks round at the wrong moment."
  stress.strayed:
    - "{who} takes a wrong turn, and is ten long breaths finding the torchlight again."
    - "{who} follows the wrong echo, and comes back at a run."
  stress.lost:
    - "{who} takes a turning that looked right."
    - "{who} stops to tie a lace, and loses the way."
    - "{who} follows an echo, and is lost."
  marker.fear:
    - "{who} gains a fear marker, and keeps looking back."
    - "A fear marker for {who}, whose hands will not keep still."
    - "{who} goes very quiet and takes a fear marker."
  marker.anger:
    - "{who} kicks the wall and gains an anger marker."
    - "An anger marker for {who}, who is fine, thank you."
    - "Teeth grinding, {who} takes an anger marker."
  marker.disorientation:
    - "{who} mislays north, and gains a disorientation marker."
    - "The walls all look alike. {who} takes a disorientation marker."
    - "A disorientation marker for {who}, who has the map upside down."
  marker.exhaustion:
    - "{who} gains an exhaustion marker, and slows."
    - "An exhaustion marker for {who}, whose feet are dragging."
    - "The pack feels heavier. {who} takes an exhaustion marker."
  marker-lifted.fear: ["{who}'s hands steady. A fear marker lifts."]
  marker-lifted.anger: ["{who} unclenches. An anger marker lifts."]
  marker-lifted.disorientation: ["{who} finds north again. A disorientation marker lifts."]
  marker-lifted.exhaustion: ["{who} stands straighter. An exhaustion marker lifts."]
  breaking.fear:
    - "One fear marker too many: {who} breaks, and wants only to run."
    - "That is all the fear that anyone can hold, and {who} panics."
  breaking.anger:
    - "One anger marker too many: {who} snaps, and no longer cares who gets hit."
    - "That is all the anger that anyone can hold, and {who} flies into a blind rage."
  breaking.disorientation:
    - "One disorientation marker too many: {who} is bewildered, and might do anything."
    - "That is all the disorientation that anyone can hold, and {who} loses the thread entirely."
  outburst.freezes:
    - "{who} has nowhere to run, and freezes."
    - "{who} stands rooted with fright."
  outburst.babbles:
    - "{who} explains something to the wall."
    - "{who} babbles about the price of eggs."
  outburst.wanders:
    - "{who} wanders off, frowning."
    - "{who} drifts away to look at something."
  outburst.flees:
    - "{who} bolts."
    - "{who} scrambles away in terror."
  outburst.calms:
    - "{who} takes a long breath, and is back."
    - "The fit passes, and {who} would rather not discuss it."

  delay.hungry:
    - "It is a delay: an hour goes by, with nothing to eat and plenty of time to be found."
  delay.fed:
    - "The delay costs an hour and a ration, and gives trouble two chances to find you."
    - "An hour goes by, and a ration with it. That is a long time to stand in one place."
  backtrack:
    - "You cast about for another way, which gives trouble two chances to find you."
    - "{who} gives it up, and you hunt for a way round. That is two encounter rolls."
  precaution.watch: ["You take it in turns, with one always facing the dark."]
  precaution.dark: ["{who} hoods the light, and you go on by feel."]
  precaution.passed-by: ["Something goes by in the blackness, an arm's length off, and never knows."]
  precaution.battered: ["It is quick, and it sounds like the end of the world.", "You go at it with everything heavy that you have."]
  precaution.secured: ["You tidy away what would be noticed, and wedge what would open. This room is safe."]
  apart.calls: ["{heroes} [bellows|bellow] into the dark."]
  apart.answers: ["Thin and far off, {heroes} [answers|answer]. Now each side knows the way."]
  apart.chalks: ["{heroes} [chalks|chalk] arrows on every corner within reach."]
  apart.hides: ["{heroes} [finds|find] a hole and [gets|get] into it."]
  apart.found: ["{heroes} [finds|find] a familiar bootprint."]
  apart.wanders: ["{heroes} [guesses|guess] at the way."]
  apart.scouts: ["{heroes} slips ahead alone, and the rest settle to wait."]
  apart.holds: ["{heroes} sets a shoulder to the door. The rest go on."]
  apart.charges: ["There is a yell from behind: {heroes} [has|have] followed the din, and [charges|charge] in."]
  separation:
    - "{heroes} [is|are] cut off from the rest."
    - "The party is split: {heroes} [is|are] somewhere else, out of earshot."
    - "{heroes} [shouts|shout], and nobody answers. The party is split."
  switch:
    - "Meanwhile, {heroes}."
    - "Over to {heroes}."
    - "Elsewhere, {heroes} [takes|take] stock."
    - "Now for {heroes}."
  reunion.met:
    - "The shape in the dark turns out to be {heroes}. You join up again."
    - "Weapons come up, then down: it is {heroes}. You go on together."
  reunion.found:
    - "{heroes} [finds|find] the way back at last, and [claims|claim] never to have been lost."
    - "Familiar swearing draws nearer. {heroes} [is|are] back."
