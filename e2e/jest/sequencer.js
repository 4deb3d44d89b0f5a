import Sequencer from '@jest/test-sequencer';
import { statSync } from 'node:fs';

/**
 * The part of the run over which each project's files are spread, from the largest to the smallest.
 * The system tests are the longest, so they go first, and no worker is left to finish alone. The API
 * suite's files wait for one academy, so they take turns with files that keep the other core busy.
 */
const SPANS = {
  system: { from: 0, to: 0.5 },
  api: { from: 0.25, to: 0.85 },
  frontend: { from: 0.5, to: 0.95 },
  unit: { from: 0.5, to: 1 },
};

const getProject = (test) => test.context.config.displayName.name;
const getSize = (test) => statSync(test.path).size;

/** Jest's own order needs the times of an earlier run, which a fresh clone does not have. */
export default class ProjectSequencer extends Sequencer {
  sort(tests) {
    const placed = Object.entries(SPANS).flatMap(([project, { from, to }]) =>
      tests
        .filter((test) => getProject(test) === project)
        .toSorted((a, b) => getSize(b) - getSize(a))
        .map((test, index, all) => ({ test, place: from + ((to - from) * index) / all.length })),
    );
    if (placed.length < tests.length) throw new Error('A project of Jest is missing from SPANS');
    return placed.toSorted((a, b) => a.place - b.place).map(({ test }) => test);
  }
}
