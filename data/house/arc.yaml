# The campaign, depth by depth, and the three things that Restad would rather nobody knew.
chapters:
  - id: under-haven
    depth: 1
    name: "Under Haven"
    omen: "Things have been going missing in Haven, and all of them downwards. The old people say that it happened once before, and then ask who wants tea."
    arrival: "Roots hang through the roof, and somewhere overhead a cart goes by. The draught comes from below, slow and regular."
  - id: old-workings
    depth: 2
    name: "The Old Workings"
    theme: basic
    omen: "The town well ran dry in a night, and the bucket came up with a coin in it. The face on the coin is nobody's king. Reeve Oddy has had the winch greased, and is looking at you."
    arrival: "The bucket grounds among old pit props. Every track in the dust goes down loaded and comes back light."
  - id: sunken-keep
    depth: 3
    name: "The Sunken Keep"
    theme: castle
    omen: "Every door in Haven has had a demand for three hundred years' rent. It is signed Restad, who was lord here until the night his keep sank with him in it. The ink is fresh, and Parson Wick does not think it is ink."
    arrival: "You are lowered past battlements. The keep of Restad stands upright in the dark, and somebody has swept the step."
  - id: buried-tower
    depth: 4
    name: "The Buried Tower"
    theme: tower
    omen: "Haven's mirrors have begun to run a little late. The Patriarch says that Restad was only a sick man until he sent for the wizard Ulmery, who cured him of dying. Her tower went down with the keep, and being heavier with books, went further."
    arrival: "The rope lets you down beside a weathercock. It swings round, in no wind, and points at your throat."
  - id: red-temple
    depth: 5
    name: "The Red Temple"
    theme: temple
    omen: "Eleven pews were empty on Sunday, and scarves are being worn in warm weather. At night a hymn to Restad comes up the well. The worst of it is that you know some of the voices."
    arrival: "Red lamps burn above a row of pegs. The coats on them were all made in Haven."
  - id: crypt-palace
    depth: 6
    name: "The Crypt Palace"
    theme: castle
    omen: "The sun rose an hour late today, and no cock would vouch for it. A black-edged card has come up in the bucket: Lord Restad is awake, and will be At Home. It has your names on it, correctly spelt."
    arrival: "A carpet has been laid to the foot of the well. Down a long avenue of tombs, the candles light themselves one by one."
  - id: open-deeps
    depth: 7
    name: "The Open Deeps"
    omen: "Restad is ash, but the depths stay open below him, and the ropemaker has taken on a boy. Snow will not lie round the well now. Far down, something hot is sleeping, and the bucket comes up warm."
    arrival: "Nobody from Haven cut these stones, or ever heard of those who did. The floor is as warm as a hen's egg."
  - id: dragons-bed
    depth: 10
    name: "The Dragon's Bed"
    omen: "The well has started to smoke, and Widow Tarn is proving loaves on the rim. Last night the snoring stopped. The Patriarch has looked it up, and is afraid that it is a red dragon."
    arrival: "The last yard of rope is singed. Gold has run down the walls here and set like candle wax."

secrets:
  - id: sun-mirror
    name: "The sun mirror"
    item: sun-mirror
    answers: shadow
    text: "Restad has outgrown the common sun, but not the noon of the last day he lived. It was caught in his shaving mirror, which has lain face down in Haven ever since. Uncover it at him, and he will burn."
  - id: cradle-name
    name: "The cradle name"
    item: cradle-name
    answers: end
    text: "When Restad sold his death he signed with every name he had, but forgot one. His mother called him Button. Say it to his face, and whatever is left of that child will bring him to his knees."
  - id: grave-earth
    name: "The grave earth"
    item: grave-earth
    answers: coffin
    text: "A grave was dug for Restad under the churchyard yew, and he never lay in it. It is still expecting him. Throw a handful of that earth on him, and he will feel every one of his years."
