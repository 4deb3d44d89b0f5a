import { checkBackups, checkEmbeddingModel, checkService } from './attention';

const IDLE = { parked: 0, failed: 0, failingJobs: [], lagSeconds: { outbox: 0, inbox: 59 } };
const BACKED_UP = { kept: 7, ageSeconds: 25 * 3600, backupError: null, journalError: null };

const summarize = (items) => items.map(({ severity, title }) => `${severity}: ${title}`);

it.each([
  [1, IDLE, []],
  [0, null, ['critical: The mentor service is down']],
  [1, null, ['critical: The mentor service is not answering']],
  [
    1,
    { ...IDLE, parked: 2, failed: 1 },
    ['critical: 2 parked events in mentor', 'warning: Failed mail and jobs in mentor'],
  ],
  [
    1,
    { ...IDLE, failingJobs: [{ count: 1 }, { count: 2 }] },
    ['warning: 3 failing jobs in mentor'],
  ],
  [1, { ...IDLE, lagSeconds: { outbox: 60, inbox: 0 } }, ['warning: The mentor service is behind']],
])('checks a service with %i replicas and the workload %j', (replicas, workload, expected) => {
  expect(summarize(checkService({ name: 'mentor', replicas, workload }))).toEqual(expected);
});

it.each([
  [{}, []],
  [{ ageSeconds: 27 * 3600 }, ['warning: The daily backup is overdue']],
  [{ ageSeconds: 27 * 3600, backupError: 'Disk full' }, ['critical: The last backup failed']],
  [{ ageSeconds: 27 * 3600, backupError: 'Disk full', kept: 0 }, []],
  [{ journalError: 'Read-only', kept: 0 }, ['critical: The backup journal cannot be written']],
])('checks backups with %j', (changes, expected) => {
  expect(summarize(checkBackups({ ...BACKED_UP, ...changes }))).toEqual(expected);
});

it.each([
  [{ state: 'off', failure: null }, []],
  [
    { state: 'failed', failure: { reason: 'No hub.' } },
    ['info: The mentor searches by words alone'],
  ],
])('judges the embedding model %j', (status, expected) => {
  expect(summarize(checkEmbeddingModel(status))).toEqual(expected);
});
