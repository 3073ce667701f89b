import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** Stands between a test and its own PostgreSQL database, to play a restart or a hang. */
export async function startRelay(databaseUrl: string) {
  const target = new URL(databaseUrl);
  const sockets = new Set<Socket>();
  let state: 'up' | 'down' | 'hung' = 'up';
  const track = (socket: Socket) => {
    sockets.add(socket);
    return socket.on('error', () => {}).on('close', () => sockets.delete(socket));
  };
  const server = createServer((client) => {
    track(client);
    if (state === 'down') client.destroy();
    if (state !== 'up') return;
    const upstream = track(connect(Number(target.port || 5432), target.hostname));
    client.pipe(upstream).pipe(client);
    client.on('close', () => upstream.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => {
    cut();
    server.close();
  });
  const url = new URL(databaseUrl);
  url.host = `127.0.0.1:${server.address().port}`;
  return {
    url: url.href,
    goDown() {
      state = 'down';
      cut();
    },
    /** The connections open now stay open and silent, even after `comeBack`. */
    hang() {
      state = 'hung';
      for (const socket of sockets) socket.unpipe().pause();
    },
    comeBack() {
      state = 'up';
    },
  };
}
