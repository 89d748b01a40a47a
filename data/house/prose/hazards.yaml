# Traps, pools and puzzles.
prose:
  trap-found.pit:
    - "{who} notices that the floor ahead sags: a {trap}."
    - "Dust is draining through a crack in the flags. {who} has found a {trap}."
    - "One slab sounds like a drum. {who} stops at the edge of a {trap}."
  trap-found.oil:
    - "{who} smells lamp oil and looks up: a {trap}."
    - "Scorch marks, a nozzle and a flint. {who} points out a {trap}."
  trap-found.arrow:
    - "{who} spots a neat hole at chest height: an {trap}."
    - "One wall is badly chipped. Opposite it, {who} finds an {trap}."
  trap-found.spear:
    - "{who} sees a steel point waiting in a slot: a {trap}."
    - "A wire crosses the way at shin height. {who} traces it to a {trap}."
  trap-found.gas:
    - "{who} catches a sweetish whiff from a row of vents: a {trap}."
    - "Dead moths lie under a small brass pipe. {who} knows a {trap} on sight."
  trap-found.cave-in:
    - "{who} sees that one peg is holding up the roof: a {trap}."
    - "Grit patters on {who}, who looks up at a {trap}."
  trap-sprung.pit:
    - "The floor drops open: a {trap}!"
    - "A slab tips under {who}. It is the lid of a {trap}."
  trap-sprung.oil:
    - "A flint snaps, and burning oil sprays from above!"
    - "{who} hears a gurgle. Then it rains burning oil."
  trap-sprung.arrow:
    - "A click, and an arrow leaps from the wall at {who}!"
    - "Something twangs in the masonry. An arrow flies at {who}."
  trap-sprung.spear:
    - "A spear shoots out of the wall at {who}!"
    - "{who} snags a wire, and a spear comes to see about it."
  trap-sprung.gas:
    - "Vents hiss on every side: a {trap}!"
    - "Glass crunches under {who}, and a {trap} empties itself into the air."
  trap-sprung.cave-in:
    - "A peg pops loose, and the ceiling comes down!"
    - "{who} nudges a prop. Several tons of roof take the hint."
  trap-handled.disarmed:
    - "{who} wedges the works, and the {trap} is safe."
    - "A few careful minutes, and {who} has disarmed the {trap}."
    - "{who} draws out one small pin. So much for the {trap}."
  trap-handled.fumbled:
    - "{who} nearly has it. Nearly."
    - "{who} pulls the wrong pin."
    - "Something slips under {who}'s fingers."
  trap-handled.avoided:
    - "You edge past the {trap}, breathing in."
    - "{who} wobbles, recovers, and is past the {trap}."
  trap-handled.slipped:
    - "{who} puts one foot wrong."
    - "Halfway past, {who} sneezes."
  trap-handled.tripped:
    - "You lob stones until the {trap} goes off, harmlessly and at some volume."
    - "{who} springs the {trap} from well back. The din carries."
  trap-handled.left:
    - "You back away from the {trap}."
    - "The {trap} can wait. It is good at that."
  trap.falls:
    - "{who} goes in."
    - "{who} grabs at air and drops."
    - "Down goes {who}."
  trap.dig-out:
    - "Digging a way through takes an hour."
    - "You spend an hour shifting rubble."
  check.passed:
    - "{who} reacts in time."
    - "{who} gets away with it."
    - "{who} manages, just."
  check.failed:
    - "{who} does not manage it."
    - "It is beyond {who} today."

  pool.empty:
    - "It is water. {who} is now wet."
    - "The pool tastes of cold stone, and does nothing at all."
  pool.treasure:
    - "{who} treads on something, and gropes for it: treasure."
    - "Under the silt, {who} finds what someone hoped to come back for."
  pool.acid:
    - "{who}'s boots begin to smoke. Acid!"
    - "It tingles, then it stings. {who} leaves the acid at speed."
  pool.healing:
    - "The water is warm, and cuts close at its touch."
    - "It tastes of pennies, and it heals."
  pool.pit:
    - "The pool is an inch deep, and the lid of a spiked pit."
    - "The bottom swings away. There are spikes under it."

