# What the DM says across the table: recaps, endings and the rules.
prose:
  recap.seeking:
    - "Your errand: {quest}. You are in {place}, on depth {depth}, with {rooms} explored."
    - "Where were we? {quest}. You stand in {place} on depth {depth}, {rooms} in and still looking."
  recap.near:
    - "Your errand: {quest}. You are in {place} on depth {depth}, and the door to the goal is on your map."
    - "Where were we? {quest}. After {rooms} you know which door it is behind. You are in {place} on depth {depth}."
  recap.carrying:
    - "Your errand: {quest}. You have the prize, and must get it from {place} on depth {depth} to the way out."
  recap.done: ["Your errand: {quest}. The deed is done, and you must get from {place} on depth {depth} to the way out."]
  recap.failed: ["Your errand was: {quest}. It has failed, and you are in {place} on depth {depth}, with only home to make for."]
  recap.none: ["You are in {place} on depth {depth}, with no errand."]
  recap.idle: ["Depth {depth} is open, and you have yet to choose a quest."]
  recap.booked: ["Your errand, on depth {depth}: {quest}."]
  recap.last-won: ["Last time you saw one through: {quest}."]
  recap.last-failed: ["The last one ended badly: {quest}."]
  recap.last-unfinished: ["You came up last time with the work undone."]
  recap.last-lost: ["The last party did not come back."]
  recap.dead: ["{heroes} [is|are] dead."]
  recap.down: ["{heroes} [is|are] down."]
  recap.hurt: ["{heroes} [is|are] badly hurt."]
  recap.fight: ["It is round {round} of a fight with {foes}."]
  recap.encounter: ["You are facing {foes}, and no blow has been struck yet."]
  recap.near-breaking: ["{heroes} [is|are] one marker from breaking."]
  recap.supplies: ["You have {light} of light and {food}."]
  recap.villain: ["Restad moves again in {days}."]
  recap.shaken: ["{heroes} [is|are] shaken by strain."]
  recap.apart-lost: ["The party is split: {heroes} [is|are] elsewhere."]
  recap.apart-scout: ["{heroes} is scouting ahead."]
  recap.apart-wait: ["{heroes} [is|are] waiting for the scout."]
  recap.apart-hold: ["{heroes} is holding a door behind you."]
  recap.wary: ["The level is wary, at alarm {alarm}."]
  recap.alert: ["The level is alert, at alarm {alarm}."]
  recap.patrol: ["A patrol is {minutes} minutes off."]
  recap.faction-wary: ["Any {folk} that you talk to could be won over with {want}."]
  recap.faction-friend: ["The {folk} are your friends."]
  recap.faction-foe: ["The {folk} are out for you."]
  recap.faction-leaderless: ["You killed the chief of the {folk}."]
  recap.next-lead: ["You were about to follow the trail: {lead}."]
  recap.next-on: ["You were about to press on."]
  recap.next-goal: ["You were about to face its guards."]
  recap.at-door: ["You were deciding how to get through a shut door."]
  recap.at-trap: ["You were deciding what to do about a trap."]
  recap.at-setback: ["You were held up, and choosing between the slow way and the loud."]
  recap.at-breaking: ["One of you has just broken, and somebody must step in."]
  recap.at-talk: ["You were in the middle of a parley."]
  recap.at-puzzle: ["You were puzzling over a question."]
  recap.over: ["This expedition is over. Haven has told the story several ways since."]

  end.lost:
    - "Nobody comes back up. In Haven they leave a lamp at the entrance for nine nights, and then they need the lamp."
    - "Haven waits a week, then lets your lodgings. The notice goes back up, with the reward slightly raised."
  end.retired:
    - "You climb out with the errand undone and your skin on. Haven is polite about it, which is worse."
    - "You call it a day, and find that outside it is one. The prize can stay where it is; it has had the practice."

  end.campaign-won: ["You hang your gear on the wall of the Drowned Bell, where it is admired and, in time, used for coats. Haven sleeps with its windows open."]
  end.campaign-retired: ["You pay your slate and take the valley road. Behind you, somebody is nailing a fresh notice to the well."]
  end.campaign-lost: ["The notice on the well goes soft in the rain, and nobody replaces it. That winter, Haven begins to leave."]
  town.too-dear: ["The Patriarch names {price} gp, looks at your purse, and changes the subject."]

  hint.quest: ["Choose Explore onward, and the DM stops you when something happens."]
  # The screen and plain play have their own words for some. On the screen, a command's name in braces becomes its key.
  screen.hint.quest: ["Press {explore} to explore, and the DM stops you when something happens. The keys are under {help}, and {rules} looks up any rule."]
  screen.hint.camp.rested: ["A night restores spells but only {rest.heals} hp. Beforehand, {spellbook} chooses spells and {campPlans} how each hero spends the evening."]
  screen.hint.town.arrive: ["In Haven, {routine} does the routine. Then spend what is left, choose a quest and go down."]
  plain.hint.quest: ["Choose Explore onward, and the DM stops you when something happens. To look up any rule, type rules and a word."]
  hint.door: ["A shut door allows one try for each method. There is always a way to the goal that needs no key."]
  hint.loot.taken: ["Coin and gems pay for training and arms in Haven. Unknown magic can be tried from the Use menu."]
  hint.camp.rested: ["A night restores spells but only {rest.heals} hp. Different spells can be chosen before you camp."]
  hint.talk.opens: ["Monsters that share your tongue will trade and give directions. Those you spare or pay may turn up again."]
  hint.town.arrive: ["In Haven, doing the rounds sells, rests and restocks. Then spend what is left, choose a quest and go down."]
  hint.town.unfinished: ["The level stays as you left it, but days away let monsters back into the rooms you have cleared."]
  hint.town.wiped: ["Gold banked in Haven, the map and all that you have learned are kept. What the dead carried lies where they fell."]
  hint.secret: ["Each secret that you learn gives you something to use against Restad when you face him."]
  hint.room: ["The clue beside each exit is always true, but it can miss things. An echo is a room, a draught a passage, and stale air a dead end."]
  hint.encounter:
    - "Not every meeting must be a fight. Talk, bribes, bait and stealth get one try each; fail, and they strike first."
  hint.marker:
    - "Most heroes break at {stress.breaks-at} fear, anger or disorientation markers; exhaustion only slows. Brandy lifts one, and a talk at camp all."
  hint.strain: ["At {strain.shaken} strain a hero is shaken and does worse. At {strain.most} they slip, which may cost food, torches or their nerve. A breather eases it."]
  screen.hint.strain: ["At {strain.shaken} strain a hero is shaken and does worse. At {strain.most} they slip, which may cost food, torches or their nerve. Press {wait} for a breather."]
  hint.fall:
    [
      "A fallen hero loses {death.bleeding} hp a round until bound or healed, and dies at {death.at}. If nobody is left standing, all are lost.",
    ]
  hint.separation:
    - "You play each group in turn, an area at a time. Calling out shows each side the way, but is heard by all."
  hint.revisit-check:
    - "A room you come back to may have new monsters in it: {revisit.soon} in 10 within a day. Bodies and robbed lairs draw them, and a room made safe keeps them out."
  hint.trap-found:
    - "Disarming a trap earns XP and edging past is quick, but either can spring it. Setting it off is safe, slow and loud."
  hint.goal-near: ["The goal is guarded, so heal and prepare first. Afterwards you still have to get home."]
  lab.secret-door: ["This row hides a door in one of these walls. A search may find it."]
