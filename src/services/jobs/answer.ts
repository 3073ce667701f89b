import type { Job } from '../../platform/pool/job.js';
import { type Answer, answerSchema, type Question, questionSchema } from '../../solver/answer.js';

export const answerJob: Job<Question, Answer> = {
  name: 'answer',
  input: questionSchema,
  output: answerSchema,
};
