import { z } from 'zod';
import { apiError, parseBody } from '../api-error.js';
import { snowflake } from '../rules/components.js';
import { type Emoji, newEmoji } from '../state/emojis.js';
import type { State } from '../state/state.js';
import { bitsOf } from '../world/permissions.js';
import { wireBot } from '../world/wire.js';
import { type Call, type Route, route } from './route.js';

const serversQuery = z.object({
  limit: z.coerce.number().int().min(1).max(200).default(200),
  after: snowflake.default('0'),
});

export function applicationRoutes(state: State): Route[] {
  const { world, commands, emojis } = state;

  const gateway = () => ({
    url: state.gatewayUrl,
    shards: state.shardCount,
    session_start_limit: {
      total: 1000,
      remaining: Math.max(0, 1000 - state.gateway.identifies),
      reset_after: 86_400_000,
      max_concurrency: 16,
    },
  });

  const application = () => ({
    id: state.applicationId,
    name: world.bot.name,
    description: '',
    icon: null,
    flags: 0,
    bot: wireBot(world),
    interactions_endpoint_url: state.endpointUrl ?? null,
    bot_public: true,
    bot_require_code_grant: false,
    integration_types_config: Object.fromEntries(state.installTypes.map((type) => [type, {}])),
  });

  function listServers({ query }: Call) {
    const { limit, after } = parseBody(serversQuery, Object.fromEntries(query));
    return world.servers
      .all()
      .filter(({ hasBot, id }) => hasBot && BigInt(id) > BigInt(after))
      .slice(0, limit)
      .map(({ id, name, botPermissions }) => {
        const permissions = String(bitsOf(botPermissions));
        return { id, name, permissions, icon: null, owner: false, features: [] };
      });
  }

  function scopeOf({ params: { guild_id } }: Call): string | undefined {
    if (guild_id && !world.servers.byId.get(guild_id)?.hasBot) throw apiError(50001);
    return guild_id;
  }

  const wireEmoji = ({ id, name }: Emoji) => ({
    id,
    name,
    user: wireBot(world),
    roles: [],
    require_colons: true,
    managed: false,
    animated: false,
    available: true,
  });

  function createEmoji({ body }: Call) {
    const emoji = newEmoji(body, state.nextId(), emojis);
    emojis.set(emoji.id, emoji);
    return wireEmoji(emoji);
  }

  const app = '/applications/{application_id}';
  const commandRoutes = (noun: string, path: string) => [
    route(`list${noun}`, `GET ${path}`, (call) => commands.list(scopeOf(call))),
    route(`put${noun}`, `PUT ${path}`, (call) => commands.overwrite(call.body, scopeOf(call))),
  ];

  return [
    route('getGateway', 'GET /gateway/bot', gateway),
    route('getApplication', 'GET /applications/@me', application),
    route('getApplication', 'GET /oauth2/applications/@me', application),
    route('getBotUser', 'GET /users/@me', () => wireBot(world)),
    route('listServers', 'GET /users/@me/guilds', listServers),
    ...commandRoutes('Commands', `${app}/commands`),
    ...commandRoutes('ServerCommands', `${app}/guilds/{guild_id}/commands`),
    route('listEmojis', `GET ${app}/emojis`, () => ({
      items: [...emojis.values()].map(wireEmoji),
    })),
    route('createEmoji', `POST ${app}/emojis`, createEmoji),
    route('deleteEmoji', `DELETE ${app}/emojis/{emoji_id}`, ({ params }) => {
      if (!emojis.delete(params.emoji_id)) throw apiError(10014);
    }),
  ];
}
