import anyAscii from "any-ascii";

/** The nearest ASCII, which may be longer or shorter. Its tables are large, so the build sets this module apart. */
export const inAscii = (text: string): string => anyAscii(text);
