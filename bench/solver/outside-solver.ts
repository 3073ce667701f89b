import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import type { Contender } from './contender.js';

const answerSchema = z.object({
  status: z.string().optional(),
  length: z.int().nullish(),
  /** Left out, the length is taken to be proven. */
  lowerBound: z.int().nullish(),
  nodes: z.number().nullish(),
  ms: z.number(),
});

/** A shell command that answers each line as `slidewise solve --batch` does, with its own `ms`. */
export function startOutsideSolver(command: string): Contender {
  const child = spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  // A solver that has ended is reported by its missing answer.
  child.stdin.on('error', () => {});
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    name: 'outside',
    async solve({ start, goal }) {
      child.stdin.write(`${start.cells.join(' ')}\t${goal.cells.join(' ')}\n`);
      const line = await lines.next();
      if (line.done) throw new Error(`The outside solver ended without an answer: ${command}`);
      const { status, length, lowerBound, nodes, ms } = answerSchema.parse(JSON.parse(line.value));
      return {
        unsolvable: status === 'unsolvable',
        length: length ?? undefined,
        lowerBound: lowerBound ?? length ?? 0,
        nodes: nodes ?? undefined,
        ms,
      };
    },
    async stop() {
      child.stdin.end();
      await closed;
    },
  };
}
