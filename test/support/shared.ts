import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The path of a public data file beside the checkout, if it is there. */
export function sharedFile(name) {
  const path = fileURLToPath(new URL(`../../../shared/${name}`, import.meta.url));
  return existsSync(path) ? path : undefined;
}
