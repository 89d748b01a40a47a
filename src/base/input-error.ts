/** A fault in what someone typed or supplied. Its message names the cause and is shown without a stack trace. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}
