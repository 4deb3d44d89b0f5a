import { parseQuery, type Query } from '../search/query';
import { coverage, relevance } from '../search/scoring';
import type { SpellChecker } from '../search/spell-checker';
import { combineCounts, type TermCounts } from '../search/term-counts';
import type { ToolIndex } from '../search/tool-index';
import type { IndexedModule, Lesson } from './indexed-module';
import type { ModuleSource } from './module-source';

export interface Hit {
  lesson: Lesson;
  score: number;
}

/** A term that is rarer than this in everyday speech is no accident in a question. */
const DISTINCTIVE = 5e-6;
/** A lesson with no keywords shares fewer words with the questions that it answers. In log-odds. */
const WITHOUT_KEYWORDS = 1;

/** The published lessons and the tools at one moment, and how to find things in them. */
export class CourseIndex {
  readonly modules: ModuleSource[];
  readonly lessons: Lesson[];
  private readonly counts: TermCounts;

  constructor(
    modules: IndexedModule[],
    readonly tools: ToolIndex,
    private readonly spellChecker: SpellChecker,
  ) {
    this.modules = modules.map(({ source }) => source);
    this.lessons = modules.flatMap(({ lessons }) => lessons);
    this.counts = combineCounts(modules.map(({ counts }) => counts));
  }

  parseQuery(text: string): Query {
    return parseQuery(text, this.spellChecker, this.counts);
  }

  hasWord(word: string): boolean {
    return this.spellChecker.isInCourse(word);
  }

  /** Best first. */
  search(query: Query): Hit[] {
    return this.lessons
      .map((lesson) => ({ lesson, score: relevance(query, lesson.scope.own, lesson.scope.module) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score);
  }

  /** Whether the hits answer the question, or only share some words with it. */
  covers(query: Query, hits: Hit[]): boolean {
    const scopes = hits.map(({ lesson }) => lesson.scope);
    const allowance = hits[0]?.lesson.keywords.length === 0 ? WITHOUT_KEYWORDS : 0;
    if (coverage(query, scopes, this.counts) + allowance > 0) return true;

    // The odds are against something that the course mentions just once, even if it is asked by name.
    const isByName = query.terms.some(({ inEnglish }) => inEnglish < DISTINCTIVE);
    return isByName && hits[0] !== undefined && this.mentionsAll(hits[0].lesson, query);
  }

  mentionsAll({ scope }: Lesson, { terms }: Query): boolean {
    return terms.every(({ term }) => scope.own.count(term) > 0);
  }
}
