import MiniSearch from 'minisearch';
import type { IndexedSection } from './indexed-section';
import type { Term } from './query';

/** MiniSearch's defaults, which the highest possible score depends on. */
const BM25 = { k: 1.2, b: 0.7, d: 0.5 };

/** A term this common in everyday speech, such as "keep", counts half. Rarer ones count more. */
const EVERYDAY = 1e-3;

/** The sections that a question's terms may lead to, counted once for each term. */
const MAX_VISITS = 4000;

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
    const weighed = terms.map(({ term, inEnglish }) => {
      const boost = EVERYDAY / (EVERYDAY + inEnglish);
      return { term, boost, worth: boost * this.rarity(term) };
    });
    const sumWorths = (some: typeof weighed) => some.reduce((sum, { worth }) => sum + worth, 0);

    const searched = this.leaveOutWidespread(weighed);
    // The more terms a question has, the smaller a share of them is beyond chance.
    const allowance = Math.sqrt(Math.min(terms.length, LONG_QUESTION) / SHORT_QUESTION);
    const most = (sumWorths(searched) * (BM25.d + BM25.k + 1)) / allowance;
    const results = this.index.search(searched.map(({ term }) => term).join(' '), {
      boostTerm: (_, index) => searched[index]?.boost ?? 1,
    });

    const scores = new Map<IndexedSection, number>();
    for (const { id, score, queryTerms } of results) {
      // MiniSearch multiplies by the number of terms that matched, which is no part of BM25.
      scores.set(id as IndexedSection, score / queryTerms.length / most);
    }
    const total = sumWorths(weighed);
    return { scores, weights: new Map(weighed.map(({ term, worth }) => [term, worth / total])) };
  }

  /** In a very long course, the commonest terms cost the most and tell the least. The rarest stays. */
  private leaveOutWidespread<Item extends { term: string }>(items: Item[]): Item[] {
    const rarestFirst = items.toSorted(
      (a, b) => this.countSections(a.term) - this.countSections(b.term),
    );
    let visits = 0;
    return rarestFirst.filter(({ term }) => {
      const isFirst = visits === 0;
      visits += this.countSections(term);
      return isFirst || visits <= MAX_VISITS;
    });
  }

  /** BM25's inverse document frequency. */
  private rarity(term: string): number {
    const count = this.countSections(term);
    return Math.log(1 + (this.index.documentCount - count + 0.5) / (count + 0.5));
  }
}
