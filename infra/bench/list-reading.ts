import type { LearnerImport } from '@academy/contracts';
import { Client } from '@academy/testing/client';
import { createWorkbook } from '@academy/testing/workbook';
import { setTimeout as sleep } from 'node:timers/promises';
import { median, rounded, timed } from './statistics';
import { readMetric, RESIDENT, type Environment } from './environment';

const USUAL = 5000;
const ROUNDS = 3;
const OTHER_COLUMNS = ['Id', 'Phone', 'Company', 'City', 'Joined', 'Progress', 'Tags'];

const buildCells = (learners: number) => [
  ['Email', 'First name', 'Last name', ...OTHER_COLUMNS],
  ...Array.from({ length: learners }, (_, n) => [
    `person${n}@example.com`,
    'Zoë',
    `Muñoz ${n}`,
    ...OTHER_COLUMNS.map((name) => `${name} ${n % 1000}`),
  ]),
];

const FORMATS = {
  CSV: (learners: number) => Promise.resolve(Buffer.from(buildCells(learners).join('\r\n'))),
  Workbook: (learners: number) => createWorkbook(buildCells(learners)),
};

/** One preview: its time, the memory that it added, and the longest wait of another request. */
async function preview({ processes }: Environment, admin: Client, file: Buffer) {
  const before = await readMetric(processes, RESIDENT);
  const seen = { isDone: false, peak: before, longestWait: 0, learners: 0 };

  async function watch() {
    while (!seen.isDone) {
      const wait = await timed(() => admin.read('/api/auth/user'));
      seen.longestWait = Math.max(seen.longestWait, wait);
      seen.peak = Math.max(seen.peak, await readMetric(processes, RESIDENT));
      await sleep(20);
    }
  }
  const watching = watch();
  const ms = await timed(async () => {
    const request = admin.post('/api/admin/imports/learners').type('application/octet-stream');
    const answer = await request.send(file).expect(200);
    seen.learners = (answer.body as LearnerImport).learners.length;
  });
  seen.isDone = true;
  await watching;
  return { ...seen, ms, addedMegabytes: (seen.peak - before) / 1e6 };
}

/** Previews lists of the usual size, of ten times that, and of more than the limit. */
export async function listReading(environment: Environment) {
  const admin = await Client.admin(environment.url);
  const figures = [];
  for (const [format, createFile] of Object.entries(FORMATS)) {
    for (const rows of [USUAL, USUAL * 10, USUAL * 30]) {
      const file = await createFile(rows);
      const rounds = [];
      while (rounds.length < ROUNDS) rounds.push(await preview(environment, admin, file));
      figures.push({
        format,
        rows,
        read: rounds[0]?.learners,
        'median ms': rounded(median(rounds.map(({ ms }) => ms))),
        'most MB added': rounded(Math.max(...rounds.map((each) => each.addedMegabytes))),
        'longest wait, ms': rounded(Math.max(...rounds.map((each) => each.longestWait))),
      });
    }
  }
  return figures;
}
