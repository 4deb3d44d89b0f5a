import type { LineNote, TableOptions } from '@academy/contracts';
import { createHash } from 'node:crypto';
import type { Queries } from '../database/database';
import { ColumnMatchRepository, type ColumnMatch } from './column-match.repository';
import { bareHeading } from './headings';
import type { Match } from './table-shape';

/** By `matchKey`. */
export type RememberedMatches = ReadonlyMap<string, Match<string>>;

/** A hash, so that a row of names that was taken for headings is not kept. */
export const matchKey = (headings: string[]) =>
  createHash('sha256').update(headings.map(bareHeading).join()).digest('hex');

/** Reads a list as admins matched its columns before. A new match is kept once it is confirmed. */
export async function withColumnMemory<List extends { problems: LineNote[] }>(
  db: Queries,
  { apply, remember }: TableOptions,
  read: (remembered: RememberedMatches) => Promise<List & { newMatch?: ColumnMatch }>,
): Promise<Omit<List, 'newMatch'>> {
  const repository = new ColumnMatchRepository(db);
  const saved = await repository.list();
  const { newMatch, ...list } = await read(new Map(saved.map(({ key, fields }) => [key, fields])));
  if (newMatch && (apply || remember) && list.problems.length === 0) {
    await repository.save(newMatch);
  }
  return list;
}
