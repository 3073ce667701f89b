import type { Person } from '../../playground/driver/person.js';
import type { Playground } from '../../playground/playground.js';
import type { Message } from '../../playground/state/message.js';

/** Tile 5 sits above the blank, so tapping it again and again is always legal and never wins. */
const BOARD = '867254301';
const TILE = '5';

/** One user with one live game, on Slidewise or on the echo bot. */
export class Player {
  #taps = 0;

  private constructor(
    private readonly person: Person,
    private shown: Message,
  ) {}

  static async join(discord: Playground, name: string): Promise<Player> {
    const person = discord.as(discord.addUser(name));
    return new Player(person, await person.run('challenge', { board: BOARD }).message());
  }

  /** Taps the newest drawing, and gives the milliseconds until the next one shows. */
  async tap(): Promise<number> {
    const pressedAt = performance.now();
    this.shown = await this.person.press(this.shown, TILE).message();
    this.#taps++;
    return performance.now() - pressedAt;
  }

  /** Throws unless Slidewise's board counts exactly the taps made. */
  checkNoMoveLost(): void {
    if (!this.shown.text.includes(`**${this.#taps} move`)) {
      throw new Error(`After ${this.#taps} taps the board says:\n${this.shown.text}`);
    }
  }
}

export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
}
