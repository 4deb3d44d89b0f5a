import MiniSearch from 'minisearch';
import type { IndexedSection } from './indexed-section';
import type { Term } from './query';

/** MiniSearch's defaults, which the highest possible score depends on. */
const BM25 = { k: 1.2, b: 0.7, d: 0.5 };

/** A term this common in everyday speech, such as "keep", counts half. Rarer ones count more. */
const EVERYDAY = 1e-3;

/** In terms. */
const SHORT_QUESTION = 2.5;
const LONG_QUESTION = 10;

export interface WordMatches {
  /** Each section's BM25 score, scaled so that about 1 is the most for a short question. */
  scores: Map<IndexedSection, number>;
  /** Each term's share of the question. They add up to one. */
  weights: Map<string, number>;
}

/** Ranks sections by the terms that they share with a question. */
export class WordIndex {
  private readonly index = new MiniSearch<{ id: IndexedSection; terms: string }>({
    fields: ['terms'],
    tokenize: (terms) => terms.split(' '),
    processTerm: (term) => term,
    searchOptions: { bm25: BM25 },
  });
  /** By term, how many sections have it. */
  private readonly sectionCounts = new Map<string, number>();

  add(section: IndexedSection): void {
    const { terms } = section;
    this.index.add({ id: section, terms: terms.join(' ') });
    for (const term of new Set(terms)) this.sectionCounts.set(term, this.countSections(term) + 1);
  }

  remove(section: IndexedSection): void {
    const { terms } = section;
    this.index.remove({ id: section, terms: terms.join(' ') });
    for (const term of new Set(terms)) {
      const left = this.countSections(term) - 1;
      if (left > 0) this.sectionCounts.set(term, left);
      else this.sectionCounts.delete(term);
    }
  }

  get termCount(): number {
    return this.sectionCounts.size;
  }

  countSections(term: string): number {
    return this.sectionCounts.get(term) ?? 0;
  }

  /** Whether most sections have it, as they have the name of the course's subject. */
  isCommon(term: string): boolean {
    return this.countSections(term) > Math.max(3, this.index.documentCount / 2);
  }

  match(terms: Term[]): WordMatches {
    const boosts = terms.map(({ inEnglish }) => EVERYDAY / (EVERYDAY + inEnglish));
    const worths = terms.map(({ term }, index) => this.rarity(term) * (boosts[index] ?? 1));
    const total = worths.reduce((sum, worth) => sum + worth, 0);
    // The more terms a question has, the smaller a share of them is beyond chance.
    const allowance = Math.sqrt(Math.min(terms.length, LONG_QUESTION) / SHORT_QUESTION);
    const most = (total * (BM25.d + BM25.k + 1)) / allowance;

    const results = this.index.search(terms.map(({ term }) => term).join(' '), {
      boostTerm: (_, index) => boosts[index] ?? 1,
    });
    return {
      // MiniSearch multiplies by the number of terms that matched, which is no part of BM25.
      scores: new Map(
        results.map(({ id, score, queryTerms }) => [
          id as IndexedSection,
          score / queryTerms.length / most,
        ]),
      ),
      weights: new Map(terms.map(({ term }, index) => [term, (worths[index] ?? 0) / total])),
    };
  }

  /** BM25's inverse document frequency. */
  private rarity(term: string): number {
    const count = this.countSections(term);
    return Math.log(1 + (this.index.documentCount - count + 0.5) / (count + 0.5));
  }
}
