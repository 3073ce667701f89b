import { once } from 'node:events';
import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';
import { z } from 'zod';
import { Person } from './driver/person.js';
import { type Ref, worldControls } from './driver/world-controls.js';
import { type ApiOptions, createApi } from './rest/api.js';
import { createState, type StateOptions } from './state/state.js';

export interface PlaygroundOptions extends StateOptions, ApiOptions {
  /** A free one unless given. */
  port?: number;
}

export type Playground = Awaited<ReturnType<typeof startPlayground>>;

/** Starts a stand-in for Discord on 127.0.0.1, and returns the means to drive it. */
export async function startPlayground(options: PlaygroundOptions = {}) {
  // Long-lived connections, or a client would now and then write to one that is just closing.
  const server = createServer({ keepAliveTimeout: 120_000 });
  await once(
    server.listen({ port: options.port ?? 0, host: '127.0.0.1', backlog: 4096 }),
    'listening',
  );
  const url = `http://127.0.0.1:${z.object({ port: z.int() }).parse(server.address()).port}`;
  const state = createState(url, options);
  const api = createApi(state, options);
  const { world, gateway, messages, changes } = state;

  server.on('request', (request, response) => {
    const address = new URL(request.url ?? '/', url);
    void api.serve(request, response, address);
  });
  const sockets = new WebSocketServer({ server, path: '/gateway', maxPayload: 4096 });
  sockets.on('connection', (socket, request) => {
    gateway.accept(socket, new URL(request.url ?? '/', url).searchParams);
  });

  /** Resolves with the first truthy result of `probe`, which runs again after each change. */
  function waitFor<T>(probe: () => T): Promise<NonNullable<T>> {
    return changes.until(probe, () => {
      const refusals = api.refused.slice(-3).map(({ name, error }) => `Refused ${name}: ${error}`);
      return [`Gave up waiting for ${probe}`, ...refusals].join('\n');
    });
  }

  return {
    url,
    /** For discord.js's `rest.api`. */
    apiUrl: `${url}/api`,
    token: state.token,
    applicationId: state.applicationId,
    ...worldControls(state),
    gateway,
    faults: api.faults,
    /** The latest requests, in the order of their answers. */
    requests: api.requests,
    /** The latest requests that broke one of Discord's rules. */
    refused: api.refused,
    pings: messages.pings,
    emojis: () => [...state.emojis.values()],
    commands: (serverId?: string) => state.commands.list(serverId),
    waitFor,

    /** Resolves once commands are registered and every shard is connected. */
    async ready(): Promise<void> {
      await waitFor(
        () =>
          state.commands.registered && new Set(gateway.connectedShards).size >= state.shardCount,
      );
    },

    /** A user in a channel. The channel `dm` is their DM with the bot. */
    as(userRef: Ref, channelRef: Ref = 'general', { locale }: { locale?: string } = {}): Person {
      const user = world.users.get(userRef);
      const channel = world.channels.get(channelRef === 'dm' ? `dm:${user.name}` : channelRef);
      return new Person(state, user, channel, locale);
    },

    /** The message as it is now, or undefined once it is deleted. */
    latest: ({ id }: { id: string }) => messages.get(id),

    async stop(): Promise<void> {
      const closed = new Promise((resolve) => server.close(resolve));
      for (const socket of sockets.clients) socket.terminate();
      server.closeAllConnections();
      await closed;
    },
  };
}
