# Magic items, mounts, and magic that works on a place.
prose:
  use.reads:
    - "{who} reads {items} aloud, and the ink runs off the page."
    - "{who} unrolls {items} and takes it at a gallop."
  use.invokes:
    - "{who} tries {items} and hopes."
    - "{who} wakes {items}."
  gear.cursed: ["Cursed! {who} is stuck with {items}, and no tugging will shift it."]
  gear.spent: ["That was the last of the magic in {items}."]
  gear.bolts:
    - "{items} tears the rein from {who}'s hand and bolts."
    - "{items} wants no part of this, and leaves {who} at a gallop."
  gear.stands: ["{items} trembles beside {who}, and stands."]
  gear.shies-fire: ["{items} sees the flames and leaves. {who} is some time fetching it back.", "{items} rears at the fire, and {who} has to go after it."]
  gear.shies-stink: ["{items} smells something foul and will not come in. {who} is some time persuading it.", "{items} gets one breath of this place and backs out, with {who} on the rein."]
  gear.caught:
    - "{who} coaxes {items} back out of the dark."
    - "It takes {who} five minutes and an apology to catch {items}."
  gear.strays: ["There is no time to catch {items}. It stays behind."]
  working.daylight: ["Broad day breaks out of the stones, and every shadow runs for it."]
  working.food: ["There is bread in {who}'s hands, still warm: a ration for everyone."]
  working.curse-lifted: ["The cursed thing falls from {who} in grey flakes."]
  reveal.traps: ["A sullen red line is drawn round every trap, here and just beyond."]
  reveal.unseen: ["An outline glitters in the empty air. Now you can see it."]
  reveal.bare: ["Nothing here is hiding."]
  listen.scried: ["{who} looks straight through the way {direction}, and sees {kinds}."]
  listen.scried-empty: ["{who} looks straight through the way {direction}. Nothing alive is there."]
  parley.befriend-passed: ["{theFoes} studies {who} for a long moment, then lowers its head. You have a friend."]
  parley.befriend-failed: ["{theFoes} looks at {who} with regret, and is elsewhere."]
