import MiniSearch, { type SearchOptions } from 'minisearch';
import { setImmediate as breathe } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';

interface Entry {
  id: string;
  title: string;
  context: string;
  text: string;
}

const STOP_WORDS = new Set(
  'a an and are can do does for how i in is it me my of on or our should the to we what which with'.split(
    ' ',
  ),
);

const OPTIONS: SearchOptions = {
  boost: { title: 4, context: 2 },
  // The last word may still be being typed. Short words are one slip away from too many others.
  prefix: (term, index, terms) => index === terms.length - 1 && term.length > 1,
  fuzzy: (term) => (term.length > 4 ? 0.2 : false),
  maxFuzzy: 2,
};

function processTerm(term: string): string | null {
  const plain = term.toLowerCase().normalize('NFKD').replace(/\p{M}/gu, '');
  return STOP_WORDS.has(plain) ? null : plain;
}

/** "A/B" stays one word, or it would be lost among the stop words. */
const tokenize = (text: string) =>
  text.replace(/\b(\w)\/(\w)\b/g, '$1$2').split(/[^\p{L}\p{N}\p{M}]+/u);

/** An index of items, which is changed one item at a time. */
export class Finder<Item> {
  private readonly index = new MiniSearch<Entry>({
    fields: ['title', 'context', 'text'],
    processTerm,
    tokenize,
    searchOptions: OPTIONS,
  });
  private readonly indexed = new Map<string, { item: Item; entry: Entry }>();

  /** `compare` orders the items that match equally well. */
  constructor(private readonly compare: (a: Item, b: Item) => number) {}

  /** It is indexed only if its words have changed. */
  async put(item: Item, entry: Entry): Promise<void> {
    if (isDeepStrictEqual(this.indexed.get(entry.id)?.entry, entry)) {
      this.indexed.set(entry.id, { item, entry });
      return;
    }
    await this.remove(entry.id);
    this.index.add(entry);
    this.indexed.set(entry.id, { item, entry });
    // In one process, the rest of the academy shares this event loop.
    await breathe();
  }

  async remove(id: string): Promise<void> {
    const known = this.indexed.get(id);
    if (!known) return;
    this.index.remove(known.entry);
    this.indexed.delete(id);
    await breathe();
  }

  /** What has every word, or failing that, what has some. */
  find(query: string, most: number): { item: Item; terms: string[] }[] {
    const strict = this.index.search(query, { combineWith: 'AND' });
    return (strict.length > 0 ? strict : this.index.search(query))
      .flatMap(({ id, score, terms }) => {
        const known = this.indexed.get(id as string);
        return known ? [{ item: known.item, score, terms }] : [];
      })
      .sort((a, b) => b.score - a.score || this.compare(a.item, b.item))
      .slice(0, most);
  }
}
