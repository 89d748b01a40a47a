/** Text from a player or a file, with anything that a terminal would obey replaced by a mark. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "?");
