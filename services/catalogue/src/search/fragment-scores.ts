import { findPositions } from './terms';

export const BOOSTS = { title: 4, context: 2, keywords: 2, text: 1 };

export type Fields = Record<keyof typeof BOOSTS, string>;

export const FIELDS = Object.keys(BOOSTS) as (keyof Fields)[];

/** More uses of a fragment in one field add nothing to its score. */
const USES_COUNTED = 8;

/** By id, the entries that have the fragment. As in BM25, a rare one counts for more. */
export function scoreFragment(
  fragment: string,
  entries: Map<string, { runs: Fields }>,
): Map<string, number> {
  const found: [string, number][] = [];
  for (const [id, { runs }] of entries) {
    let weight = 0;
    for (const field of FIELDS) {
      weight +=
        BOOSTS[field] * Math.log2(1 + findPositions(fragment, runs[field], USES_COUNTED).length);
    }
    if (weight > 0) found.push([id, weight]);
  }
  const rarity = Math.log(1 + entries.size / found.length);
  return new Map(found.map(([id, weight]) => [id, weight * rarity]));
}
