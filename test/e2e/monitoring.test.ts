import { describe, expect, it, vi } from 'vitest';
import { startBot } from '../support/bot.js';
import { describePostgres, freshLocation } from '../support/databases.js';
import { FAULTY_BOARDS, FAULTY_WORKER } from '../support/faulty-boards.js';
import { startRelay } from '../support/relay.js';

async function startMonitored({ env = {}, ...options } = {}) {
  const bot = await startBot({ env: { MONITOR_PORT: '0', ...env }, ...options });
  const { url } = bot.logs.find(({ msg }) => msg.includes('/health'));
  return {
    bot,
    url,
    metrics: async () => (await (await fetch(`${url}/metrics`)).text()).split('\n'),
    async health() {
      const response = await fetch(`${url}/health`);
      return { status: response.status, ...(await response.json()) };
    },
  };
}

const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });

describe('monitoring', () => {
  it('is on loopback, and names a port that is taken', async () => {
    const { bot, url } = await startMonitored();
    const { hostname, port } = new URL(url);
    expect(hostname).toBe('127.0.0.1');
    expect((await fetch(`${url}/other`)).status).toBe(404);
    await expect(bot.launch({ MONITOR_PORT: port })).rejects.toThrow(/EADDRINUSE.*MONITOR_PORT/);
  });

  it('counts acknowledgements, outcomes, jobs, errors and the queue', async () => {
    const { bot, metrics } = await startMonitored({
      workerEntry: FAULTY_WORKER,
      expectErrors: true,
      env: { SOLVE_TIMEOUT_MS: '60000' },
    });
    const solve = (board) => bot.as('alice').run('solve', { board });
    for (const board of ['283104765', '11', FAULTY_BOARDS.throws, FAULTY_BOARDS.crashes]) {
      await solve(board).message();
    }
    await bot.settle();
    expect(await metrics()).toEqual(
      expect.arrayContaining([
        'slidewise_acknowledgement_seconds_count 4',
        'slidewise_interactions_total{outcome="answered"} 1',
        'slidewise_interactions_total{outcome="refused"} 2',
        'slidewise_interactions_total{outcome="failed"} 1',
        'slidewise_job_seconds_count{job="answer",lane="quick"} 3',
        'slidewise_errors_total{source="handler"} 1',
        'slidewise_errors_total{source="worker"} 1',
        'slidewise_errors_total{source="sweep"} 0',
        'slidewise_gateway_up{shard="0"} 1',
      ]),
    );
    await Promise.all([1, 2, 3].map(() => solve(FAULTY_BOARDS.largeRunsUntilCancelled).ack()));
    await eventually(async () =>
      expect(await metrics()).toContain('slidewise_queue_depth{lane="normal"} 1'),
    );
  });

  it('fails health when a shard is down', async () => {
    const { bot, health, metrics } = await startMonitored();
    const healthy = { status: 200, gateway: 'up', database: 'up' };
    expect(await health()).toEqual(healthy);
    bot.discord.gateway.close(4004);
    await bot.app.failed;
    expect(await health()).toEqual({ status: 503, gateway: 'down', database: 'up' });
    expect(await metrics()).toContain('slidewise_gateway_up{shard="0"} 0');
  });
});

describePostgres('health on PostgreSQL', () => {
  it('fails while the database is down or silent', async () => {
    const location = await freshLocation('postgres');
    const relay = await startRelay(location.databaseUrl);
    const { bot, health } = await startMonitored({
      location: { ...location, databaseUrl: relay.url },
      expectErrors: true,
    });
    await bot.settle();
    const failing = { status: 503, gateway: 'up', database: 'down' };
    relay.goDown();
    expect(await health()).toEqual(failing);
    relay.comeBack();
    await eventually(async () => expect((await health()).status).toBe(200));
    relay.hang();
    expect(await health()).toEqual(failing);
    relay.goDown();
  });
});
