type Step = () => unknown;

/** Undoes a start-up, whole or partial, in reverse order. Running it again waits for the first run. */
export class Teardown {
  readonly #steps: Step[] = [];
  #run: Promise<void> | undefined;

  constructor(private readonly onError: (error: unknown) => void) {}

  add(step: Step): void {
    this.#steps.unshift(step);
  }

  run(): Promise<void> {
    this.#run ??= this.#runSteps();
    return this.#run;
  }

  async #runSteps(): Promise<void> {
    for (const step of this.#steps) await Promise.resolve().then(step).catch(this.onError);
  }
}
