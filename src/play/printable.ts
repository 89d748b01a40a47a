export { printable } from "../store/printable.ts";
