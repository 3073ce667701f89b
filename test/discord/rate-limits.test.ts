import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { RateLimits } from '../../src/discord/rate-limits.js';
import { readSettings } from '../../src/platform/settings.js';

const actor = (userId, guildId = 'club') => ({ userId: String(userId), guildId });
const outcome = (admission) =>
  admission.then(
    () => 'admitted',
    ({ cause }) => cause,
  );

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('rate limits', () => {
  it('by default let 200 racers tap 12 times a second, and one of them 18', async () => {
    const limits = new RateLimits(readSettings({}).rateLimits);
    const outcomes = new Set();
    for (let second = 0; second < 12; second++) {
      for (let racer = 0; racer < 200; racer++) {
        for (let tap = 0; tap < (racer === 0 ? 18 : 12); tap++) {
          outcomes.add(await outcome(limits.admit(actor(racer), 'press')));
        }
      }
      vi.advanceTimersByTime(1000);
    }
    expect([...outcomes]).toEqual(['admitted']);
  });

  it('say how long to wait, and that is long enough however often one asks', async () => {
    const limits = new RateLimits({ user: 10, server: 0 });
    for (let i = 0; i < 2; i++) await limits.admit(actor(1), 'command');
    vi.advanceTimersByTime(3500);
    for (let i = 0; i < 50; i++) {
      expect(await outcome(limits.admit(actor(1), 'press'))).toEqual({
        reason: 'tooFast',
        seconds: 7,
      });
    }
    vi.advanceTimersByTime(7000);
    expect(await outcome(limits.admit(actor(1), 'command'))).toBe('admitted');
  });

  it("keep one user from spending a server's share, and one server another's", async () => {
    const limits = new RateLimits({ user: 2, server: 3 });
    for (let i = 0; i < 50; i++) await outcome(limits.admit(actor(1), 'press'));
    expect(await outcome(limits.admit(actor(2), 'press'))).toBe('admitted');
    expect((await outcome(limits.admit(actor(3), 'press'))).reason).toBe('serverTooFast');
    expect(await outcome(limits.admit(actor(4, 'school'), 'press'))).toBe('admitted');
  });

  it('keep nothing of those who have gone quiet', async () => {
    const limits = new RateLimits({ user: 2, server: 300 });
    for (let user = 0; user < 100; user++) await limits.admit(actor(user), 'press');
    expect(vi.getTimerCount()).toBe(101);
    vi.advanceTimersByTime(10_000);
    expect(vi.getTimerCount()).toBe(0);
  });
});
