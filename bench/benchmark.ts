export interface Benchmark {
  readonly name: string;
  readonly description: string;
  /** Too slow for a bare `npm run bench`: it runs only when named. */
  readonly slow?: boolean;
  /** Prints its figures beside a baseline from the same run, and throws if a result is wrong. */
  run(args: readonly string[]): Promise<void>;
}
