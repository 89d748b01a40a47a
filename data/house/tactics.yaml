# What shoves, trips and hazards do to a creature, and the rulings and prose that go with a fight's tactics.
conditions:
  - {id: house/prone, name: prone, attack: -4, ac: 4, about: "On the floor: -4 to hit, and 4 easier to hit."}
  - {id: house/reeling, name: reeling, about: Loses the next action.}

rulings:
  intents: Each foe shows what it means to do, and does it unless that has become impossible. Leaving a foe's reach draws a parting blow, except from one who has only just come up.
  wind-ups: "A great blow ({foes.great-blow signed} to hit, double damage), a breath, a spell or a run for help comes last in the round. Falling back dodges it. A shove, a trip, a taunt or a thrown thing breaks it, and any wound breaks a spell."
  roles: "Brutes shove and wind up great blows. Skirmishers slip away to shoot. A pack gains 1 to hit for each fellow at the same hero, up to {foes.pack}. Lurkers drop on the rear. A leader gives the rest {foes.led signed} to hit, and they never check morale while it is up. Cowards run for help."
  ground: "Cover is {ground.cover signed} against shots, high ground {ground.height signed}, and water {ground.water signed}. Whoever is driven into a hole takes {ground.drop}, into a fire {ground.flame}, and into a set trap its own harm. Each also loses an action. A burning square hurts every round."
  shoving: "A shove is a Strength check and a trip a Dexterity check, harder by half the foe's hit dice and by {check.large} for a large one, and easier on oil. A shove into a wall does {ground.wall}, and like one into a hazard costs the foe an action. A trip leaves it prone for {orders.prone} turns. Both come before the side's blows. A foe that has fallen for either is {check.again} harder to catch with it again."
  stances: "Stances begin with the round. A guard takes the blows meant for a friend, at {orders.guard signed} to the foe. Falling back draws no parting blows, and attacks on the hero are at {orders.fall-back signed}. Holding a square wins the first blow at whatever comes up. A taunt is a Charisma check that draws a foe straight at the hero, through any hazard."
  toppling: "Furniture can be tipped onto its own square or the next, on a Strength check: 1d6, or 2d6 if it is heavy, and those there are knocked down. Webs, cloth, paper and plants catch at once for {ground.flame}, and oil for {ground.oil}."
  stunts: "Once a fight, each hero can try an idea of the player's own. It is a check at {check.stunt signed} and half the foe's hit dice, and costs the foe an action, and {orders.stunt} if it uses something in the room."
  areas: An area catches friends as well as foes. A caster keeps a spell that would do nothing, or that would now catch a friend whom the warning did not name.
  neighbours: "After round {neighbours.noise}, hostile monsters next door hear a fight on {neighbours.hear} in 6, and come in {neighbours.rounds} rounds. They find a camp on the same chance, or on {neighbours.camp} in 6 if they have met the party."
  luring: "A Charisma check at {check.lure signed} draws monsters out of their lair to the last place, where the party strikes first and any set trap is waiting. Failure gives them the first blow."
  stand-off: "After {fight.stand-off} rounds without a wound, or {fight.longest} in all, the party can break off with no parting blows and no pursuit."
  formations: The formation says where the party stands as it meets a room's monsters. A standing order says what a hero does until told otherwise. Both are kept from fight to fight.

prose:
  tactic.shove-passed: ["{who} puts a shoulder into {target}.", "{who} runs {target} backwards.", "{who} gets low, and heaves {target} off balance."]
  tactic.shove-failed: ["{who} shoves {target}, and might as well shove the wall.", "{target} leans into {who}'s shove, and stays put."]
  tactic.trip-passed: ["{who} hooks a leg, and {target} hits the floor.", "{target} meets {who}'s boot, and then the flagstones."]
  tactic.trip-failed: ["{target} steps neatly over {who}'s foot.", "{who} goes for the legs, and {target} is not there."]
  tactic.taunt-passed: ["{who} says something unforgivable, and {target} forgets everyone else.", "{who} makes a gesture that needs no translation. {target} sees red."]
  tactic.taunt-failed: ["{who} jeers. {target} has heard worse.", "{target} will get to {who} in due course."]
  tactic.topple-passed: ["{who} heaves, and brings {thing} down on {target}.", "{who} sends {thing} over, with {target} underneath."]
  tactic.topple-failed: ["{who} strains at {thing}, and gets only a wobble."]
  tactic.stunt-passed: ["{who} tries it: \"{thing}\". {target} has no answer to that."]
  tactic.stunt-failed: ["{who} tries it: \"{thing}\". {target} is not fooled."]
  tactic.burns: ["{who} puts the torch to {thing}.", "{who} finds a use for {thing}. The flames go up with a thump."]
  tactic.guards: ["{who} stands over {target}.", "{who} gets in front of {target}."]
  tactic.shields: ["{who} takes what was meant for {target}.", "It is meant for {target}, but {who} is in the way."]
  tactic.falls-back: ["{who} gives ground, guard up.", "{who} backs out of it."]
  tactic.braced: ["{who} is waiting for {target}.", "{target} comes on, and {who} is ready."]
  tactic.broken: ["That spoils whatever {who} had in mind.", "{who} is thrown off, and the moment is gone."]
  tactic.dodged: ["{who} lets fly at a place where nobody is.", "{who} does great harm to the floor."]
  tactic.help: ["{who} is off, shouting for help.", "{who} bolts, and will not come back alone."]
  tactic.idle: ["{who} cannot get at {target}."]
  tactic.kept: ["{who} holds {thing} back: it would now do nothing, or catch a friend."]
  ground.drop: ["{who} goes backwards into {thing}.", "{who} finds {thing} the hard way."]
  ground.flame: ["{who} sits down in {thing}.", "{who} staggers into {thing}, and shrieks."]
  ground.trap: ["{who} blunders into {thing}.", "So that is what {thing} does. {who} demonstrates."]
  ground.water: ["{who} goes into {thing} with a splash."]
  ground.webs: ["{who} flails into {thing}, and sticks."]
  ground.wall: ["{who} has nowhere to go, and is left reeling.", "{who} fetches up hard, and reels."]
  ground.blaze: ["{who} is caught in the flames of {thing}."]
  neighbours.heard: ["The noise has carried. You hear {foes} stirring to the {direction}."]
  neighbours.arrive: ["{foes} [comes|come] in from the {direction}.", "Here [comes|come] {foes}, from the {direction}."]
  neighbours.camp: ["You slept too near {theFoes}. [It comes|They come] in from the {direction}."]
  neighbours.sleepless: ["All night {theFoes} [beats|beat] on the wall to the {direction}. Nobody sleeps."]
  pursuit.outrun: ["{theFoes} [falls|fall] behind, and [gives|give] it up.", "You have the legs of {theFoes}."]
  pursuit.door: ["You slam the door on {theFoes}, and it is enough."]
  pursuit.food: ["{theFoes} [stops|stop] for the food. You do not."]
  pursuit.coin: ["Nothing has followed you. Back there, {theFoes} [is|are] still picking up coins."]
  pursuit.caught: ["{theFoes} [is|are] right behind you.", "You stop for breath, and {theFoes} [does|do] not."]
  pursuit.lured: ["You show {theFoes} your backs, and [it follows|they follow] you onto ground of your own choosing."]
  pursuit.unmoved: ["{theFoes} [is|are] on you before you can draw [it|them] anywhere."]
  retreat.stand-off: ["Neither side can finish it, and both know as much. The fight comes apart."]
  pace.line: ["From now on you go in together, with the front rank ahead."]
  pace.doorway: ["From now on you meet trouble from the doorway."]
  pace.loose: ["From now on you spread out as you go in."]
  pace.close: ["{who} will close in and strike."]
  pace.shoot: ["{who} will shoot for as long as there is room to."]
  pace.hold: ["{who} will stand fast, and let them come."]
  pace.usual: ["{who} will fight as comes naturally."]
  hint.attack: ["Each foe shows what it means to do next. Any hero can be given an order to answer it."]
  screen.hint.attack: ["Each foe shows what it means to do next. To answer it, press a hero's number and give an order."]
