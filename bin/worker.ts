import { handleJob, type JobHandler, serveJob } from '../src/platform/pool/serve-jobs.js';
import { answerJob } from '../src/services/jobs/answer.js';
import { answerQuestion } from '../src/solver/answer.js';
import { Deadline } from '../src/solver/deadline.js';
import type { SearchContext } from '../src/solver/search.js';
import { openTables } from '../src/solver/tables/shared-tables.js';

function handlers(): JobHandler<SearchContext>[] {
  return [
    // Everything that a worker can be asked to do.
    handleJob(answerJob, answerQuestion),
  ];
}

/** Answers once the thread has loaded. */
export function ready(): void {}

export default function run(message: unknown) {
  return serveJob(message, handlers(), ({ timeoutMs, cancelled, shared }) => ({
    deadline: Deadline.after(timeoutMs, cancelled),
    tables: openTables(shared),
  }));
}
