import type { Person } from '../driver/person.js';
import type { Action } from '../state/action.js';
import type { State } from '../state/state.js';
import type { Deed, Result } from './protocol.js';
import { suggest } from './suggestions.js';

async function outcomeOf(action: Action): Promise<Result> {
  try {
    await action.ack();
    return { modal: action.outcome.modal };
  } catch {
    return { failure: [action.outcome.failure, ...action.refusals].join('\n') };
  }
}

/** Does what someone asked for on the page, and resolves once the bot has acknowledged it. */
export async function perform(state: State, person: Person, deed: Deed): Promise<Result> {
  if (deed.kind === 'suggest')
    return { suggestions: await suggest(deed.line, person, state.world) };
  if (deed.kind === 'run') return outcomeOf(person.run(deed.line));
  if (deed.kind === 'submit') return outcomeOf(person.submit(deed.modal, deed.values));

  const message = state.messages.get(deed.messageId);
  if (!message) return { mistake: 'That message has been deleted.' };
  // The page may be a revision behind, so its custom_id is sent as it is.
  if (deed.kind === 'press') return outcomeOf(person.forge(message, deed.customId));
  if (deed.kind === 'pick') return outcomeOf(person.pick(message, deed.values, deed.customId));
  person.dismiss(message);
  return {};
}
