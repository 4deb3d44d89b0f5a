import { withTimeout } from '@academy/platform';
import { setImmediate } from 'node:timers/promises';
import type { Embedder } from '../embeddings/embedder';
import {
  fitsSize,
  judge,
  makeDecoys,
  quantile,
  toThresholds,
  type Calibration,
  type Confidence,
} from './calibration';
import type { IndexedSection } from './indexed-section';
import { asksWhatItIs, isDistinctive, parseQuery, type Query } from './query';
import { rankSections, scoreSection, type SectionHit } from './rank';
import { SpellChecker } from './spell-checker';
import { similarity } from './vectors';
import { WordIndex } from './word-index';

const PATIENCE_MS = 3000;

export interface JudgedHit extends SectionHit {
  confidence: Confidence;
}

/** One question, ready to be put to any of the course's sections. */
export interface Search {
  query: Query;
  usesMeaning: boolean;
  /** Best first. */
  rank: (sections: IndexedSection[]) => JudgedHit[];
  score: (section: IndexedSection) => JudgedHit;
}

/** However low the match, a passage, title or keyword with all of the terms, one of them rare, is meant. */
function isAskedByName(query: Query, { section, passages: [best] }: SectionHit): boolean {
  if (!query.terms.some(isDistinctive)) return false;
  const terms = query.terms.map(({ term }) => term);
  const index = best ? section.passages.indexOf(best.passage) : -1;
  return terms.every((term) => section.hasTerm(index, term)) || section.hasLabelWith(terms);
}

/** Finds one course's passages by their words, and by their meaning once it has been given that. */
export class Retriever {
  readonly spellChecker = new SpellChecker();
  readonly sections = new Set<IndexedSection>();
  /** Set when the sections have their vectors. */
  meaning?: { embedder: Embedder; calibration: Calibration };
  /** Goes up with each section that comes or goes. */
  revision = 0;
  private byWords: Calibration = { size: 0, baseline: 0, sure: 0, unsure: 0 };
  private passageCount = 0;

  constructor(readonly words = new WordIndex()) {}

  get size(): number {
    return this.passageCount;
  }

  add(section: IndexedSection): void {
    this.revision++;
    this.sections.add(section);
    this.words.add(section);
    this.spellChecker.learn(section.texts);
    this.passageCount += section.passages.length;
  }

  remove(section: IndexedSection): void {
    this.revision++;
    this.sections.delete(section);
    this.words.remove(section);
    this.spellChecker.forget(section.texts);
    this.passageCount -= section.passages.length;
  }

  parseQuery(text: string): Query {
    return parseQuery(text, this.spellChecker, (term) => this.words.countSections(term) > 0);
  }

  async search(text: string): Promise<Search> {
    const query = this.parseQuery(text);
    const { meaning } = this;
    // If the model has just crashed, or is stuck, words alone answer.
    const embedding =
      meaning && withTimeout(PATIENCE_MS, meaning.embedder.embedQuestion(query.text));
    const vector = await embedding?.catch(() => undefined);

    const calibration = meaning && vector ? meaning.calibration : this.byWords;
    const evidence = {
      words: this.words.match(query.terms),
      asksWhatItIs: asksWhatItIs(query),
      meaning: vector && { vector, baseline: calibration.baseline },
    };
    const toJudged = (hit: SectionHit): JudgedHit => ({
      ...hit,
      confidence: isAskedByName(query, hit) ? 'sure' : judge(hit.match, calibration),
    });
    return {
      query,
      usesMeaning: vector !== undefined,
      rank: (sections) => rankSections(sections, evidence).map(toJudged),
      score: (section) => toJudged(scoreSection(section, evidence)),
    };
  }

  async calibrateWords(): Promise<void> {
    if (!fitsSize(this.byWords, this.size)) this.byWords = await this.calibrate();
  }

  /** With no embedder, for words alone. */
  async calibrate(embedder?: Embedder): Promise<Calibration> {
    const { size } = this;
    const sections = [...this.sections];
    const decoys = [];
    for (const text of makeDecoys(sections, this.words.termCount)) {
      decoys.push({ text, vector: await embedder?.embedQuestion(text) });
    }

    const cosines = decoys.map(({ vector }, index) => {
      const { vectors } = sections[index % sections.length] ?? {};
      return vector && vectors ? similarity(vector, vectors.passages[0] ?? vectors.topic) : 0;
    });
    // Most decoys share a word with the course, so the low end shows what unrelated texts get.
    const baseline = quantile(cosines, 0.25);

    const matches = [];
    for (const { text, vector } of decoys) {
      const words = this.words.match(this.parseQuery(text).terms);
      const [best] = rankSections(sections, { words, meaning: vector && { vector, baseline } });
      matches.push(best?.match ?? 0);
      // In one process, the rest of the academy shares this event loop.
      await setImmediate();
    }
    return { size, baseline, ...toThresholds(matches) };
  }
}
