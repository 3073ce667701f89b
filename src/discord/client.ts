import {
  Client,
  DiscordAPIError,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  Options,
} from 'discord.js';
import type { Logger } from '../platform/log.js';
import { ConfigurationError, type Settings } from '../platform/settings.js';
import type { Translate } from '../text/translate.js';

/** Interactions are held back until the client is ready, and they have only 3 s. */
const WAIT_FOR_SERVERS_MS = 500;

export function createClient(settings: Settings, token: string, logger: Logger): Client {
  const { apiUrl, shardIds, shardCount } = settings;
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    allowedMentions: { parse: [] },
    waitGuildTimeout: WAIT_FOR_SERVERS_MS,
    ...(apiUrl && { rest: { api: apiUrl } }),
    ...(shardCount
      ? { shardCount, shards: shardIds ?? Array.from({ length: shardCount }, (_, id) => id) }
      : { shards: 'auto' }),
    // Each interaction brings all that is needed, so only the bot's own user and member are kept.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildMessageManager: 0,
      DMMessageManager: 0,
      UserManager: { maxSize: 0, keepOverLimit: (user) => user.id === user.client.user?.id },
      GuildMemberManager: {
        maxSize: 0,
        keepOverLimit: (member) => member.id === member.client.user?.id,
      },
    }),
  });
  client.rest.setToken(token);
  client.on(Events.Error, (err) => logger.error({ err }, 'Discord client error'));
  client.on(Events.ShardError, (err, shard) => logger.warn({ err, shard }, 'Gateway error'));
  client.on(Events.ShardResume, (shard) => logger.info({ shard }, 'Gateway resumed'));
  return client;
}

/** Resolves with the cause when the gateway closes for good: discord.js would stay up, deaf. */
export function fatalClose(client: Client, t: Translate): Promise<ConfigurationError> {
  return new Promise((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) => {
      const cause =
        code === GatewayCloseCodes.AuthenticationFailed
          ? t('startup.badToken')
          : t('startup.fatalClose', { code, name: GatewayCloseCodes[code] });
      resolve(new ConfigurationError(cause));
    });
  });
}

export function isBadToken(error: unknown): boolean {
  return error instanceof DiscordAPIError && error.status === 401;
}
