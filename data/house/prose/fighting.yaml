# Meeting monsters, dealing with them and trading blows.
prose:
  encounter.lair:
    - "{foes} [lives|live] here, and [wants|want] no visitors."
    - "You have walked in on {foes}."
    - "The smell of the place is explained by {foes}."
    - "{foes} [looks|look] up from a meal."
    - "This is home to {foes}, and you have not wiped your feet."
    - "{foes} [was|were] here first, and [intends|intend] to be here last."
    - "What you took for a heap unfolds into {foes}."
    - "A warm patch of floor has just been left by {foes}."
    - "Your arrival is the end of a quiet day for {foes}."
    - "{foes} [rises|rise] to see about the draught you let in."
  encounter.wanderers:
    - "{foes} [comes|come] out of the dark at you."
    - "You have company: {foes}."
    - "A scrape, a shadow, and then {foes}."
    - "{foes} [has|have] caught wind of you."
    - "That noise turns out to be {foes}."
    - "Here [comes|come] {foes}, looking for trouble."
    - "You see {foes} at the very moment that you are seen."
    - "{foes} [blocks|block] the way, and [means|mean] to."
  chief-escapes:
    - "The one you came for is gone, and will take care not to be found here again. The quest has failed."
  encounter.chief:
    - "The one that the rest keep glancing at is {chief}."
    - "{chief} is at their head, and has seen you."
    - "Nobody needs to point out {chief}."
    - "At the back, in no hurry, is {chief}."
  encounter.lone-chief:
    - "So this is {chief}."
    - "It can only be {chief}."
  encounter.guards:
    - "Between you and your goal [waits|wait] {foes}."
    - "Your goal is guarded, of course, by {foes}."
    - "{foes} [has|have] charge of what you came for, and will not be talked round."
    - "The last few yards belong to {foes}."
    - "{foes} [has|have] been expecting someone like you."
    - "So near, and now {foes}."
    - "Nobody in Haven mentioned that the errand ends in {foes}."
    - "To finish what you came for, you must get through {foes}."
    - "{foes} [has|have] worn a path in front of your goal."
    - "Others have got this far, and met {foes}."
  encounter.again:
    - "{theFoes} [is|are] still here, and no friendlier."
    - "You face {foes} once more."
    - "{theFoes} [has|have] not forgotten you."
  encounter.calm:
    - "{foes} [is|are] here, and [lets|let] you be."
    - "{foes} [shifts|shift] a little to make room for you."
    - "You get no trouble from {foes} in the corner."
    - "{foes} [gives|give] you one look, and [finds|find] it enough."
    - "You are of no interest to {foes}, which stings a little."
    - "{foes} [keeps|keep] to one side, and you keep to the other."
    - "{foes} [is|are] too comfortable to start anything."
    - "A sort of nod passes between you and {foes}."
    - "{foes} [has|have] troubles enough without adding you."
    - "You hold your breath, but {foes} only [scratches|scratch]."
  encounter.passing:
    - "{foes} [goes|go] by on other business."
    - "{foes} [pauses|pause], [thinks|think] better of it, and [moves|move] on."
    - "You flatten against the wall and let {foes} pass."
  parley.talk-passed:
    - "{who} talks {theFoes} round, and even gets a tip about traps ahead."
    - "{theFoes} [hears|hear] {who} out. You have a truce, and a warning about the next trap."
    - "{who} admires the decor. Mollified, {theFoes} [tells|tell] you what traps to watch for."
  parley.talk-failed:
    - "{who} picks the wrong word, and {theFoes} [attacks|attack]."
    - "{theFoes} [lets|let] {who} get as far as 'Friends'."
    - "It goes well until {who} smiles. {theFoes} [charges|charge]."
  parley.bribe-passed:
    - "{who} pays up. {theFoes} [bites|bite] a coin and [lets|let] you be."
    - "Gold changes hands, and {theFoes} never saw you."
  parley.bribe-failed:
    - "{theFoes} would rather have the whole purse, and [attacks|attack]."
    - "{who} names a sum. {theFoes} [takes|take] it as an insult."
  parley.feed-passed:
    - "{who} throws a ration, and {theFoes} [follows|follow] it into the dark."
    - "A ration is less trouble than you are. {theFoes} [makes|make] off with it."
  parley.feed-failed:
    - "{theFoes} [ignores|ignore] the bait and [goes|go] for the hand."
    - "{who} offers a ration. {theFoes} [prefers|prefer] something fresher."
  parley.sneak-passed:
    - "{who} finds the deep shadow, and you give {theFoes} the slip."
    - "{theFoes} [loses|lose] track of you, and you creep by."
    - "{who} flicks a pebble one way. You go the other, past {theFoes}."
  parley.sneak-failed:
    - "A buckle clinks, and {theFoes} [is|are] on you."
    - "{who} treads on the only twig in the dungeon. {theFoes} [attacks|attack]."
  parley.hide-passed:
    - "You press into a recess until {theFoes} [has|have] gone."
    - "{who} finds cover just in time. {theFoes} [casts|cast] about, then [leaves|leave]."
  parley.hide-failed:
    - "{theFoes} [makes|make] straight for your hiding place."
    - "It would be good cover for someone smaller. {theFoes} [attacks|attack]."

  blow.party.wound:
    - "{who} hits {target} for {amount}."
    - "{who} catches {target} for {amount}."
    - "{who} lands one on {target} for {amount}."
    - "{target} takes {amount} from {who}."
    - "{who} strikes {target} for {amount}."
    - "{who} deals {target} {amount}."
    - "{who} gets in at {target} for {amount}."
    - "{who} rocks {target} for {amount}."
    - "{who} makes {target} pay {amount}."
    - "{who} wrongfoots {target} for {amount}."
  blow.party.kill:
    - "{who} kills {target}."
    - "{who} finishes {target}."
    - "{who} puts an end to {target}."
    - "{who} strikes {target} dead."
    - "{target} dies at {who}'s feet."
    - "{who} does for {target}."
    - "{who}'s blow ends {target}."
    - "{target} folds up before {who}."
    - "{who} need not hit {target} again."
    - "One from {who}, and {target} lies still."
  blow.torch.wound:
    - "{who} thrusts a torch at {target} for {amount}."
    - "{who} burns {target} with a torch for {amount}."
  blow.torch.kill:
    - "{who} puts a torch to {target}, and that ends it."
  blow.monsters.wound:
    - "{who} hits {target} for {amount}."
    - "{who} catches {target} for {amount}."
    - "{target} takes {amount} from {who}."
    - "{who} gets at {target} for {amount}."
    - "{who} hurts {target} for {amount}."
    - "{who} marks {target} for {amount}."
    - "{target} loses {amount} to {who}."
    - "{who} winds {target} for {amount}."
    - "{who} gets through to {target} for {amount}."
    - "{who} jars {target}'s teeth for {amount}."
  blow.monsters.fall:
    - "{who} fells {target} with {amount}."
    - "{who} hits for {amount}. {target} falls."
    - "{target} takes {amount} and falls to {who}."
    - "{who} downs {target} with {amount}."
    - "{who} deals {amount}, and {target} drops."
    - "{who} lays {target} out with {amount}."
  blow.shot.wound:
    - "{who} shoots {target} for {amount}."
    - "{who}'s shot hits {target} for {amount}."
    - "{who} wings {target} for {amount}."
    - "{who} picks out {target} for {amount}."
    - "{who} lets fly: {amount} to {target}."
  blow.shot.kill:
    - "{who} shoots {target} dead."
    - "{who} picks off {target}."
    - "{who}'s shot kills {target}."
    - "{who} takes aim and ends {target}."
  blow.shot.fall:
    - "{who} shoots {target} down for {amount}."
    - "{who}'s shot fells {target} with {amount}."
    - "Shot for {amount} by {who}, {target} falls."
  blow.parting.wound:
    - "{who} clips {target} in parting for {amount}."
    - "Turning away, {target} takes {amount} from {who}."
    - "{who} hits {target} from behind for {amount}."
  blow.parting.kill:
    - "{who} kills {target} as it turns."
    - "{who}'s parting blow ends {target}."
  blow.parting.fall:
    - "{who} fells {target} from behind with {amount}."
    - "{target} turns, takes {amount} and falls."
  blow.friend.wound:
    - "{who} turns on {target} for {amount}!"
    - "{who} hits {target}, a friend, for {amount}!"
  blow.friend.fall:
    - "{who} turns and fells {target} with {amount}!"
    - "{target} takes {amount} from {who}, and falls!"
  blow.great.wound: ["{who} brings the great blow down on {target} for {amount}.", "{target} takes all of {who}'s weight, and {amount} with it."]
  blow.great.fall: ["{who} brings the great blow down for {amount}, and {target} with it."]
  miss.parting: ["{who}'s parting blow misses {target}.", "{target} turns away, and {who}'s parting blow goes wide."]
  blow.touch:
    - "{who} catches {target}."
    - "{who} connects with {target}."
    - "{who} gets through to {target}."
  hurt.wound:
    - "{target} takes {amount}."
    - "{target} is hurt for {amount}."
    - "{target} is {amount} hp the worse."
    - "{target} loses {amount} hp."
  hurt.kill:
    - "{target} takes {amount} and dies."
    - "That kills {target}."
    - "{target} does not survive it."
  hurt.fall:
    - "{target} takes {amount} and falls."
    - "{target} loses {amount} hp and goes down."
    - "Hurt for {amount}, {target} collapses."
  miss.party:
    - "{who} [misses|miss]."
    - "{who} [goes|go] wide."
    - "{who} [finds|find] only air."
    - "No luck for {who}."
    - "{who} [is|are] off the mark."
    - "{who} [fails|fail] to connect."
    - "{who} [comes|come] close."
    - "{who} [mistimes|mistime] it."
    - "{who} [chips|chip] the stonework."
    - "Bad footing spoils it for {who}."
  miss.monsters:
    - "{who} [misses|miss]."
    - "{who} [goes|go] wide."
    - "{who} [hits|hit] nothing."
    - "{who} [falls|fall] short."
    - "{who} just [misses|miss]."
    - "{who} [tries|try], and [fails|fail]."
    - "{who} cannot get through."
    - "{who} [stirs|stir] up a breeze."
    - "{who} [is|are] a beat too slow."
    - "{who} [snags|snag] only a hem."

  action.draws:
    - "{who} spends the round getting the {weapon} in hand."
    - "{who} loses the round to readying the {weapon}."
  action.blocked:
    - "{who} cannot get through to that square."
  action.binds:
    - "{who} binds {target}'s wounds. The bleeding stops."
    - "{who} knots a rag tight, and {target} stops bleeding."
  action.disrupted:
    - "{who} is jolted out of the spell, but keeps it."
    - "The blow breaks {who}'s casting. The spell is not spent."
  action.escapes:
    - "{who} wrenches free."
    - "{who} tears loose."
  action.struggles:
    - "{who} struggles, and stays caught."
    - "{who} cannot get free."
  use.pours:
    - "{who} tips {items} down {target}'s throat."
  use.drinks:
    - "{target} downs {items}."
    - "{target} swallows {items}."
  use.applies:
    - "{target} gets the good of {items}."
    - "Out [comes|come] {items} for {target}."
    - "{target} is daubed with {items}, and smells of goose."
    - "You spend {items} and a strip of shirt on {target}."
    - "{target} holds still, more or less, for {items}."
  use.throws:
    - "{who} hurls {items} at {target}."
    - "{who} lights {items} and lobs it at {target}."
  turning.passed:
    - "{who} holds up the holy sign, and {theFoes} [turns|turn] to flee."
    - "{who} orders {theFoes} back to the grave, and is obeyed."
  turning.failed:
    - "{who} holds up the holy sign. {theFoes} [is|are] not impressed."
    - "{who}'s prayer falters, and {theFoes} [comes|come] on."
  unharmed.resisted:
    - "{who} is not caught."
    - "{who} is spared."
    - "{who} comes through it."
  escaped.resisted:
    - "{who} resists, and is not {name}."
    - "{who} shakes it off, and is not {name}."
  escaped.immune:
    - "{who} is immune, and so is not {name}."
  unharmed.immune:
    - "It has no effect on {who}."
    - "{who} is immune."
  heal.healed:
    - "{who} regains {amount} hp."
    - "{who} is {amount} hp the better."
    - "{who} mends by {amount} hp."
  heal.woken:
    - "{who} regains {amount} hp and sits up."
    - "{who} comes round, {amount} hp to the good."
  heal.blocked: ["{who}'s wounds will not close until the disease is cured."]
  heal.cured: ["The fever leaves {who}. Wounds can heal again."]
  bleed:
    - "{who} bleeds, down to {hp} hp."
    - "{who} is at {hp} hp and sinking."
    - "{who} slips to {hp} hp."
  death.party:
    - "{who} is dead."
    - "{who} stops breathing."
    - "{who} dies, a long way from daylight."
  morale.holds:
    - "{theFoes} [wavers|waver], but [fights|fight] on."
    - "{theFoes} [considers|consider] leaving, and [stays|stay]."
    - "{theFoes} [holds|hold] firm."
  morale.breaks:
    - "{theFoes} [has|have] had enough."
    - "The fight goes out of {theFoes}."
    - "{theFoes} [loses|lose] heart."
  flight:
    - "{who} gets away."
    - "{who} flees."
    - "{who} is gone."
    - "{who} makes off."
  retreat.orderly:
    - "You back off the way you came."
    - "{who} remembers an appointment elsewhere, and you withdraw."
  retreat.fled:
    - "You turn and run."
    - "Dignity can wait. You run."
  fight-end.won:
    - "The fight is over."
    - "Nothing else comes at you."
    - "Your ears go on ringing for a little."
    - "It goes quiet, apart from your breathing."
    - "That seems to be that."
    - "You win, and check that everything is still attached."
    - "The echoes take a moment longer to stop."
    - "The floor is yours, such as it is."
    - "You find that your hands need telling to let go."
    - "Somebody spits, and the sweat begins to cool."
  fight-end.fled:
    - "You are out of their reach."
    - "You are clear of the fight."
    - "The noise drops away behind you."
  fight-end.lost:
    - "The fight is lost."
    - "Nobody is left standing."
  xp:
    - "{each} XP each."
    - "That is worth {each} XP each."
    - "Mark down {each} XP apiece."
    - "You earn {each} XP a head."
    - "The lesson comes to {each} XP each."
    - "{each} XP apiece, and cheap at the price."
    - "Everyone is {each} XP the wiser."
    - "Shared out, it makes {each} XP."
    - "The DM allows you {each} XP each."
    - "{each} XP a head, for the memoirs."
  xp.alone:
    - "That is worth {each} XP."
    - "Mark down {each} XP."
    - "{each} XP, and nobody to share it with."
    - "The lesson comes to {each} XP."
    - "The DM allows you {each} XP."
  group-lost:
    - "No help comes for {heroes}."
    - "{heroes} [lies|lie] where nobody will think to look."
  action.hides: ["{who} steps back, and the shadows close over.", "{who} was here a moment ago."]
  action.spotted: ["{who} tries to melt away, and is watched doing it."]
  action.backstabs: ["{who} rises up behind {target}.", "{target} never hears {who} coming."]
  action.snipes:
    - "{who} has all the time in the world to aim at {target}."
    - "{who} picks a spot on {target}."
    - "{who} breathes out, and draws a bead on {target}."
  action.scouts:
    - "{who} saw this coming, and the first round is yours."
    - "{who} has been ahead to look, so the first round is yours."
    - "Thanks to a raised hand from {who}, the first round is yours."
    - "{who} whistled a warning in good time. The first round is yours."
    - "[company] {who} has already picked out where everyone should stand. The first round is yours."
    - "None of this is news to {who}, and the first round is yours."
  action.grapples: ["{who} gets a lock on {target}, and pins it."]
  action.shoves: ["{who} puts a shoulder into {target}."]
  action.outwrestled: ["{who} gets a grip on {target}, and is shaken off."]
  blow.turncoat.wound: ["{who} rounds on {target} for {amount}.", "{who} settles an old score with {target} for {amount}."]
  blow.turncoat.kill: ["{who} cuts down {target}, its own comrade."]
