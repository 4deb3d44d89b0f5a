import { openLiveStream } from '@academy/testing/live-stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { at, createLearners } from './course';
import { median, rounded, timed } from './statistics';
import { readMetric, RESIDENT, type Environment } from './environment';

const megabytes = async ({ processes }: Environment, metric: string) =>
  rounded((await readMetric(processes, metric)) / 1e6);

/** Later starts, and the memory half a minute after the last. */
export async function measureStart(environment: Environment) {
  const programs = environment.processes.map(({ program }) => program);
  await environment.settle();
  const times = [];
  while (times.length < 5) {
    await Promise.all(programs.map((program) => program.stop()));
    times.push(await timed(() => Promise.all(programs.map((program) => program.start()))));
  }

  await sleep(30_000);
  return [
    {
      'median start, s': rounded(median(times) / 1000, 1),
      'slowest, s': rounded(Math.max(...times) / 1000, 1),
      'idle memory, MB': await megabytes(environment, RESIDENT),
    },
  ];
}

const STREAMS = 1000;
const MINUTES = 10;

/** Five times a second, someone completes a section and one page is closed and opened again. */
export async function soak(environment: Environment) {
  const students = await createLearners(environment.url, 100);
  const pickStudent = (index: number) => at(students, index % students.length);
  const pages = [];
  while (pages.length < STREAMS) pages.push(await openLiveStream(pickStudent(pages.length).client));

  const rows = [];
  const began = performance.now();
  for (let step = 0; rows.length < MINUTES; step++) {
    const index = step % STREAMS;
    at(pages, index).close();
    pages[index] = await openLiveStream(pickStudent(index).client);
    await pickStudent(index).study();
    await sleep(Math.max(0, began + step * 200 - performance.now()));
    if (performance.now() - began < (rows.length + 1) * 60_000) continue;

    rows.push({
      minute: rows.length + 1,
      'open streams': pages.filter(
        ({ response }) => response.statusCode === 200 && !response.destroyed,
      ).length,
      'resident MB': await megabytes(environment, RESIDENT),
      'heap MB': await megabytes(environment, 'nodejs_heap_size_used_bytes'),
    });
  }
  for (const page of pages) page.close();
  return rows;
}
