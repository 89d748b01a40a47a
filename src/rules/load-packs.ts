// A pack is checked against the traits that the rules define, so it is loaded from here.
import "./behaviours.ts";

export { compile } from "../content/compiled.ts";
export { checkPacks, loadPacks, packJsonSchema, refuseFaults } from "../content/load.ts";
export { unknownIn } from "./effects/plain-labels.ts";
