import Sequencer from '@jest/test-sequencer';
import { statSync } from 'node:fs';

/** From the longest files to the shortest, so that no worker is left to finish alone. */
const PROJECT_ORDER = ['system', 'api', 'frontend', 'unit'];

const rankOf = (test) => PROJECT_ORDER.indexOf(test.context.config.displayName?.name);
const sizeOf = (test) => statSync(test.path).size;

/** Jest's own order needs the times of an earlier run, which a fresh clone does not have. */
export default class ProjectSequencer extends Sequencer {
  sort(tests) {
    return tests.toSorted((a, b) => rankOf(a) - rankOf(b) || sizeOf(b) - sizeOf(a));
  }
}
