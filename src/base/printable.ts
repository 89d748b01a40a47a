/** Control and direction-changing characters would act on a terminal instead of showing in it. */
export const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/u;

const EVERY_UNPRINTABLE = new RegExp(UNPRINTABLE, "gu");

/** Text from a player or a file, with anything that a terminal would obey replaced by a mark. */
export const printable = (text: string): string => text.replace(EVERY_UNPRINTABLE, "?");
