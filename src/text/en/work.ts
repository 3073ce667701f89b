export const workRefusals = {
  queueFull: 'The solver has too many requests waiting. Try again in a few seconds.',
  waitedTooLong: 'The solver was too busy to start on this. Try again in a few seconds.',
  tooManyJobs: 'You already have {{limit}} searches going. Wait for one to finish, then try again.',
  workerCrashed: 'The solver crashed on this request and has been restarted. Try again.',
  overran: 'The search ran past its time limit and was stopped.',
  cancelled: 'The search was cancelled.',
  stopping: 'Slidewise is restarting. Try again in a moment.',
} as const;
