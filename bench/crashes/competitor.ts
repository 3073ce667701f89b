import { deepStrictEqual, ok } from 'node:assert';
import type { Person } from '../../playground/driver/person.js';
import type { Playground } from '../../playground/playground.js';
import type { Action } from '../../playground/state/action.js';
import type { Message } from '../../playground/state/message.js';
import { isOver } from '../../src/games/round.js';
import { namedGoal } from '../../src/puzzle/goals.js';
import { applyMoves, legalMoves, replay } from '../../src/puzzle/moves.js';
import { shortestSolutions } from '../../src/solver/small/shortest-solutions.js';
import { readGame } from '../../src/storage/games/rows.js';
import { selectGames } from '../../src/storage/games/select-games.js';
import type { Database } from '../../src/storage/schema.js';
import { attemptOn, boardOn, isRunning, movesCountedOn } from '../presses/screen.js';

/** One user's 3×3 game, which they take up again from what is on their screen after each crash. */
export class Competitor {
  #board: Message | undefined;
  /** Taps that were answered with a redrawn board, and those that never were. */
  readonly #taps = { answered: 0, unanswered: 0 };

  constructor(
    private readonly discord: Playground,
    private readonly person: Person,
    private readonly open: () => Action,
    private readonly aim: 'win' | 'wander',
  ) {}

  /** The attempt's id, if the screen says that it is solved. */
  get win(): string | undefined {
    return this.#board && this.#shown?.text.includes('Solved in')
      ? attemptOn(this.#board)
      : undefined;
  }

  get #shown(): Message | undefined {
    return this.#board && this.discord.latest(this.#board);
  }

  /** Until the game is won or the bot is killed. */
  async play(answerTo: (action: Action) => Promise<Message>): Promise<void> {
    if (!this.#board) {
      // On a slow machine, a race may be over before its player gets in.
      const opened = await answerTo(this.open());
      if (isRunning(opened)) this.#board = opened;
    }
    for (let shown = this.#shown; shown && isRunning(shown); shown = this.#shown) {
      const start = boardOn(shown);
      const goal = namedGoal('ordered', start);
      // The first legal move takes the blank up, and then to and fro at the top, far from home.
      const moves =
        this.aim === 'win' ? shortestSolutions({ start, goal }).moves : legalMoves(start);
      this.#taps.unanswered++;
      await answerTo(this.person.press(shown, String(replay(start, moves.slice(0, 1))[0].tile)));
      this.#taps.unanswered--;
      this.#taps.answered++;
    }
  }

  /**
   * Throws unless the stored game holds all that is on screen. It may be one move ahead, if the
   * bot died between storing a move and showing it. Gives whether it is.
   */
  async check(db: Database): Promise<boolean> {
    const [id, shown] = [this.#board && attemptOn(this.#board), this.#shown];
    if (!id || !shown) return false;
    const row = await selectGames(db).where('attempts.id', '=', id).executeTakeFirstOrThrow();
    const { round, attempt } = readGame(row);
    const { answered, unanswered } = this.#taps;
    const stored = attempt.moves.length;
    ok(stored <= answered + unanswered, `${id} holds more moves than were tapped`);
    if (this.win) {
      deepStrictEqual(
        [attempt.status, applyMoves(round.start, attempt.moves)],
        ['solved', round.goal],
      );
      return false;
    }
    if (!isRunning(shown)) {
      ok(isOver(round, Date.now()), `${id} has time left, yet shows:\n${shown.text}`);
      return false;
    }
    const counted = movesCountedOn(shown);
    ok(stored === counted || stored === counted + 1, `${id} shows ${counted} of ${stored} moves`);
    deepStrictEqual(applyMoves(round.start, attempt.moves.slice(0, counted)), boardOn(shown));
    return stored > counted;
  }
}
