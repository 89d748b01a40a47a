# What the DM says across the table: recaps, endings and the rules.
prose:
  recap.seeking:
    - "Your errand: {quest}. With {rooms} explored, you are in {place}."
    - "Where were we? {quest}. You stand in {place}, {rooms} in and still looking."
  recap.near:
    - "Your errand: {quest}. You are in {place}, and the door to the prize is on your map."
    - "Where were we? {quest}. After {rooms} you know which door it is behind. You are in {place}."
  recap.carrying:
    - "Your errand: {quest}. You have the prize, and must get it from {place} to the way out."
    - "Where were we? In {place}, with the prize in hand. It only has to leave by the entrance."
  recap.dead: ["{heroes} [is|are] dead."]
  recap.hurt: ["{heroes} [is|are] badly hurt."]
  recap.fight: ["It is round {round} of a fight with {foes}."]
  recap.encounter: ["You are facing {foes}, and no blow has been struck yet."]
  recap.split: ["The party is split."]
  recap.over: ["This expedition is over. Haven has told the story several ways since."]

  end.lost:
    - "Nobody comes back up. In Haven they leave a lamp at the entrance for nine nights, and then they need the lamp."
    - "Haven waits a week, then lets your lodgings. The notice goes back up, with the reward slightly raised."
  end.retired:
    - "You climb out with the errand undone and your skin on. Haven is polite about it, which is worse."
    - "You call it a day, and find that outside it is one. The prize can stay where it is; it has had the practice."

  hint.room: ["The clue beside each exit is always true, but it can miss things. Listening may tell you more."]
  hint.encounter:
    - "Not every meeting must be a fight. Talk, bribes, bait and stealth get one try each; fail, and they strike first."
  hint.marker:
    - "A second fear, anger or disorientation marker breaks a hero; exhaustion only slows. A night's rest clears them all."
  hint.fall:
    [
      "A fallen hero loses 1 hp a round until bound or healed, and dies at -10. If nobody is left standing, all are lost.",
    ]
  hint.separation:
    - "You play each group in turn, an area at a time. They rejoin when they meet, or after a few turns apart."
  hint.revisit-check:
    - "A room you come back to may have new monsters in it: 1 in 10 within a day, and 2 in 6 after that."
  hint.trap-found:
    - "Disarming a trap earns XP and edging past is quick, but either can spring it. Setting it off is safe, slow and loud."
  hint.goal-near: ["The prize is guarded, so heal and prepare first. You win by bringing it out through the entrance."]
