import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../src/platform/clock.js';
import { namedGoal } from '../../src/puzzle/goals.js';
import { applyMoves, legalMoves, OPPOSITE } from '../../src/puzzle/moves.js';
import { printBoard } from '../../src/puzzle/notation/print-board.js';
import { transformBoard } from '../../src/puzzle/symmetry.js';
import { openDaily, solveDaily, streakOf } from '../support/daily.js';
import { boardOn, playOut, tap, winningTaps } from '../support/play.js';
import { mention, play, startRace, startRaceBot } from '../support/races.js';

const ORDERED = namedGoal('ordered', { width: 3, height: 3 });
const UNRANK = 'Unrank me and show it';

const solve = (person, start, goal = ORDERED) =>
  person.run('solve', { board: printBoard(start), goal: printBoard(goal) });
const isAskedFirst = ({ ephemeral, labels, text }) =>
  ephemeral && labels.includes(UNRANK) && !text.includes('moves');

function wander(start, length) {
  const moves = [];
  while (moves.length < length) {
    moves.push(
      legalMoves(applyMoves(start, moves)).find((move) => move !== OPPOSITE[moves.at(-1)]),
    );
  }
  return applyMoves(start, moves);
}

describe('fair play', () => {
  async function aliceIsRacing(options = {}) {
    const rig = await startRaceBot();
    const card = await startRace(rig.alice, { difficulty: 'expert', ...options });
    const screen = await play(rig.alice, card);
    return { ...rig, card, screen, start: boardOn(screen) };
  }

  it('asks first about the board in any disguise, in any server or DM', async () => {
    const { bot, alice, start } = await aliceIsRacing();
    const relabel = (board) => ({
      ...board,
      cells: board.cells.map((tile) => tile && (tile % 8) + 1),
    });
    const mirror = (board) =>
      transformBoard(board, { flipRows: false, flipColumns: true, transpose: false });
    const disguises = [
      [start, ORDERED],
      [wander(start, 3), ORDERED],
      [start, wander(ORDERED, 1)],
      [relabel(start), relabel(ORDERED)],
      [mirror(start), mirror(ORDERED)],
      [ORDERED, start],
      [mirror(relabel(ORDERED)), mirror(relabel(wander(start, 2)))],
      // Its goal menu would tell the distance to `ordered`.
      [start, namedGoal('blank-first', start)],
    ];
    for (const person of [alice, bot.as('alice', 'lecture'), bot.as('alice', 'dm')]) {
      for (const [from, to] of disguises)
        expect(await solve(person, from, to).message()).toSatisfy(isAskedFirst);
    }
    expect((await solve(alice, wander(start, 4)).message()).ephemeral).toBe(false);
  });

  it('covers every command, and the buttons on someone else’s answer', async () => {
    const { alice, bob, start } = await aliceIsRacing();
    const board = printBoard(start);
    for (const [command, more] of [
      ['check', { moves: legalMoves(start)[0] }],
      ['compare', {}],
      ['challenge', {}],
    ]) {
      expect(await alice.run(command, { board, ...more }).message()).toSatisfy(isAskedFirst);
    }
    const answer = await solve(bob, start).message();
    const own = await alice.run('/help').message();
    for (const label of ['Next', 'Animate', 'How was this found?']) {
      expect(await alice.forge(own, answer.button(label).custom_id).message()).toSatisfy(
        isAskedFirst,
      );
    }
  });

  it('covers positions reached, but not the last 6 moves', async () => {
    const { alice, bob, screen } = await aliceIsRacing();
    const taps = winningTaps(screen);
    const midway = await tap(alice, screen, ...taps.slice(0, 10));
    const nearlyHome = await tap(alice, midway, ...taps.slice(10, -6));

    expect(await solve(alice, boardOn(midway)).message()).toSatisfy(isAskedFirst);
    expect((await solve(bob, boardOn(midway)).message()).ephemeral).toBe(true);
    expect(await solve(alice, boardOn(nearlyHome)).message()).toMatchObject({
      ephemeral: false,
      text: expect.stringContaining('6 moves'),
    });
  });

  it('unranks only the player who agrees', async () => {
    const { alice, bob, carol, card, screen, start, cardAfter } = await aliceIsRacing();
    const screens = [screen, await play(bob, card), await play(carol, card)];
    await tap(bob, await solve(bob, start).message(), 'Stay ranked');
    const answer = await alice
      .press(await solve(alice, start).message(), UNRANK)
      .message('proven shortest');
    expect(answer.ephemeral).toBe(true);

    for (const [index, person] of [alice, bob, carol].entries())
      await playOut(person, screens[index]);
    await cardAfter(card, 6 * MINUTE);
    const { text } = await bob.run('leaderboard').message();
    expect([alice, bob, carol].map((person) => text.includes(mention(person)))).toEqual([
      false,
      true,
      true,
    ]);
  });

  it('keeps other people’s answers private until the round ends, and ranks nobody who saw the very board solved', async () => {
    const { bot, bob, carol, card, start, cardAfter } = await aliceIsRacing();
    const asked = solve(bob, start);
    expect(await asked.message()).toMatchObject({
      ephemeral: true,
      text: expect.stringContaining('proven shortest'),
    });
    expect((await asked.message('only you')).text).toContain('unranked');
    expect((await solve(bot.as('carol', 'lecture'), wander(start, 2)).message()).ephemeral).toBe(
      true,
    );

    await play(bob, card);
    await play(carol, card);
    const attempts = await bot.db
      .selectFrom('attempts')
      .select('owner_id')
      .where('ranked', '=', 0)
      .execute();
    expect(attempts).toEqual([{ owner_id: bob.id }]);

    await cardAfter(card, 20 * MINUTE);
    expect((await solve(bob, start).message()).ephemeral).toBe(false);
    expect(await bot.db.selectFrom('forfeits').selectAll().execute()).toEqual([]);
  });

  it('lets a finished racer study the board, unless the entry can still be improved', async () => {
    for (const [mode, asks] of [
      ['fastest', false],
      ['fewest', true],
    ]) {
      const { alice, screen, start } = await aliceIsRacing({ mode });
      await playOut(alice, screen);
      const reply = await solve(alice, start).message();
      expect([reply.ephemeral, isAskedFirst(reply)]).toEqual([true, asks]);
    }
  });

  it('unranks nobody whose try has ended since they were asked', async () => {
    const { alice, card, screen, start, cardAfter } = await aliceIsRacing();
    const daily = await openDaily(alice);
    for (const [board, from] of [
      [screen, start],
      [daily, boardOn(daily)],
    ]) {
      const question = await solve(alice, from).message();
      await playOut(alice, board);
      const agreed = alice.press(question, UNRANK);
      expect((await agreed.message()).text).toContain('nothing has changed');
      await agreed.message('proven shortest');
    }
    expect((await cardAfter(card, 6 * MINUTE)).text).toContain(`🥇 ${mention(alice)}`);
    expect(await streakOf(alice)).toBe(1);
  });
});

// There are about a thousand easy 3×3 boards, so this happens every Monday.
describe('a dealt board that is a ranked one by chance', () => {
  async function dealTheSame(bot, from, to) {
    const board = await bot.db
      .selectFrom('rounds')
      .select(['start', 'par_moves'])
      .where((eb) => eb.and(from))
      .executeTakeFirstOrThrow();
    await bot.db
      .updateTable('rounds')
      .set(board)
      .where((eb) => eb.and(to))
      .execute();
  }

  it('costs no rank to whoever looks back at their game', async () => {
    const { bot, alice, bob } = await startRaceBot();
    const inPrivate = bot.as('alice', 'dm');
    const finish = await solveDaily(inPrivate);
    await openDaily(bob);
    const club = { scope_id: bot.discord.server('club').id };
    await dealTheSame(bot, { scope_id: finish.data.channel.id }, club);

    await tap(inPrivate, finish, 'Review');
    await tap(inPrivate, finish, 'Shortest solution', 'Next');
    expect((await openDaily(alice)).text).toContain('Ranked');
  });

  it('gets its hints, and the player can still be ranked', async () => {
    const { bot, alice, bob } = await startRaceBot();
    const game = await alice.run('challenge').message();
    await openDaily(bob);
    await dealTheSame(bot, { mode: 'daily' }, { mode: 'challenge' });

    expect((await tap(alice, game, 'Hint')).text).toContain('tap the red');
    await alice.run('challenge', { resume: true }).message();
    expect((await openDaily(alice)).text).toContain('Ranked');
  });

  it('still asks a player whose attempt is at stake', async () => {
    const { bot, alice } = await startRaceBot();
    const game = await alice.run('challenge').message();
    await openDaily(alice);
    await dealTheSame(bot, { mode: 'daily' }, { mode: 'challenge' });
    expect(await tap(alice, game, 'Hint')).toSatisfy(isAskedFirst);
  });

  it('gets no public hint if the player chose it, which then costs no rank either', async () => {
    const { bot, alice, bob } = await startRaceBot();
    const game = await alice.run('challenge', { board: '123456078' }).message();
    await openDaily(bob);
    await dealTheSame(bot, { mode: 'daily' }, { mode: 'challenge' });

    expect((await tap(alice, game, 'Hint')).text).toContain('no public hint');
    expect((await openDaily(alice)).text).toContain('Ranked');
  });
});
