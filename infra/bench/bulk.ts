import { Client } from '@academy/testing/client';
import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { readMetric, RESIDENT, type Environment } from './environment';

type Figure = [name: string, value: number];

const PRINT_PEAK =
  'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';

/** Runs an `academy` command, and gives its peak memory in bytes. */
async function command({ databaseUrl, folder }: Environment, ...args: string[]): Promise<number> {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--import', PRINT_PEAK, resolve('dist/server/academy.js'), ...args],
    { cwd: folder, env: { DATABASE_URL: databaseUrl } },
  );
  return Number(stdout.trim().split('\n').at(-1)) * 1024;
}

/** Downloads a file, and gives the most memory that the academy had meanwhile. */
async function download({ url, processes }: Environment, path: string): Promise<number> {
  const { cookie } = await Client.admin(url);
  const { ok, body } = await fetch(url + path, { headers: { cookie } });
  if (!ok || !body) throw new Error(`${path} was refused`);

  let peak = 0;
  const sample = async () => {
    peak = Math.max(peak, await readMetric(processes, RESIDENT));
  };
  await body.pipeTo(new WritableStream({ write: sample }));
  return peak;
}

/** The time and memory of work that reads everything. */
export async function bulkWork(environment: Environment): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, work] of Object.entries({
    'Export of users': () => download(environment, '/api/admin/users.csv'),
    Backup: () => command(environment, 'backup', 'academy.backup'),
    'Rebuild of progress': () => command(environment, 'rebuild', 'progress'),
  })) {
    const began = performance.now();
    figures.push([`${name}, peak MB`, (await work()) / 1e6]);
    figures.push([`${name}, s`, (performance.now() - began) / 1000]);
  }
  return figures;
}
