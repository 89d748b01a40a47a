# The alarm, patrols, factions, and what is found in rooms come back to.
prose:
  alarm.noise: ["The noise carries.", "That will have been heard.", "The echo goes a long way."]
  alarm.bodies: ["Someone will miss them.", "The bodies will be found.", "That leaves a mess that cannot be taken for anything else.", "This will be noticed.", "Somebody will be along to count heads.", "There is no hiding what happened here.", "The smell will carry.", "A roll call is going to come up short.", "Word of this will get about.", "You have left your signature."]
  alarm.escape: ["Word of you is getting about.", "They will tell the others."]
  alarm.battering: ["Everything on the level knows that you are here."]
  alarm.theft: ["A shout goes up."]
  alarm.wary: ["Far off, someone beats on a pipe, and someone answers. The level is wary.", "A whistle sounds, and is passed on. The level is wary."]
  alarm.alert: ["Drums now, and the sound of things being dragged across doors. The level is alert."]
  alarm.calmer: ["The distant knocking dies away. The level is settling.", "They seem to have lost some interest in you."]
  alarm.roused: ["A horn sounds, and others take it up. The level is roused, and there is hammering along the way that you came."]
  alarm.guards: ["The alarm has got here before you, and the guard has been strengthened."]
  alarm.barred: ["This was open when you came through. Now it is barred from the far side.", "Beams have been wedged across the way since you passed. They know how you came in."]

  patrol.heard:
    - "Boots, in step, and doors being tried one by one. A patrol is about {minutes} minutes off."
    - "{who} holds up a hand. A patrol is working this way, some {minutes} minutes behind."
    - "Lantern light swings across a far wall. You have {minutes} minutes before the patrol is here."
  patrol.hidden: ["{who} finds everyone a shadow. The patrol looks in, grumbles, and goes to report nothing.", "The patrol passes close enough to smell. Nobody breathes, and it goes on."]
  patrol.seen: ["It would have worked, but for one boot sticking out.", "{who}'s hiding place turns out to be where they keep the lamp oil."]
  patrol.waylaid: ["You take your places on either side of the way in, and wait."]
  patrol.held: ["Behind you there is a crash, and {who}'s voice, and then feet going the other way. The door has held."]
  patrol.forced: ["{who} comes up at a run. The door has gone, and they are right behind."]
  patrol.gone: ["The patrol's footsteps turn off somewhere, and fade."]
  encounter.patrol: ["The patrol is here: {foes}, and looking for you.", "{foes} [comes|come] in, hunting. This is the patrol."]
  encounter.ambush: ["They knew that you would come back this way: {foes}.", "{foes} [has|have] been waiting here since the horn blew."]
  encounter.kin: ["{foes} [turns|turn] from the wreck of the lair, and [knows|know] at once who did it."]
  encounter.scavengers: ["{foes} [looks|look] up from the meal."]

  faction.met: ["The {folk} of this level answer to {chief}.", "These {folk} wear the mark of {chief}."]
  faction.quarrel:
    - "They have not spoken to {rivals} since the business of the well."
    - "They say that {rivals} moved a boundary stone."
    - "There was a wedding with {rivals}, and there has been war ever since."
    - "They and {rivals} each hold half of the same stolen drum."
    - "They blame {rivals} for the smell, and it is mutual."
    - "They dispute a toll with {rivals}, on a bridge that fell down years ago."
    - "They lent {rivals} a ladder once, and it came back shorter."
    - "They worship the same dripping tap as {rivals}, but from the other side."
    - "They lost a champion to {rivals} in an eating contest, and suspect foul play."
    - "They hold that {rivals} have been mining their ceiling."
    - "They were left out of a song that {rivals} made."
    - "They and {rivals} have each crowned an heir to the same dead king."
  faction.quarrel-again:
    - "They tell their quarrel with {rivals} quite differently."
    - "To hear them, it was {rivals} who started it."
    - "They spit at any mention of {rivals}."
    - "They keep a list of what {rivals} have done, and it has run onto a second wall."
  faction.wants-food:
    - "They are thin, and if you can get them talking, rations would win them over."
    - "They have eaten their belts, and would be friends for rations."
    - "Their mushroom beds have failed. A gift of rations would be remembered."
  faction.wants-light:
    - "They are out of tallow, and would do much for torches."
    - "Their last lamp is dying, and torches would buy their goodwill."
    - "Something gets at their young in the dark. They want torches."
  faction.wants-gold:
    - "{chief} is in debt, and wants gold."
    - "{chief} has a dowry to find, and would be a friend for gold."
    - "{chief} has promised everyone wages, and needs gold."
  faction.wants-blood:
    - "{chief} would be a friend to anyone who killed some of them, and came to say so."
    - "{chief} wants some of them dead, and to be told about it slowly."
  faction.helped: ["That changes things. {chief}'s {folk} will leave you be, and one of them draws you a map in the dust."]
  faction.incited: ["{who} mentions what {rivals} have been saying about {chief}. The {folk} go for their weapons, and not on your account."]
  faction.unmoved: ["{who} lays it on too thick. The {folk} exchange a look, and one slips off with the news."]
  faction.robbed: ["{who} admires the ceiling, and leaves with {chief}'s savings. The {folk} will not take long to work it out."]
  faction.caught: ["{chief} finds {who}'s hand in the strongbox, and keeps hold of it."]
  faction.foe: ["The {folk} called you friends. They will not again."]
  faction.leaderless: ["{chief} is dead, and every one of the {folk} will know it within the hour."]
  faction.thinned: ["One of the guards is missing: off fighting the {folk}, thanks to you."]

  aftermath.safe: ["Something has been at the {place}, and your wedges kept it out. They will not do it twice."]
  aftermath.barrier:
    - "What you put across the way into the {place} is in splinters, and whatever did it is still blundering about."
    - "Your barricade in the {place} has been taken apart, by something that is still here."
    - "You step over pieces of your own handiwork into the {place}, and are not alone."
  aftermath.kin:
    - "There is wailing in the {place}. The kin of those you drove out have come home."
    - "Relations have come to the {place}, and are asking who did it."
    - "The {place} has mourners in it, and they have brought weapons."
    - "Someone has come home to the {place}, and is counting what is missing."
  aftermath.scavengers:
    - "The bodies that you left in the {place} have drawn company."
    - "Something has found the dead in the {place}."
    - "The dead in the {place} are not lying as you left them, and there is a sound of chewing."
    - "Word has got round that there is meat in the {place}."
    - "You smell the {place} before you reach it. So has everything else."
    - "Drag marks lead from the bodies in the {place} to whatever is dining on them."
    - "The flies got to the {place} first, and larger things followed the flies."
  aftermath.trap:
    - "Someone has tidied the {place}, and oiled something. The trap that you sprang here has been seen to."
    - "Fresh tool marks in the {place} say that its trap is back in service."
    - "Whoever keeps the {place} has been round with a winding key."
    - "The wreck of the trap is gone from the {place}, which is too neat by half."
    - "There is a smell of new grease in the {place}. Its trap has been set again."
    - "Somebody takes pride in the {place}, and has put its trap to rights."
    - "The trap in the {place} is cocked again, with a bit of string to remember it by."
  safe.tested: ["In the night something tries the door, hard, and gives up. The wedges will not stand that again."]

  hint.alarm: ["Noise, bodies and foes who get away raise the alarm. At {alarm.wary} it brings patrols, and more guards. Quiet lowers it."]
  hint.alarm.roused: ["The way you came will be barred and watched. A hatch with a homeward draught is shorter, but unknown."]
  hint.patrol: ["You can hide from a patrol, ambush it, block its way or hurry on."]
  screen.hint.patrol: ["Press {wait} to hide from the patrol or ambush it. Or block its way, or hurry on."]
  hint.faction: ["Talk to a faction to help it or set it on its rivals. Either stops its patrols."]
