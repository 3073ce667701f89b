import { expect, it } from 'vitest';
import { DAY, MINUTE } from '../../src/platform/clock.js';
import { dailyText, openDaily, solveDaily } from '../support/daily.js';
import { describeEachEngine } from '../support/databases.js';
import { tablesMentioning } from '../support/mentions.js';
import { playOut, tap, winningTaps } from '../support/play.js';
import { mention, play, startRace, startRaceBot } from '../support/races.js';

async function erase(person) {
  const done = await tap(
    person,
    await person.run('settings').message(),
    'Erase my data',
    'Erase everything',
  );
  expect(done.text).toContain('erased');
}

async function exported(person) {
  const reply = await tap(person, await person.run('settings').message(), 'Export my data');
  expect(reply.ephemeral).toBe(true);
  return Buffer.from(reply.attachments[0].bytes).toString();
}

describeEachEngine('personal data', (engine) => {
  /** Alice leaves a trace wherever one can be left, and Bob shares her games. */
  async function aliceHasDoneEverything() {
    const rig = await startRaceBot({ engine });
    const { bot, alice, bob, runIn, cardAfter } = rig;
    await alice.pick(await alice.run('settings').message(), 'tile').message();
    await alice.run('/solve 412503').message();
    await bot.as('alice', 'dm').run('/solve 283104765').message();
    await playOut(alice, await alice.run('challenge', { board: '123456708' }).message());
    const shared = await playOut(
      alice,
      await alice.run('challenge', { board: '123456078' }).message(),
    );
    await playOut(bob, await tap(bob, shared, 'Try this one'));

    const card = await startRace(alice);
    await runIn(alice, card, 5);
    await runIn(bob, card, 9);
    await cardAfter(card, 6 * MINUTE);
    const fresh = await alice.run('coop', { difficulty: 'easy' }).message();
    const coop = await tap(alice, fresh, winningTaps(fresh)[0]);
    return { ...rig, coop };
  }

  it('is exported from every table that holds it, without anyone else’s', async () => {
    const { bot, alice, bob } = await aliceHasDoneEverything();
    const text = await exported(alice);
    const data = JSON.parse(text);
    for (const table of await tablesMentioning(bot.db, alice.id)) {
      expect(data[table === 'rounds' ? 'hosted_rounds' : table], table).not.toHaveLength(0);
    }
    expect(data.attempts.map(({ moves }) => moves)).toEqual(expect.arrayContaining(['R', 'RR']));
    expect(text).not.toContain(bob.id);
  });

  it('is exported without a board that its host has not been shown', async () => {
    const { bot, alice } = await startRaceBot({ engine });
    await startRace(alice);
    const round = await bot.db.selectFrom('rounds').selectAll().executeTakeFirstOrThrow();
    const text = await exported(alice);
    expect([round.id, round.start, round.par_moves].map((part) => text.includes(part))).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('is erased only after a confirmation, and shared games stay whole', async () => {
    const { bot, alice, bob, coop } = await aliceHasDoneEverything();
    await tap(alice, await alice.run('settings').message(), 'Erase my data', 'Keep my data');
    expect(await tablesMentioning(bot.db, alice.id)).toContain('attempts');
    const bobsData = await exported(bob);

    await erase(alice);
    expect(await tablesMentioning(bot.db, alice.id)).toEqual([]);
    expect(await exported(bob)).toBe(bobsData);
    const finish = await playOut(bob, coop);
    expect(finish.text).toContain('former player');
    expect(finish.text).not.toContain(mention(alice));
  });

  it('gives no second ranked try, and its last trace goes with the round', async () => {
    const { bot, alice, bob, runIn, cardAfter } = await startRaceBot({ engine });
    const card = await startRace(bob);
    await play(alice, card);
    await erase(alice);
    expect(await tablesMentioning(bot.db, alice.id)).toEqual(['forfeits']);

    expect((await runIn(alice, card, 1)).text).toMatch(/unranked|not ranked/i);
    await erase(alice);
    await cardAfter(card, 20 * MINUTE);
    expect(await tablesMentioning(bot.db, alice.id)).toEqual([]);
  });

  it.each([
    ['fastest', 1],
    ['fewest', 3],
  ])(
    'leaves one finish in a live %s race, so that others keep their points',
    async (mode, tries) => {
      const { alice, bob, carol, runIn, cardAfter } = await startRaceBot({ engine });
      const card = await startRace(bob, { mode });
      await runIn(bob, card, 5);
      for (const leaver of [alice, carol]) {
        for (let entry = 0; entry < tries; entry++) await runIn(leaver, card, 9);
        await erase(leaver);
      }
      expect((await cardAfter(card)).text.match(/former player/g)).toHaveLength(2);

      const { text } = await cardAfter(card, 20 * MINUTE);
      expect(text).toMatch(new RegExp(`🥇 ${mention(bob)}.*\\+3 pts`));
      expect(text.match(/former player/g)).toHaveLength(2);
      expect(text).toContain('3 of 3 players finished');
    },
  );

  it('counts an erased finish once in the daily, and leaves no game running', async () => {
    const { bot, alice, bob, carol } = await startRaceBot({ engine });
    await solveDaily(alice);
    const opened = await openDaily(carol);
    const board = await tap(carol, opened, winningTaps(opened)[0]);
    await erase(alice);
    await erase(carol);

    expect((await solveDaily(bob)).text).toContain('of 2');
    expect(await dailyText(bob)).not.toContain('not finished');
    expect(await bot.db.selectFrom('presses').selectAll().execute()).toEqual([]);
    expect((await tap(carol, board, 'Undo')).text).toContain('not kept');
  });

  // A DM's id tells whose games they were, so taking the name off them is not enough.
  it('includes every finished game that nobody else took part in', async () => {
    const { bot, alice, bob, runIn, cardAfter } = await startRaceBot({ engine });
    const alone = bot.as('alice', 'dm');
    await solveDaily(alone);
    await playOut(alone, await alone.run('coop', { difficulty: 'easy' }).message());
    const card = await startRace(alone);
    await runIn(alone, card, 5);
    await playOut(bob, await alice.run('coop', { difficulty: 'easy' }).message());
    await runIn(alice, await startRace(bob), 5);
    await cardAfter(card, DAY);

    await erase(alice);
    const kept = await bot.db.selectFrom('rounds').selectAll().orderBy('mode').execute();
    const scope_id = bot.discord.server('club').id;
    expect(kept).toMatchObject([
      { scope_id, mode: 'coop' },
      { scope_id, mode: 'fastest' },
    ]);
  });
});
