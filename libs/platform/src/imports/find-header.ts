import { matchKey, type RememberedMatches } from './column-matches';
import { mostFrequent, MAX_COLUMNS, type Row } from './sheet';
import type { TableShape } from './table-shape';

type Shape = TableShape<string>;

/** Zero unless the row has a heading for every required field. */
function countKnown({ cells }: Row, shape: Shape): number {
  if (cells.length > MAX_COLUMNS || shape.isEntry(cells)) return 0;
  const fields = shape.headings.match(cells);
  return shape.required.every((field) => fields.includes(field))
    ? fields.filter(Boolean).length
    : 0;
}

export const countKnownHeadings = (head: Row[], shape: Shape) =>
  Math.max(0, ...head.map((row) => countKnown(row, shape)));

const filledCells = ({ cells }: Row) => cells.filter(Boolean).length;

/** All of them, if none is plainly an entry. */
function rowsAboveEntries(head: Row[], shape: Shape): Row[] {
  const first = head.findIndex(({ cells }) => shape.isEntry(cells));
  return first < 0 ? head : head.slice(0, first);
}

/** The row whose headings were matched before, or else the first with headings that we know. */
export function knownHeader(head: Row[], shape: Shape, remembered: RememberedMatches) {
  const matchedBefore = head.find(({ cells }) => remembered.has(matchKey(cells)));
  if (matchedBefore) return matchedBefore;

  const first = head.findIndex((row) => countKnown(row, shape) > 0);
  if (first < 0) return undefined;
  // A row of one cell, such as "Emails", is a title if wider ones follow.
  const candidates = rowsAboveEntries(head.slice(first), shape);
  const wider = candidates.filter((row) => filledCells(row) > 1);
  return wider.find((row) => countKnown(row, shape) > 0) ?? wider.at(-1) ?? head[first];
}

/** Headings that mean nothing to us. They fill about as many cells as the rows do, and a title does not. */
export function likelyHeader(head: Row[], shape: Shape): Row | undefined {
  const above = rowsAboveEntries(head, shape);
  const entries = above.length < head.length ? head.slice(above.length) : head;
  const usual = mostFrequent(entries.map(filledCells)).value;
  const wideEnough = above.filter((row) => filledCells(row) > usual / 2);
  return above.length < head.length ? wideEnough.at(-1) : wideEnough[0];
}
