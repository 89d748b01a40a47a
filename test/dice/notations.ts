import fc from "fast-check";

const pool = fc
  .tuple(
    fc.integer({ min: 2, max: 3 }),
    fc.constantFrom("d2", "D4", "d6"),
    fc.constantFrom("", "", "!"),
    fc.constantFrom("", "", "k2", "kh", "KL1", "dl", "dh1"),
  )
  .map((parts) => parts.join(""));

const term = fc.oneof(pool, fc.nat(9).map(String), fc.constantFrom("d66", "d%", "d8"));
const sign = fc.constantFrom("+", " - ", "−", "+-");
const scale = fc.constantFrom("", "x2", " × -3", "*d4", "/2", " / d3", "/(0-2)");

/** Valid notation in many spellings, small enough that its odds are quick. */
export const smallNotation = fc
  .tuple(fc.constantFrom("", "-"), term, sign, term, scale, sign, term, fc.nat(2))
  .map(([minus, a, first, b, times, second, c, shape]) => {
    if (shape === 0) return `${minus}${a}${first}${b}${times}${second}${c}`;
    return shape === 1 ? `${minus}(${a}${first}${b})${times}${second}${c}` : `${a}${first}(${b}${second}${c})${times}`;
  });
