import { fold } from '@academy/contracts/search';
import MiniSearch, { type SearchOptions } from 'minisearch';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { BOOSTS, FIELDS, scoreFragment, type Fields } from './fragment-scores';
import { extractRuns, listWords, parseQuery, tokenize, type Query, type Terms } from './terms';

type Entry = Fields & { id: string };

interface Match extends Terms {
  score: number;
  /** How many of the query's terms it has. */
  termCount: number;
  /** How many of the query's phrases it has whole. */
  phraseCount: number;
}

interface Found<Item> {
  item: Item;
  terms: Terms;
  /** Whether it has all of the query's words side by side. Asking costs a pass over its text. */
  isExact: () => boolean;
}

const OPTIONS: SearchOptions = {
  tokenize,
  boost: BOOSTS,
  // The last word may still be being typed, and any may have an ending, as "logo" has in "logos".
  prefix: (term, index, terms) => term.length > (index === terms.length - 1 ? 1 : 3),
  // Short words are one slip away from too many others.
  fuzzy: (term) => (term.length > 4 ? 0.2 : false),
  maxFuzzy: 2,
};

const mapFields = (fields: Fields, change: (text: string) => string) =>
  Object.fromEntries(FIELDS.map((field) => [field, change(fields[field])])) as Fields;

/** Whether so many different ones of these words come in a row. */
function hasSideBySide(entry: Entry, matched: string[], count: number): boolean {
  if (count < 2) return true;
  return FIELDS.some((field) => {
    const run = new Set<string>();
    for (const word of tokenize(entry[field])) {
      if (!matched.includes(word)) run.clear();
      else if (run.add(word).size === count) return true;
    }
    return false;
  });
}

/** An index of items, which is changed one item at a time. */
export class TextIndex<Item> {
  private readonly index = new MiniSearch<Entry>({
    fields: FIELDS,
    // Entries are folded first, once for both their words and their runs.
    tokenize: listWords,
    searchOptions: OPTIONS,
  });
  private readonly indexed = new Map<string, { item: Item; entry: Entry; runs: Fields }>();

  /** `compare` orders the items that match equally well. */
  constructor(private readonly compare: (a: Item, b: Item) => number) {}

  /** It is indexed only if its words have changed. */
  async put(item: Item, entry: Entry): Promise<void> {
    const known = this.indexed.get(entry.id);
    if (known && isDeepStrictEqual(known.entry, entry)) {
      known.item = item;
      return;
    }
    await this.remove(entry.id);
    const folded = mapFields(entry, fold);
    this.index.add({ id: entry.id, ...folded });
    this.indexed.set(entry.id, { item, entry, runs: mapFields(folded, extractRuns) });
    // In one process, the rest of the academy shares this event loop.
    await yieldToEventLoop();
  }

  async remove(id: string): Promise<void> {
    const known = this.indexed.get(id);
    if (!known) return;
    this.index.remove({ id, ...mapFields(known.entry, fold) });
    this.indexed.delete(id);
    await yieldToEventLoop();
  }

  /** What has every term, or failing that, what has some. */
  find(query: string, limit: number): Found<Item>[] {
    const terms = parseQuery(query);
    const some: (Match & { item: Item; entry: Entry })[] = [];
    for (const [id, match] of this.findMatches(query, terms)) {
      const known = this.indexed.get(id);
      if (known) some.push({ item: known.item, entry: known.entry, ...match });
    }
    const termCount = new Set(terms.words).size + terms.fragments.length;
    const every = some.filter((match) => match.termCount === termCount);

    return (every.length > 0 ? every : some)
      .sort(
        (a, b) =>
          b.phraseCount - a.phraseCount || b.score - a.score || this.compare(a.item, b.item),
      )
      .slice(0, limit)
      .map(({ item, entry, words, fragments }) => ({
        item,
        terms: { words, fragments },
        isExact: () => every.length > 0 && hasSideBySide(entry, words, new Set(terms.words).size),
      }));
  }

  private findMatches(query: string, { fragments, phrases }: Query): Map<string, Match> {
    const matches = new Map<string, Match>();
    const getOrAddMatch = (id: string) => {
      const match = matches.get(id) ?? {
        score: 0,
        termCount: 0,
        phraseCount: 0,
        words: [],
        fragments: [],
      };
      matches.set(id, match);
      return match;
    };

    for (const { id, score, terms: words, queryTerms } of this.index.search(query)) {
      Object.assign(getOrAddMatch(id as string), { score, words, termCount: queryTerms.length });
    }
    for (const fragment of fragments) {
      for (const [id, score] of scoreFragment(fragment, this.indexed)) {
        const match = getOrAddMatch(id);
        match.score += score;
        match.termCount++;
        match.fragments.push(fragment);
      }
    }
    for (const phrase of phrases) {
      for (const id of scoreFragment(phrase, this.indexed).keys()) {
        const match = getOrAddMatch(id);
        match.phraseCount++;
        match.fragments.push(phrase);
      }
    }
    return matches;
  }
}
