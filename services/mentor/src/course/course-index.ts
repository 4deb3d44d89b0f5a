import type { SavedAnswer } from '@academy/contracts';
import type { IndexedSection } from '../search/indexed-section';
import type { JudgedHit, Retriever, Search } from '../search/retriever';
import type { ToolIndex } from '../search/tool-index';
import type { ModuleSource } from './module-source';

/** A section of a module, ready to be searched and quoted. */
export interface Lesson {
  module: ModuleSource;
  id: string;
  title: string;
  minutes: number;
  section: IndexedSection;
}

export interface RankedLesson extends JudgedHit {
  lesson: Lesson;
}

export interface GuardedLesson extends RankedLesson {
  isLocked: boolean;
}

export interface IndexedModule {
  source: ModuleSource;
  titleTerms: string[];
  lessons: Lesson[];
}

export interface IndexedAnswer {
  saved: SavedAnswer;
  /** Of its question. */
  terms: Set<string>;
  section: IndexedSection;
}

/** The published lessons, the tools and the staff's saved answers, at one moment. */
export class CourseIndex {
  readonly modules: ModuleSource[];
  readonly lessons: Lesson[];
  private readonly modulesById: Map<string, IndexedModule>;
  private readonly lessonsBySection: Map<IndexedSection, Lesson>;

  constructor(
    modules: IndexedModule[],
    readonly tools: ToolIndex,
    readonly savedAnswers: IndexedAnswer[],
    readonly retriever: Retriever,
  ) {
    this.modules = modules.map(({ source }) => source);
    this.lessons = modules.flatMap(({ lessons }) => lessons);
    this.modulesById = new Map(modules.map((module) => [module.source.id, module]));
    this.lessonsBySection = new Map(this.lessons.map((lesson) => [lesson.section, lesson]));
  }

  findModule(id: string): IndexedModule | undefined {
    return this.modulesById.get(id);
  }

  /** The lessons of these modules, best first. */
  rankLessons(search: Search, modules: ModuleSource[]): RankedLesson[] {
    const sections: IndexedSection[] = [];
    for (const { id } of modules) {
      for (const { section } of this.findModule(id)?.lessons ?? []) sections.push(section);
    }
    return search.rank(sections).flatMap((hit) => {
      const lesson = this.lessonsBySection.get(hit.section);
      return lesson ? [{ ...hit, lesson }] : [];
    });
  }

  /** Access comes first: open lessons are ranked apart from locked ones, and the lists then merged. */
  rankApart(search: Search, open: ModuleSource[], locked: ModuleSource[]): GuardedLesson[] {
    const rank = (modules: ModuleSource[], isLocked: boolean) =>
      this.rankLessons(search, modules).map((hit) => ({ ...hit, isLocked }));
    return [...rank(open, false), ...rank(locked, true)].sort((a, b) => b.score - a.score);
  }

  hasWord(word: string): boolean {
    return this.retriever.spellChecker.isInCourse(word);
  }
}
