interface Edit {
  send(): Promise<void>;
  resolve(): void;
  reject(error: unknown): void;
}

/**
 * Keeps each message true under fast tapping. Presses take effect in order of arrival, and one
 * edit at a time is in flight, because Discord may apply two in either order.
 */
export class MessageUpdates {
  readonly #lastTurn = new Map<string, Promise<unknown>>();
  /** A key means that an edit is in flight. Its value is the newest edit waiting behind it. */
  readonly #waiting = new Map<string, Edit | undefined>();

  /** Runs `work` once all earlier work on the message has finished. */
  inTurn<Result>(messageId: string, work: () => Promise<Result>): Promise<Result> {
    const turn = this.#lastTurn.get(messageId)?.then(work, work) ?? work();
    const forget = () => this.#lastTurn.get(messageId) === turn && this.#lastTurn.delete(messageId);
    this.#lastTurn.set(messageId, turn);
    turn.then(forget, forget);
    return turn;
  }

  isBusy(messageId: string): boolean {
    return this.#waiting.has(messageId);
  }

  /** Sends the edit when the way is clear, unless a newer one overtakes it first. */
  publish(messageId: string, send: () => Promise<void>): Promise<void> {
    return new Promise((resolve, reject) => {
      const busy = this.isBusy(messageId);
      this.#waiting.get(messageId)?.resolve();
      this.#waiting.set(messageId, { send, resolve, reject });
      if (!busy) void this.#drain(messageId);
    });
  }

  async #drain(messageId: string): Promise<void> {
    for (let edit = this.#waiting.get(messageId); edit; edit = this.#waiting.get(messageId)) {
      this.#waiting.set(messageId, undefined);
      await edit.send().then(edit.resolve, edit.reject);
    }
    this.#waiting.delete(messageId);
  }
}
