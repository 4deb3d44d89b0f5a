import { Client } from '@academy/testing/client';
import { Integrator } from '@academy/testing/integrator';
import { median, rounded } from './statistics';
import { measure, type Load } from './measure-load';
import { academyLoads, floorLoads } from './workloads';
import type { Environment } from './environment';

/** After one more that warms both servers up, and is not counted. */
const ROUNDS = Number(process.env.ROUNDS ?? 11);

async function compare(name: string, target: number, floor: Load, academy: Load) {
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) {
    rounds.push({ floor: await measure(floor), academy: await measure(academy) });
  }

  const counted = rounds.slice(1);
  const ratios = counted.map((round) => round.academy / round.floor);
  return {
    measure: name,
    'floor/s': rounded(median(counted.map((round) => round.floor))),
    'academy/s': rounded(median(counted.map((round) => round.academy))),
    ratio: rounded(median(ratios), 2),
    range: `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`,
    target,
  };
}

export async function throughput({ url, floorUrl, settle }: Environment) {
  const floor = await floorLoads(floorUrl, { reads: 12_000, writes: 4800 });
  const academy = await academyLoads(url, { reads: 6400, writes: 1600 }, ROUNDS + 1);
  const feed = await Integrator.create(await Client.admin(url));
  await settle();
  const { next: after } = await feed.page({ after: 'now' });

  const results = [
    await compare('GET /api/progress', 0.4, floor.read, academy.progress),
    await compare('GET /api/modules/{id}', 0.5, floor.read, academy.module),
    await compare('Mark Complete', 0.15, floor.write, { ...academy.write, settle }),
  ];

  const completions = await feed.feed({ after, type: 'academy.progress.section-completed.v1' });
  if (completions.length !== academy.write.amount * (ROUNDS + 1)) {
    throw new Error('Not every write was a first completion');
  }
  return results;
}
