import type { Section } from '@academy/contracts';
import { Bag } from '../search/term-counts';
import { passagesOf, type Passage } from './passages';

/** How many times each kind of text counts, against once for a lesson's running text. */
const WEIGHTS = { title: 4, keywords: 3, heading: 2 };

/** A section is indexed once, whatever else is edited. */
export class IndexedSection {
  readonly passages: Passage[];
  readonly keywords: string[];
  readonly counts = new Bag();
  /** All that is counted. */
  readonly texts: string[] = [];

  constructor(readonly source: Section) {
    this.passages = passagesOf(source.content);
    this.keywords = source.keywords?.split(/[,;\n，、；،]/) ?? [];

    this.put(WEIGHTS.title, [source.title]);
    this.put(WEIGHTS.keywords, this.keywords);
    this.put(WEIGHTS.heading, new Set(this.passages.map(({ heading }) => heading)));
    this.put(
      1,
      this.passages.map(({ text }) => text),
    );
  }

  private put(weight: number, texts: Iterable<string>): void {
    for (const text of texts) {
      this.counts.add(text, weight);
      this.texts.push(text);
    }
  }
}
