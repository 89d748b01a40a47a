# What quests and the town need besides their prose.
procedures:
  fouled-shrine:
    - do: feature
      id: fouled-shrine
      name: Fouled shrine
      glyph: "_"
      options:
        - id: cleanse
          label: Cleanse the shrine
          effects:
            - {do: time, minutes: 20}
            - {do: test, ability: wis, modifier: 3, fail: [{do: say, key: quest-shrine.shaken}, {do: adjust, marker: fear}]}
            - {do: say, key: quest-shrine.done}

conditions:
  - {id: heartened, name: heartened, good: true, lasts: delve, save: 1, about: "+1 to saves until the party comes home."}

rulings:
  haven: Coin is banked in Haven, and outlives any party. The well's winch reaches the landing of each depth that a quest has opened.
  training: "A hero with the experience (XP) can level up only by {haven.training-days} days of training in Haven, at {price.training} gp times the level reached."
  raising: "The Patriarch raises the dead for {price.raising} gp a level. They lose {haven.raising-toll} Constitution, and their gear lies where they fell."
  quests: Each quest done opens the next depth. One that is failed or given up makes way for another, whose goal lies {rooms.new-goal} rooms further on.
  tongues: "People speak the common tongue. Other thinking monsters do on {monsters.tongue} in 6, and except by OED's rules 1 more for each ancestry in the party besides human."
  threats: A threat is a Charisma check, harder the stronger the monsters are. If it works they leave their lair and its treasure.
  surrender: "Monsters that share a tongue with the party yield on {morale.surrender} in 6 when their morale breaks. Sparing them pays {xp.spared percent} more experience."
  yielding: A party can yield to monsters that share its tongue. It loses its coin and valuables to their hoard, and is let go.
  arguing: "To win a parley, put your case. It is won by {parley.points} points from three arguments and a gift, or by beating the chief to half its hit points. The fight starts after {parley.patience} failed arguments. The chief yields by itself, and killing it fails the quest."
  old-faces: "When wanderers come, on {monsters.old-face} in 6 they are led by a monster that once fled from the party, or was paid or spared by it."
  temperament: A hero's character makes one kind of marker slower to break them, and turns one kind into another.
