import { LRUCache } from 'lru-cache';
import { termsOf } from './words';

export const pairsOf = (terms: string[]) =>
  terms.slice(1).map((term, index) => `${terms[index]} ${term}`);

/** How often each term, and each pair of neighbouring terms, occurs in some text. */
export class Bag {
  private readonly counts = new Map<string, number>();
  /** Of single terms only. */
  size = 0;

  add(text: string, weight = 1): this {
    const terms = termsOf(text);
    for (const key of [...terms, ...pairsOf(terms)]) this.counts.set(key, this.count(key) + weight);
    this.size += terms.length * weight;
    return this;
  }

  count(termOrPair: string): number {
    return this.counts.get(termOrPair) ?? 0;
  }
}

export type Counts = Pick<Bag, 'count' | 'size'>;

/** Several finished bags, read as one. */
export function together(bags: Counts[]): Counts {
  const counts = new LRUCache<string, number>({
    max: 200,
    memoMethod: (key) => bags.reduce((sum, bag) => sum + bag.count(key), 0),
  });
  return { count: (key) => counts.memo(key), size: bags.reduce((sum, { size }) => sum + size, 0) };
}

export const shareIn = (bag: Counts, term: string) => bag.count(term) / (bag.size || 1);
