import { serveBuild } from '../src/solver/tables/build-process.js';
import { TABLE_BUILDERS } from '../src/solver/tables/builders.js';

await serveBuild(TABLE_BUILDERS);
