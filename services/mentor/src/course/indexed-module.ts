import type { Scope } from '../search/scoring';
import { combineCounts, TermCounter, type TermCounts } from '../search/term-counts';
import type { IndexedSection } from './indexed-section';
import type { ModuleSource } from './module-source';
import type { Passage } from './passages';

/** How many times each kind of text counts, against once for a lesson's running text. */
const WEIGHTS = { moduleTitle: 8, aims: 3 };

/** A section, ready to be searched and quoted. */
export interface Lesson {
  module: ModuleSource;
  id: string;
  title: string;
  minutes: number;
  keywords: string[];
  passages: Passage[];
  scope: Scope;
}

/** One version of a module, made of its indexed sections. */
export class IndexedModule {
  readonly lessons: Lesson[];
  readonly counts: TermCounts;
  /** All that is counted besides its sections. */
  readonly texts: string[];

  constructor(
    readonly source: ModuleSource,
    readonly sections: IndexedSection[],
  ) {
    const aims = [source.description, ...source.objectives];
    const about = new TermCounter().add(source.title, WEIGHTS.moduleTitle);
    for (const aim of aims) about.add(aim, WEIGHTS.aims);

    this.texts = [source.title, ...aims];
    this.counts = combineCounts([about, ...sections.map(({ counts }) => counts)]);
    this.lessons = sections.map(({ source: section, keywords, passages, counts }) => ({
      module: source,
      id: section.id,
      title: section.title,
      minutes: section.estimatedMinutes,
      keywords,
      passages,
      scope: { own: counts, module: this.counts },
    }));
  }
}
