/**
 * Every reason for turning a request down, with the facts that its message needs. A module that
 * refuses adds its reasons by declaration merging; the text catalogue must then word each one.
 */
// biome-ignore lint/suspicious/noEmptyInterface: filled in by the modules that refuse
export interface RefusalReasons {}

export type RefusalCause = {
  [Reason in keyof RefusalReasons]: { readonly reason: Reason } & RefusalReasons[Reason];
}[keyof RefusalReasons];

/** A request that cannot be met through no fault of the program. The user is told why. */
export class Refusal extends Error {
  constructor(override readonly cause: RefusalCause) {
    super(JSON.stringify(cause));
    this.name = 'Refusal';
  }
}
