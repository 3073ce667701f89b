import { Refusal } from '../../src/platform/refusal.js';

/** The cause for which `attempt` is refused. Anything else fails the test. */
export function causeOf(attempt) {
  let result: unknown;
  try {
    result = attempt();
  } catch (error) {
    if (error instanceof Refusal) return error.cause;
    throw error;
  }
  throw new Error(`Expected a refusal, but got ${JSON.stringify(result)}`);
}
