export const ASK_BACKGROUND = "\x1b]11;?\x1b\\";

/** Some terminals say what their background is in `COLORFGBG`, as a place in the palette. */
export function isLightByEnvironment(): boolean | undefined {
  const background = process.env.COLORFGBG?.split(";").at(-1) ?? "";
  return /^\d+$/.test(background) ? Number(background) === 7 || Number(background) >= 9 : undefined;
}

/** Reads the answer to `ASK_BACKGROUND`, such as `rgb:ffff/ffff/dddd`. */
export function isLightByReport(report: string): boolean {
  const [red = 0, green = 0, blue = 0] = report
    .replace(/^rgba?:/, "")
    .split("/")
    .map((hex) => Number.parseInt(hex, 16) / (16 ** hex.length - 1));
  return 0.3 * red + 0.59 * green + 0.11 * blue > 0.5;
}
