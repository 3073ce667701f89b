import { Command, Option } from 'commander';
import { z } from 'zod';
import { Refusal } from '../platform/refusal.js';
import { readPuzzle } from '../puzzle/notation/read-puzzle.js';
import { isSolvable } from '../puzzle/parity.js';
import { Deadline } from '../solver/deadline.js';
import { compareSearches, type Report } from '../solver/textbook/compare.js';
import { METHOD_NAMES } from '../solver/textbook/methods.js';
import {
  DUPLICATE_RULES,
  GOAL_TESTS,
  MAX_DEPTH_LIMIT,
  readMoveOrder,
  type StudyOptions,
  studyOptions,
} from '../solver/textbook/options.js';
import { comparisonTable, describeStops } from '../text/comparison-table.js';
import { describeInferredGoal } from '../text/describe-parity.js';
import { describeRules } from '../text/describe-study.js';
import type { Translate } from '../text/translate.js';
import { errorRecord, explainUnsolvable, orInvalid, puzzleRecord } from './answer.js';
import { type Cli, type CliCommand, EXIT } from './command.js';
import { compareFilesSchema, writeCompareFiles } from './compare-files.js';
import {
  addPuzzleOptions,
  puzzleOptionsSchema,
  puzzleTextOf,
  searchOptionsSchema,
  wholeNumberOption,
} from './options.js';
import { showPuzzle } from './show-puzzle.js';

/** A search keeps every state that it generates, at up to about 250 bytes each. */
const MAX_BUDGET = 1_000_000;

const rulesSchema = searchOptionsSchema.pick({ timeout: true }).extend({
  order: z.string(),
  goalTest: z.enum(GOAL_TESTS),
  duplicates: z.enum(DUPLICATE_RULES),
  depthLimit: wholeNumberOption('--depth-limit', 1, MAX_DEPTH_LIMIT).optional(),
  budget: wholeNumberOption('--budget', 1, MAX_BUDGET).optional(),
});

export const compareCommand: CliCommand = (cli) => {
  const { t } = cli;
  const command = new Command('compare')
    .description(t('cli.compare.about'))
    .argument('[board...]', t('cli.option.board'));
  const choice = (flags: string, about: string, values: readonly string[], preset = values[0]) =>
    new Option(flags, about).choices(values).default(preset);
  return addPuzzleOptions(command, t)
    .option('--order <moves>', t('cli.compare.order'), 'UDLR')
    .addOption(choice('--goal-test <when>', t('cli.compare.goalTest'), GOAL_TESTS))
    .addOption(choice('--duplicates <rule>', t('cli.compare.duplicates'), DUPLICATE_RULES))
    .option('--depth-limit <n>', t('cli.compare.depthLimit'))
    .option('--budget <states>', t('cli.compare.budget'))
    .option('-t, --timeout <ms>', t('cli.compare.timeout'))
    .option('--json', t('cli.option.json'))
    .option('--chart <path>', t('cli.compare.chart'))
    .option('--tree <path>', t('cli.compare.tree'))
    .option('--trace <path>', t('cli.compare.trace'))
    .addOption(choice('--search <name>', t('cli.compare.search'), METHOD_NAMES, 'astar-manhattan'))
    .action((words: string[], options: unknown) =>
      run(cli, words.length > 0 ? words.join(' ') : undefined, options),
    );
};

async function run(cli: Cli, board: string | undefined, given: unknown): Promise<void> {
  const { t } = cli;
  const { json } = z.object({ json: z.boolean().default(false) }).parse(given);
  const request = await orInvalid(async () => {
    const { order, timeout = Number.POSITIVE_INFINITY, ...rules } = rulesSchema.parse(given);
    const puzzle = readPuzzle(await puzzleTextOf(cli, board, puzzleOptionsSchema.parse(given)));
    const chosen = { ...rules, order: readMoveOrder(order, puzzle.start) };
    return { puzzle, options: studyOptions(puzzle.start, chosen), timeout };
  });
  if ('cause' in request) {
    if (!json) throw new Refusal(request.cause);
    cli.exitCode = EXIT.badInput;
    const record = { status: 'invalid', ...puzzleRecord(undefined), ...errorRecord(request, t) };
    return cli.print(JSON.stringify(record));
  }

  const { puzzle, options, timeout } = request;
  const answer = (status: string, record: object, lines: string[]) =>
    cli.print(
      json
        ? JSON.stringify({ status, ...puzzleRecord(puzzle), ...record })
        : [showPuzzle(puzzle, t), '', ...lines].join('\n'),
    );
  if (!isSolvable(puzzle)) {
    cli.exitCode = EXIT.unsolved;
    const lines = explainUnsolvable(puzzle, t);
    return answer('unsolvable', { explanation: lines.join(' ') }, lines);
  }
  const notice = describeInferredGoal(puzzle, t);
  if (notice) cli.warn(notice);
  const reports = compareSearches(request, Deadline.after(timeout));
  const solved = reports.some(({ moves }) => moves);
  cli.exitCode = solved ? EXIT.ok : EXIT.outOfTime;
  await answer(
    solved ? 'solved' : 'timeout',
    comparisonRecord(reports, options),
    describeComparison(reports, options, t),
  );
  const files = compareFilesSchema.parse(given);
  await writeCompareFiles(cli, files, { study: request, reports }, () => Deadline.after(timeout));
}

function comparisonRecord(reports: readonly Report[], options: StudyOptions) {
  const searches = reports.map(({ method, outcome, moves, shortest, ms, ...counts }) => ({
    search: method,
    outcome,
    moves: moves?.join('') ?? null,
    length: moves?.length ?? null,
    shortest: shortest ?? null,
    ...counts,
    ms: Number(ms.toFixed(3)),
  }));
  return { options: { ...options, order: options.order.join('') }, searches };
}

function describeComparison(reports: readonly Report[], options: StudyOptions, t: Translate) {
  const notes = [
    ...describeStops(reports, options, t),
    t('study.legend.columns'),
    t('study.legend.names'),
    '',
    ...describeRules(options, t),
  ];
  return [comparisonTable(reports, t), '', ...notes];
}
