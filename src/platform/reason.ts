/** An error in a few words, for a message to the admin. */
export function reasonOf(error: unknown): string {
  // Node tries each address of a host name, and reports them together with no message.
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
