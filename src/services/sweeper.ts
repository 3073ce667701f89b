import type { Logger } from '../platform/log.js';
import type { Metrics } from '../platform/metrics.js';

/** Acts on rows that have come due. Running it twice, or in two processes, changes nothing. */
export interface Sweep {
  readonly name: string;
  readonly everyMs: number;
  /** `stopping` tells a long sweep to leave the rest for next time. */
  run(stopping: AbortSignal): Promise<void>;
}

/** Runs each sweep at start-up and on its own interval, never overlapping itself. */
export class Sweeper {
  readonly #timers: NodeJS.Timeout[] = [];
  readonly #stopping = new AbortController();
  readonly #running = new Map<Sweep, Promise<void>>();

  constructor(
    private readonly sweeps: readonly Sweep[],
    private readonly logger: Logger,
    private readonly metrics?: Metrics,
  ) {}

  start(): void {
    for (const sweep of this.sweeps) {
      void this.#run(sweep);
      this.#timers.push(setInterval(() => this.#run(sweep), sweep.everyMs));
    }
  }

  /** One fresh pass of every sweep, in order. */
  async sweepNow(): Promise<void> {
    for (const sweep of this.sweeps) {
      await this.#running.get(sweep);
      await this.#run(sweep);
    }
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    for (const timer of this.#timers) clearInterval(timer);
    await Promise.all(this.#running.values());
  }

  #run(sweep: Sweep): Promise<void> {
    const pass =
      this.#running.get(sweep) ??
      sweep
        .run(this.#stopping.signal)
        .catch((err: unknown) => {
          this.logger.error({ err, sweep: sweep.name }, 'A sweep failed');
          this.metrics?.errors.inc({ source: 'sweep' });
        })
        .finally(() => this.#running.delete(sweep));
    this.#running.set(sweep, pass);
    return pass;
  }
}
