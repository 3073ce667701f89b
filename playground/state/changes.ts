/** Lets callers wait for a condition, which is looked at again whenever something changes. */
export class Changes {
  private readonly listeners = new Set<() => void>();

  constructor(private readonly patienceMs: number) {}

  /** Returns the function that stops listening. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  announce(): void {
    for (const listener of this.listeners) listener();
  }

  /** Resolves with the first truthy result. `explain` words the error if none comes. */
  until<T>(probe: () => T, explain: () => string): Promise<NonNullable<T>> {
    return new Promise((resolve, reject) => {
      const ready = probe();
      if (ready) return resolve(ready);
      const timer = setTimeout(() => {
        finish();
        reject(new Error(explain()));
      }, this.patienceMs).unref();
      const stopListening = this.listen(() => {
        try {
          const result = probe();
          if (!result) return;
          resolve(result);
        } catch (error) {
          reject(error);
        }
        finish();
      });
      const finish = () => {
        clearTimeout(timer);
        stopListening();
      };
    });
  }
}
