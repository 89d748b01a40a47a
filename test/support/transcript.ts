const NUMBERS = /\b(\d[\d,]*|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b/g;
const DESCRIBING = ["villain", "room", "revisit-check", "town"];
/** The fields of an event that its prose can quote. */
const QUOTED = ["name", "fate", "featureNames", "place"];

/** A sentence with its names and numbers taken out, so that changing them does not make it new. */
function skeleton(sentence, names) {
  return names
    .reduce((text, name) => text.replaceAll(name.toLowerCase(), "_"), sentence.toLowerCase())
    .replace(NUMBERS, "#");
}

/** Counts the sentences that describe rooms and Haven, and gives those that had been said before. */
export function repeatsIn(narration, { heroes, campaign }) {
  const people = [...Object.values(heroes), ...campaign.graves.map(({ hero }) => hero)].map(({ name }) => name);
  const said = new Set();
  const repeats = [];
  let sentences = 0;
  for (const event of narration.filter(({ type, text }) => text && DESCRIBING.includes(type))) {
    const names = [...QUOTED.flatMap((field) => event[field] ?? []), event.memory?.of, ...people].filter(Boolean);
    for (const sentence of event.text.split(/(?<=[.!?]"?) (?=["A-Z\d])/)) {
      const bare = skeleton(sentence, names);
      // A place's bare name is a heading.
      if (bare === "_.") continue;
      sentences += 1;
      if (said.has(bare)) repeats.push(`${event.variant ?? event.type}: ${bare}`);
      said.add(bare);
    }
  }
  return { sentences, repeats };
}

const BLEMISHES = {
  placeholder: /[{}[\]|]|\b(undefined|null|NaN)\b/,
  article:
    /\b[Aa] (?!uni|use|usu|one\b|once|ewe|eu)[aeiou]|\b[Aa]n (?!h(our|onest|eir|onour))([b-df-hj-np-tv-z]|uni)|\b([Tt]he|[Aa]n?) (the|an?) /,
  plural: /(?<![\d,.+-]|[Dd]epth )\b1 (?!is\b|has\b|less\b|as\b|was\b|drops\b|falls\b)[a-z]+[^s\W]s\b/,
  spacing: / {2}| [.,;:!?](?:\s|$)|[,;:]\.|(?<!\.)\.\.(?!\.)/,
};

/** Unfilled slots, wrong articles and the like, each with the words around it. */
export function blemishesIn(narration) {
  // Puzzles set out tiles in brackets and notes by their letters.
  const prose = narration.filter(({ type }) => type !== "puzzle" && type !== "answer");
  return prose.flatMap(({ text }) =>
    Object.entries(BLEMISHES).flatMap(([name, pattern]) => {
      const found = pattern.exec(text);
      return found ? [`${name}: ${text.slice(Math.max(0, found.index - 20), found.index + 30)}`] : [];
    }),
  );
}
