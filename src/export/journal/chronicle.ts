export interface Passage {
  heading?: string;
  text: string;
  /** Written by the player. */
  own: boolean;
}

/** A game's story, ready to be set out in any format. All of its text is plain. */
export interface Chronicle {
  title: string;
  summary: string[];
  parts: { title: string; passages: Passage[] }[];
  maps: { title: string; lines: string[] }[];
}
