import { at } from './course';
import { percentile, rounded, timed } from './statistics';

const WARM_UP = 100;
const CALLS = 500;

/** What to time on one academy, by name. */
export type Calls = Record<string, (turn: number) => Promise<unknown>>;

/** A row of the results: a figure for each of two academies, and the second's ratio to the first. */
export function toRow(measure: string, names: string[], figures: number[]) {
  const columns = names.map((name, index) => [name, rounded(at(figures, index), 1)] as const);
  return {
    measure,
    ...Object.fromEntries(columns),
    ratio: rounded(at(figures, 1) / at(figures, 0), 2),
  };
}

/** Two academies take turns at each call, so that a change in the machine's speed hits both alike. */
export async function compareInTurns(academies: Record<string, Calls>) {
  const all = Object.values(academies);
  const rows = [];

  for (const [index, measure] of Object.keys(at(all, 0)).entries()) {
    const runs = all.map((calls) => ({
      call: at(Object.values(calls), index),
      times: [] as number[],
    }));
    for (let turn = 0; turn < WARM_UP + CALLS; turn++) {
      for (const { call, times } of runs) times.push(await timed(() => call(turn)));
    }
    const figures = runs.map(({ times }) => percentile(times.slice(WARM_UP), 0.95));
    rows.push(toRow(`${measure}, p95 ms`, Object.keys(academies), figures));
  }
  return rows;
}
