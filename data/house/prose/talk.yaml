# Talking to what lives below: threats, bargains, surrenders and old acquaintances.
prose:
  parley.threaten-passed:
    - "{who} describes what happens next, and {theFoes} [does|do] not stay for it."
    - "[company] You take one step forward, all together. {theFoes} [takes|take] a great many back."
    - "{theFoes} [looks|look] at the stains on your gear and [remembers|remember] an appointment."
    - "{who} starts counting, and {theFoes} [is|are] gone by two."
    - "{who} asks {theFoes} about next of kin, and is left addressing an empty floor."
    - "You bang steel on stone and roar until {theFoes} [bolts|bolt]."
  parley.threaten-failed:
    - "{who}'s voice cracks on the worst part of the threat, and {theFoes} [enjoys|enjoy] that."
    - "{theFoes} [has|have] been threatened by experts, and [is|are] not impressed."
    - "You promise {theFoes} a terrible end, and are invited to demonstrate."
    - "{who} glares. {theFoes} [glares|glare] back, with more practice."
    - "{theFoes} [counts|count] you, and [likes|like] the answer."
  parley.argue-passed:
    - "{who} points out what funerals cost, and {target} goes thoughtful."
    - "You praise the good sense of {target}, who can hardly deny."
    - "{who} lets a silence run, and it is {target} who gives ground."
    - "You hint that the neighbours would have agreed by now, and {target} is stung into reason."
    - "{who} gets a laugh out of {target}, and slips a clause in under it."
    - "You put it so that {target} can call it a victory, and get a nod."
    - "{who} asks what {target} really wants. Nobody has asked before."
    - "{target} searches your argument for the catch, and comes up empty."
  parley.argue-failed:
    - "{who} gets a title wrong, and {target} stiffens."
    - "You appeal to the better nature of {target}, and there is nobody in."
    - "{target} brings up what the last party promised."
    - "{who} tries a proverb, which to {target} means something about mothers."
    - "You make your best point while {target} is looking at something else."
    - "{who} contradicts what you said a minute ago, and {target} notices."
    - "{target} asks who invited you down here, and you have no good answer."
    - "You explain it again, slower and louder, and {target} likes it less."
  parley.gift-passed:
    - "You set down a little gold, for no reason, and {target} finds you easier to listen to."
    - "{who} calls the gold a mark of respect. {target} weighs the respect and approves."
    - "The purse chinks as it lands, and {target} thaws by several degrees."
  talk.opens:
    - "{theFoes} [speaks|speak] your tongue, with the corners knocked off, and will hear you."
    - "'Well?' [says|say] {theFoes}, and it seems that you are having a conversation."
    - "{theFoes} [answers|answer] in words that you know, most of them rude, and [waits|wait] for more."
    - "{who} tries a greeting, and {theFoes} [corrects|correct] the grammar."
    - "{theFoes} [is|are] willing to talk, from over there."
    - "It turns out that {theFoes} can talk, and [has|have] been short of company."
    - "{theFoes} [has|have] your language from somebody, and you do not ask what became of the teacher."
    - "You show open hands, and {theFoes} [asks|ask] your business quite civilly."
  talk.yields:
    - "{theFoes} [throws|throw] down everything sharp and [asks|ask] for quarter."
    - "There is a clatter on the stones: {theFoes} [has|have] had enough."
    - "{theFoes} [kneels|kneel], explaining that it was all a misunderstanding."
    - "A rag that was once white is waved by {theFoes}."
    - "{theFoes} [is|are] not paid enough for this, and [surrenders|surrender]."
    - "{theFoes} [gives|give] up, with eyes screwed shut."
    - "Backing into a wall, {theFoes} [discovers|discover] a love of peace."
    - "{theFoes} [sits|sit] down, disarmed, and [leaves|leave] the rest to you."
  talk.directions:
    - "{theFoes} [scratches|scratch] the way in the dust for you."
    - "{theFoes} [gives|give] you the route, mostly by smells."
    - "You get directions from {theFoes}, who would not start from here."
    - "{theFoes} [points|point] the way, pleased that it leads elsewhere."
    - "{who} has {theFoes} say the turnings twice, and they come out the same."
    - "After some trouble over left and right, {theFoes} [sets|set] you on your road."
    - "{theFoes} [tells|tell] you how to get there, with landmarks where people died."
    - "{theFoes} [knows|know] the way well, from avoiding it."
  talk.bought:
    - "{theFoes} [takes|take] {price} gp and [hands|hand] over the goods, slightly chewed."
    - "You pay {theFoes} {price} gp and do not enquire after the last owner."
    - "For {price} gp, {theFoes} [digs|dig] your purchase out of the bedding."
    - "Your {price} gp goes on the floor, halfway, and {theFoes} [slides|slide] the wares across."
    - "{theFoes} [gets|get] {price} gp out of you, in a style that Gannet would admire."
    - "You buy from {theFoes} for {price} gp, and there is no talk of refunds."
  talk.sold:
    - "{theFoes} [pays|pay] {price} gp, in the coin of several dead kings."
    - "You sell to {theFoes} for {price} gp, and wipe the money."
    - "{theFoes} [fishes|fish] {price} gp out of an old boot and [calls|call] it a deal."
    - "{theFoes} [is|are] so taken with your goods that {price} gp appears at once."
    - "Counting out your {price} gp takes {theFoes} several tries."
  talk.tells:
    - "{theFoes} [checks|check] the shadows, then [whispers|whisper] about the master below."
    - "Without once using a name, {theFoes} [tells|tell] you something of who rules down there."
    - "You have to lean close to hear what {theFoes} [knows|know] of the master."
    - "{theFoes} [mutters|mutter] a secret of the one beneath, and [spits|spit] for luck."
  talk.clams-up:
    - "You ask about the master, and {theFoes} [looks|look] at the floor as if it might be listening."
    - "{theFoes} would rather be killed by you than overheard by what is below."
    - "There was one who talked, [says|say] {theFoes}, and that is all you get."
    - "{theFoes} [has|have] never heard of any master, and [is|are] trembling for other reasons."
  talk.spared:
    - "You stand aside, and {theFoes} [edges|edge] past, waiting for the trick."
    - "{who} jerks a thumb at the way out. {theFoes} [needs|need] no second hint."
    - "You let {theFoes} go, on a promise that nobody expects to last."
    - "{theFoes} [limps|limp] off, puzzling over what mercy is for."
    - "You send {theFoes} away with some advice about other careers."
    - "Given leave to live, {theFoes} [bows|bow] all the way out."
    - "You put up your weapons, and {theFoes} [looks|look] back once before the dark closes."
    - "There has been enough of it for one day, and you tell {theFoes} to go home."
  talk.robbed:
    - "You relieve {theFoes} of {price} gp and point to the exit."
    - "A good shaking gets {price} gp out of {theFoes}, who then [leaves|leave] at speed."
    - "{theFoes} [goes|go] off {price} gp poorer, muttering about the class of people you get now."
    - "You fine {theFoes} {price} gp, that being what there is, and clear the court."
    - "{who} holds out a hand until {theFoes} [has|have] put {price} gp in it and gone."
    - "You turn {theFoes} out and keep the {price} gp, feeling only a little like bandits."
  talk.parts:
    - "You and {theFoes} part, walking backwards."
    - "{theFoes} [wishes|wish] you a quick death, which seems to be meant kindly."
    - "The talk runs dry, and {theFoes} [finds|find] something else to look at."
    - "You take leave of {theFoes} with everybody's blood where it started."
    - "{theFoes} will deny having met you, and [expects|expect] the same courtesy."
    - "{who} nods, and gets something like a nod from {theFoes}."
    - "You leave {theFoes} with a story that nobody at home will believe."
    - "You do not suggest doing this again, and nor [does|do] {theFoes}."
  talk.ransomed:
    - "You yield. {theFoes} [takes|take] every coin and trinket, and [lets|let] you keep your skins."
    - "{theFoes} [accepts|accept] your surrender, then your purses, then whatever shines, and [waves|wave] you off."
    - "You stand with raised hands while {theFoes} [picks|pick] out the valuables. Then you may go."
    - "Your lives cost all the wealth you carry, and {theFoes} [jeers|jeer] you out of sight."
  acquaintance.friend:
    - "It is {name} the {kind}, who remembers you kindly and is embarrassed about it."
    - "{name} the {kind} knows you at once, and shows a lot of teeth in what proves to be a smile."
    - "'You again,' says {name} the {kind}, and makes it sound like a welcome."
    - "The {kind} is {name}, who did well out of your last meeting and hopes you are keeping well."
    - "{name} the {kind} has been telling everyone that you are not so bad."
    - "You know that ear: {name} the {kind}, alive thanks to you and aware of it."
    - "{name} the {kind} starts a war cry, sees who it is, and turns it into a cough."
    - "Here is {name} the {kind}, who has come to think of you as lucky."
  acquaintance.grudge:
    - "{name} the {kind} ran from you once, and has thought of little else."
    - "You last saw {name} the {kind} from behind. The front is much angrier."
    - "'Remember me?' says {name} the {kind}, who has clearly rehearsed."
    - "{name} the {kind} is back, with the scar you left and plans for repayment."
    - "They have been laughing at {name} the {kind} for running, and you are to be the cure."
    - "The {kind} is {name}, who has been following your bootprints and sharpening something."
    - "{name} the {kind} has sworn not to flee a second time."
    - "[company] Your faces are scratched on a slate round the neck of {name} the {kind}, ready for crossing out."
  acquaintance.made:
    - "The {kind} stops at the edge of the light to say a name: {name}. You expect to need it."
    - "A far voice calls for {name}, and the {kind} gives you a look that says 'later'."
    - "'{name},' says the {kind}, thumping its chest. It sounds like an appointment."
    - "The {kind} drops a spoon with {name} scratched on it, and is the sort to come back for a spoon."
    - "You have not seen the last of the {kind}, whose name, shouted from a safe distance, is {name}."
    - "[company] The departing {kind} is called {name}, and is taking care to learn your faces."
    - "Off goes one {kind}, muttering 'poor {name}' with real feeling. The dungeon is too small not to meet again."
    - "You gather that one {kind} answers to {name}, and will know you again."
  monster.names:
    - Grub
    - Snag
    - Skab
    - Murg
    - Drool
    - Gnash
    - Blort
    - Krug
    - Nark
    - Ugrit
    - Zog
    - Scrag
    - Thrug
    - Wort
    - Gristle
    - Bogrot
    - Snik
    - Durg
    - Hrak
    - Mung
    - Yark
    - Glob
    - Retch
    - Skulg
    - Vug
    - Crud
    - Fesk
    - Grot
    - Plug
    - Oggle
