import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';

const NAME = /^daily-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d)Z-([\da-f]{8})\.backup(\.\w+\.unfinished)?$/;
/** For an academy that has no account yet. */
const NO_MARK = '00000000';

const toAcademyMark = (academyId: string | null) => academyId?.slice(0, 8) ?? NO_MARK;

/** Holds why the last daily backup failed, for `doctor`, which cannot read a running embedded academy. */
export const failureFileIn = (folder: string) => join(folder, 'last-failure.txt');

/** The name marks the academy, so that one which shares the folder removes none of another's. */
export const dailyFile = (folder: string, time: Date, academyId: string | null) =>
  join(
    folder,
    `daily-${time.toISOString().replace(/:|\.\d+/g, '')}-${toAcademyMark(academyId)}.backup`,
  );

/** Newest first. */
export async function dailyFilesIn(folder: string) {
  const names = (await readdir(folder).catch(() => [])).sort().reverse();
  return names.map((name) => parseDailyFile(folder, name)).filter((file) => file !== undefined);
}

function parseDailyFile(folder: string, name: string) {
  const [, dayAndHour, minute, second, mark, unfinished] = NAME.exec(name) ?? [];
  if (!mark) return undefined;
  const time = new Date(`${dayAndHour}:${minute}:${second}Z`);
  return { path: join(folder, name), time, mark, isWhole: !unfinished };
}

/** Removes this academy's daily backups but for the newest, and what killed backups have left. */
export async function prune(folder: string, academyId: string | null, kept: number): Promise<void> {
  const own = (await dailyFilesIn(folder)).filter(({ mark }) =>
    [toAcademyMark(academyId), NO_MARK].includes(mark),
  );
  const newest = own.filter(({ isWhole }) => isWhole).slice(0, kept);
  for (const file of own) if (!newest.includes(file)) await rm(file.path, { force: true });
}
