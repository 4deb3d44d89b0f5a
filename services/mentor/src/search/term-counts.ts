import { LRUCache } from 'lru-cache';
import { toTerms } from './words';

export const adjacentPairs = (terms: string[]) =>
  terms.slice(1).map((term, index) => `${terms[index]} ${term}`);

/** How often each term, and each pair of neighbouring terms, occurs in some text. */
export class TermCounter {
  private readonly counts = new Map<string, number>();
  /** Of single terms only. */
  size = 0;

  add(text: string, weight = 1): this {
    const terms = toTerms(text);
    for (const key of [...terms, ...adjacentPairs(terms)])
      this.counts.set(key, this.count(key) + weight);
    this.size += terms.length * weight;
    return this;
  }

  count(termOrPair: string): number {
    return this.counts.get(termOrPair) ?? 0;
  }
}

export type TermCounts = Pick<TermCounter, 'count' | 'size'>;

/** Several finished counts, read as one. */
export function combineCounts(counters: TermCounts[]): TermCounts {
  const counts = new LRUCache<string, number>({
    max: 200,
    memoMethod: (key) => counters.reduce((sum, counter) => sum + counter.count(key), 0),
  });
  return {
    count: (key) => counts.memo(key),
    size: counters.reduce((sum, { size }) => sum + size, 0),
  };
}

export const termShare = (counter: TermCounts, term: string) =>
  counter.count(term) / (counter.size || 1);
