import { openLiveStream } from '@academy/testing/live-stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { createLearners } from './course';
import { median, percentile, rounded, timed } from './statistics';
import type { Environment } from './environment';

const WRITES_PER_SECOND = 50;
const LEARNERS = 100;
const WRITES_EACH = 10;
const TARGET_MS = 250;

/** The time from sending a Mark Complete until its XP reaches that learner's open page. */
export async function liveXp({ url, settle }: Environment) {
  const students = await createLearners(url, LEARNERS);
  // The day's first also extends the streak, whose XP would pass for a section's.
  for (const { study } of students) await study();
  await settle();
  const withPages = await Promise.all(
    students.map(async ({ client, study }) => ({ study, page: await openLiveStream(client) })),
  );

  const began = performance.now();
  const times = await Promise.all(
    withPages.map(async ({ study, page }, index) => {
      let onRewards: () => void = () => undefined;
      page.response.on('data', (chunk: Buffer) => {
        if (chunk.includes('"rewards"')) onRewards();
      });

      const own = [];
      for (let write = 0; write < WRITES_EACH; write++) {
        const dueAt = began + ((write * LEARNERS + index) * 1000) / WRITES_PER_SECOND;
        await sleep(Math.max(0, dueAt - performance.now()));
        const rewarded = new Promise<void>((resolve) => (onRewards = resolve));
        own.push(await timed(() => Promise.all([study(), rewarded])));
      }
      page.close();
      return own;
    }),
  ).then((each) => each.flat());

  const seconds = (performance.now() - began) / 1000;
  return [
    {
      'writes/s': rounded(times.length / seconds),
      'median ms': rounded(median(times)),
      'p95 ms': rounded(percentile(times, 0.95)),
      'target ms': TARGET_MS,
    },
  ];
}
