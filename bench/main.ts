import { availableParallelism, cpus } from 'node:os';
import { BENCHMARKS } from './list.js';

/** `npm run bench -- boards.tsv` needs no name. */
const DEFAULT_BENCHMARK = 'solver';

async function main(args: readonly string[]): Promise<void> {
  if (args[0] === '--help') {
    console.log(
      'npm run bench -- [NAME] [OPTIONS]\nWith no arguments, all but the slow ones run.\n',
    );
    for (const { name, description, slow } of BENCHMARKS) {
      console.log(`  ${name.padEnd(14)}${description}${slow ? ' (slow)' : ''}`);
    }
    return;
  }
  const isNamed = BENCHMARKS.some(({ name }) => name === args[0]);
  const [wanted, ...options] = isNamed ? args : [DEFAULT_BENCHMARK, ...args];
  const chosen = BENCHMARKS.filter(({ name, slow }) => (args.length > 0 ? name === wanted : !slow));
  console.log(`Node.js ${process.version}, ${availableParallelism()} × ${cpus().at(0)?.model}`);
  for (const benchmark of chosen) {
    console.log(`\n== ${benchmark.name}: ${benchmark.description}`);
    await benchmark.run(options);
  }
}

await main(process.argv.slice(2));
