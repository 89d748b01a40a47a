import { UNPRINTABLE } from "../store/names.ts";

const EVERY_UNPRINTABLE = new RegExp(UNPRINTABLE, "gu");

/** Text from a player or a file, with anything that a terminal would obey replaced by a mark. */
export const printable = (text: string): string => text.replace(EVERY_UNPRINTABLE, "?");
