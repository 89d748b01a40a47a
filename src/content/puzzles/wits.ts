import { type Dice, pickFrom, shuffled } from "../../dice/stream.ts";
import { drawAnswer, numbersFrom, someOf } from "./draw.ts";
import type { Puzzle } from "./puzzle.ts";

const KEYS = ["iron", "brass", "bone", "jet", "tin", "gold", "glass", "lead"];
const ORDINALS = ["first", "second", "third"];
const PLACES = numbersFrom(0, 5);

/** A head says that the key is, or is not, one of those it names. */
interface Claim {
  named: number[];
  denies: boolean;
}

const holds = ({ named, denies }: Claim, key: number): boolean => named.includes(key) !== denies;

const NAMINGS = PLACES.flatMap((key) => [[key], ...PLACES.slice(key + 1).map((other) => [key, other])]);
const CLAIMS: Claim[] = NAMINGS.flatMap((named) => [false, true].map((denies) => ({ named, denies })));

const claimsAfter = (claim: Claim): Claim[] =>
  CLAIMS.slice(CLAIMS.indexOf(claim)).filter(({ named }) => named !== claim.named);

/** Listing the sound trios, instead of rolling until one turns up, ends whatever the dice do. */
function triosFor(right: number, honest: number): Claim[][] {
  return CLAIMS.flatMap((first) =>
    claimsAfter(first).flatMap((second) => claimsAfter(second).map((third) => [first, second, third])),
  ).filter((trio) =>
    PLACES.every((key) => (trio.filter((claim) => holds(claim, key)).length === honest) === (key === right)),
  );
}

function spoken({ named, denies }: Claim, keys: string[]): string {
  const [one, other] = named.map((key) => keys[key]);
  if (other === undefined) return denies ? `It is not ${one}` : `It is ${one}`;
  return denies ? `It is neither ${one} nor ${other}` : `It is ${one} or ${other}`;
}

export function witsPuzzle(dice: Dice): Puzzle {
  const keys = someOf(dice, KEYS, PLACES.length);
  const { right, correct } = drawAnswer(dice, keys);
  const oneLiar = dice.pick(2) === 0;
  const claims = shuffled(dice, pickFrom(dice, triosFor(correct, oneLiar ? 2 : 1)));
  const odd = ORDINALS[claims.findIndex((claim) => holds(claim, correct) !== oneLiar)];
  const habit = oneLiar ? "lies" : "tells the truth";
  return {
    question:
      `One of five keys fits: ${keys.join(", ")}. Three stone heads speak in turn, and exactly one of them ${habit}. ` +
      `${claims.map((claim) => `"${spoken(claim, keys)}."`).join(" ")} Which key do you try?`,
    answers: keys.map((key) => `The ${key} key`),
    correct,
    explanation: `Only with the ${right} key is there just one head that ${habit}: the ${odd}.`,
  };
}
