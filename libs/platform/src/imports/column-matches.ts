import type { LineNote, TableOptions } from '@academy/contracts';
import { createHash } from 'node:crypto';
import { bareHeading } from './headings';
import type { Match } from './table-shape';

/** Which field an admin has said each column of a list is. */
export interface ColumnMatch {
  key: string;
  fields: Match<string>;
}

/** By `matchKey`. */
export type RememberedMatches = ReadonlyMap<string, Match<string>>;

/** A hash, so that a row of names that was taken for headings is not kept. */
export const matchKey = (headings: string[]) =>
  createHash('sha256').update(headings.map(bareHeading).join()).digest('hex');

/** Whether a list's new match is to be kept, for later lists with the same headings. */
export const isMatchConfirmed = ({ apply, remember }: TableOptions, problems: LineNote[]) =>
  (apply || remember) && problems.length === 0;
