import { describe, expect, it } from 'vitest';
import { MessageUpdates } from '../../src/discord/message-updates.js';

function latch() {
  const handle = {};
  handle.opened = new Promise((open, fail) => Object.assign(handle, { open, fail }));
  return handle;
}

describe('updates to one message', () => {
  it('take effect in order of arrival, even past a failure, and hold up no other message', async () => {
    const updates = new MessageUpdates();
    const order = [];
    const slow = latch();
    const first = updates.inTurn('a', () => slow.opened);
    const second = updates.inTurn('a', async () => order.push('second'));
    await updates.inTurn('b', async () => order.push('elsewhere'));

    slow.fail(new Error('lost'));
    await expect(first).rejects.toThrow('lost');
    await second;
    expect(order).toEqual(['elsewhere', 'second']);
  });

  it('keep one edit in flight, and end on the newest even if that one fails', async () => {
    const updates = new MessageUpdates();
    const sent = [];
    const slow = latch();
    const first = updates.publish('a', () => slow.opened);
    const later = [2, 3, 4].map((number) =>
      updates.publish('a', async () => void sent.push(number)),
    );
    await Promise.all(later.slice(0, 2));
    expect(sent).toEqual([]);

    slow.fail(new Error('lost'));
    await expect(first).rejects.toThrow('lost');
    await later[2];
    expect(sent).toEqual([4]);
  });
});
