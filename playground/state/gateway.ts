import { randomUUID } from 'node:crypto';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { shardOf } from '../world/snowflakes.js';
import { wireBot, wireServer } from '../world/wire.js';
import type { World } from '../world/world.js';
import { append } from './bounded.js';

const Op = { Heartbeat: 1, Identify: 2, Resume: 6, InvalidSession: 9, Hello: 10, Ack: 11 };
const GUILDS_INTENT = 1;
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const REPLAYABLE = 1000;
const SERVERS_A_SHARD = 2500;

const frame = z.object({ op: z.int(), d: z.unknown() });
const identify = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});
const resume = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });

interface Session {
  id: string;
  shard: number;
  shardCount: number;
  intents: number;
  sequence: number;
  /** The latest frames, up to `sequence`. */
  sent: string[];
  socket?: WebSocket;
}

interface Surroundings {
  world: World;
  token: string;
  url: string;
  changed(): void;
}

/** Discord's gateway. As there, two sessions of one shard both get its events. */
export class Gateway {
  identifies = 0;
  resumes = 0;
  /** While false, new connections get a 502, as in an outage. */
  reachable = true;
  private readonly sessions = new Map<string, Session>();

  constructor(private readonly around: Surroundings) {}

  /** The shard of each open connection. */
  get connectedShards(): number[] {
    return [...this.sessions.values()].filter((it) => it.socket).map((it) => it.shard);
  }

  /** Cuts connections as a network fault would. Events wait for the resume. */
  drop(shard?: number): void {
    for (const session of this.sessionsOf(shard)) {
      session.socket?.terminate();
      session.socket = undefined;
    }
  }

  /** Ends sessions with a close code, such as 4004 (fatal) or 4009 (identify again). */
  close(code: number, shard?: number): void {
    for (const session of this.sessionsOf(shard)) {
      this.sessions.delete(session.id);
      session.socket?.close(code);
    }
  }

  dispatch(event: string, data: unknown, serverId?: string): void {
    for (const session of this.sessions.values()) {
      if (shardOf(serverId, session.shardCount) !== session.shard) continue;
      if (event === 'INTERACTION_CREATE' || session.intents & GUILDS_INTENT) {
        send(session, event, data);
      }
    }
  }

  accept(socket: WebSocket, query: URLSearchParams): void {
    if (query.get('v') !== '10') {
      socket.close(4012, 'Invalid API version');
      return;
    }
    let sendTimes: number[] = [];
    socket.on('message', (bytes) => {
      const now = performance.now();
      sendTimes = [...sendTimes.filter((time) => now - time < 60_000), now];
      if (sendTimes.length > 120) return socket.close(4008, 'Rate limited');
      try {
        this.receive(socket, frame.parse(JSON.parse(String(bytes))));
      } catch {
        socket.close(4002, 'Decode error');
      }
      this.around.changed();
    });
    socket.on('close', (code) => {
      const session = this.sessionOn(socket);
      if (session) session.socket = undefined;
      if (session && (code === 1000 || code === 1001)) this.sessions.delete(session.id);
      this.around.changed();
    });
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
  }

  private receive(socket: WebSocket, { op, d }: z.infer<typeof frame>): void {
    const opening = op === Op.Identify || op === Op.Resume;
    const identified = this.sessionOn(socket) !== undefined;
    if (op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.Ack }));
    else if (opening && identified) socket.close(4005, 'Already authenticated');
    else if (op === Op.Identify) this.identify(socket, identify.parse(d));
    else if (op === Op.Resume) this.resume(socket, resume.parse(d));
    else if (!identified) socket.close(4003, 'Not authenticated');
  }

  private identify(socket: WebSocket, request: z.infer<typeof identify>): void {
    const { world, token, url } = this.around;
    const { intents } = request;
    const [shard, shardCount] = request.shard;
    const servers = world.servers
      .all()
      .filter((server) => server.hasBot && shardOf(server.id, shardCount) === shard);
    const objections: [boolean, number, string][] = [
      [request.token !== token || ++this.identifies > 1000, 4004, 'Authentication failed'],
      [shard < 0 || shard >= shardCount, 4010, 'Invalid shard'],
      [servers.length > SERVERS_A_SHARD, 4011, 'Sharding required'],
      [intents < 0 || intents >= 2 ** 26, 4013, 'Invalid intent(s)'],
      [(intents & PRIVILEGED_INTENTS) !== 0, 4014, 'Disallowed intent(s)'],
    ];
    const objection = objections.find(([holds]) => holds);
    if (objection) {
      socket.close(objection[1], objection[2]);
      return;
    }

    for (const old of this.sessionsOf(shard)) if (!old.socket) this.sessions.delete(old.id);
    const session = { id: randomUUID(), shard, shardCount, intents, sequence: 0, sent: [], socket };
    this.sessions.set(session.id, session);
    send(session, 'READY', {
      v: 10,
      user: wireBot(world),
      guilds: servers.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: url,
      shard: request.shard,
      application: { id: world.bot.id, flags: 0 },
    });
    for (const server of intents & GUILDS_INTENT ? servers : []) {
      if (server.available) send(session, 'GUILD_CREATE', wireServer(world, server));
    }
  }

  private resume(socket: WebSocket, { token, session_id, seq }: z.infer<typeof resume>): void {
    const session = this.sessions.get(session_id);
    if (token !== this.around.token) {
      socket.close(4004, 'Authentication failed');
    } else if (session && seq > session.sequence) {
      socket.close(4007, 'Invalid seq');
    } else if (!session || session.sequence - seq > session.sent.length) {
      socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));
    } else {
      this.resumes++;
      session.socket = socket;
      const missed = session.sent.slice(session.sent.length - (session.sequence - seq));
      for (const text of missed) socket.send(text);
      send(session, 'RESUMED', {});
    }
  }

  private sessionOn(socket: WebSocket): Session | undefined {
    return this.sessionsOf().find((session) => session.socket === socket);
  }

  private sessionsOf(shard?: number): Session[] {
    return [...this.sessions.values()].filter((it) => shard === undefined || it.shard === shard);
  }
}

function send(session: Session, event: string, data: unknown): void {
  const text = JSON.stringify({ op: 0, t: event, s: ++session.sequence, d: data });
  append(session.sent, text, REPLAYABLE);
  session.socket?.send(text);
}
