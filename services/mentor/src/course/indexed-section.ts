import type { Section } from '@academy/contracts';
import { TermCounter } from '../search/term-counts';
import { splitPassages, type Passage } from './passages';

/** How many times each kind of text counts, against once for a lesson's running text. */
const WEIGHTS = { title: 4, keywords: 3, heading: 2 };

/** A section is indexed once, whatever else is edited. */
export class IndexedSection {
  readonly passages: Passage[];
  readonly keywords: string[];
  readonly counts = new TermCounter();
  /** All that is counted. */
  readonly texts: string[] = [];

  constructor(readonly source: Section) {
    this.passages = splitPassages(source.content);
    this.keywords = source.keywords?.split(/[,;\n，、；،]/) ?? [];

    this.addTexts(WEIGHTS.title, [source.title]);
    this.addTexts(WEIGHTS.keywords, this.keywords);
    this.addTexts(WEIGHTS.heading, new Set(this.passages.map(({ heading }) => heading)));
    this.addTexts(
      1,
      this.passages.map(({ text }) => text),
    );
  }

  private addTexts(weight: number, texts: Iterable<string>): void {
    for (const text of texts) {
      this.counts.add(text, weight);
      this.texts.push(text);
    }
  }
}
