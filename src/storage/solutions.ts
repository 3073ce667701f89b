import { type Answer, answerSchema } from '../solver/answer.js';
import { DocumentRepository, type DocumentRow } from './documents.js';
import type { Database } from './schema.js';

export interface SolutionTables {
  solutions: DocumentRow;
}

export function solutionRepository(db: Database): DocumentRepository<Answer> {
  return new DocumentRepository(db, 'solutions', answerSchema);
}
