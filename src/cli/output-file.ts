import { writeFile } from 'node:fs/promises';
import { Refusal } from '../platform/refusal.js';
import { systemProblem } from './input.js';

declare module '../platform/refusal.js' {
  interface RefusalReasons {
    unwritableFile: { path: string; problem: string };
  }
}

export async function writeOutput(path: string, data: Uint8Array | string): Promise<void> {
  try {
    await writeFile(path, data);
  } catch (error) {
    throw new Refusal({ reason: 'unwritableFile', path, problem: systemProblem(error) });
  }
}
