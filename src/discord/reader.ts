import type { Reader } from '../views/view.js';
import type { Request } from './command.js';

export async function readerFor({ services, actor, t }: Request): Promise<Reader> {
  return { t, ...(await services.preferences.of(actor.userId)) };
}
