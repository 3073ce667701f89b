import { z } from 'zod';
import { snowflake } from './components.js';

const ids = z.array(snowflake).max(100).nullish();

export const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: ids,
    roles: ids,
    replied_user: z.boolean().nullish(),
  })
  .refine(
    ({ parse, users, roles }) =>
      !(parse?.includes('users') && users?.length) && !(parse?.includes('roles') && roles?.length),
    'A kind of mention cannot be both parsed and listed',
  );

export type AllowedMentions = z.infer<typeof allowedMentions>;

export const WEBHOOK_MENTIONS: AllowedMentions = { parse: ['users'] };
export const CHANNEL_MENTIONS: AllowedMentions = { parse: ['users', 'roles', 'everyone'] };

export interface Reach {
  mayMentionEveryone: boolean;
  roles: { id: string; mentionable: boolean }[];
}

/** The mentions in `text` that notify someone, as written: `<@1>`, `<@&2>`, `@everyone`. */
export function pingsIn(text: string, allowed: AllowedMentions, reach: Reach): string[] {
  const allows = (kind: 'users' | 'roles', id: string) =>
    allowed.parse?.includes(kind) || allowed[kind]?.includes(id);
  const pings = [...text.matchAll(/<@([!&]?)(\d+)>|@everyone|@here/g)].filter(([, sign, id]) => {
    if (!id) return allowed.parse?.includes('everyone') && reach.mayMentionEveryone;
    if (sign !== '&') return allows('users', id);
    const role = reach.roles.find((each) => each.id === id);
    return role && allows('roles', id) && (role.mentionable || reach.mayMentionEveryone);
  });
  return [...new Set(pings.map(([mention]) => mention))];
}
