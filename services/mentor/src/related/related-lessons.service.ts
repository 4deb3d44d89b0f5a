import {
  decideAccess,
  MAX_LESSON_HITS,
  type AccessFacts,
  type LessonHit,
  type RelatedLessonsQuery,
} from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import type { GuardedLesson } from '../course/course-index';
import { CourseIndexService } from '../course/course-index.service';
import type { ModuleSource } from '../course/module-source';
import { markPassages } from '../search/mark-passages';

const MIN_SHARE_OF_BEST = 0.6;
/** A phrase gets this many even if the mentor is unsure of them. A single word may be half typed. */
const NEAREST = 3;
const EXCERPT_CHARACTERS = 180;

function shorten(text: string): string {
  if (text.length <= EXCERPT_CHARACTERS) return text;
  return `${text.slice(0, EXCERPT_CHARACTERS).replace(/ \S*$|\p{Cs}$/u, '')}…`;
}

function toLessonHit({ lesson, passages: [best], isLocked: locked }: GuardedLesson): LessonHit {
  const { module, id: sectionId, title } = lesson;
  const titles = { moduleId: module.id, moduleTitle: module.title, sectionId, title };
  if (locked) return { ...titles, locked, excerpt: null };
  const excerpt = shorten(best?.passage.text ?? '');
  return { ...titles, locked, excerpt, passage: best && markPassages([best.passage]) };
}

/** Gives course search the sections that the mentor would answer from. */
@Injectable()
export class RelatedLessonsService {
  constructor(private readonly courseIndexes: CourseIndexService) {}

  async find(
    { q, course, modules }: RelatedLessonsQuery,
    access: AccessFacts,
  ): Promise<LessonHit[]> {
    const courseIndex = await this.courseIndexes.getCurrent(course.id);
    const search = await courseIndex.retriever.search(q);
    const { terms } = search.query;
    if (terms.length === 0) return [];

    const open: ModuleSource[] = [];
    const locked: ModuleSource[] = [];
    for (const { id, version, isLocked } of modules) {
      const source = courseIndex.findModule(id)?.source;
      // An older copy may have text that has been withdrawn.
      if (!source || source.version < version) continue;
      const isOpen = !isLocked && decideAccess(access, course, source).allowed;
      (isOpen ? open : locked).push(source);
    }

    const nearest = terms.length > 1 ? NEAREST : 0;
    const hits = courseIndex.rankApart(search, open, locked);
    const least = (hits[0]?.score ?? 0) * MIN_SHARE_OF_BEST;
    return hits
      .filter(({ score }) => score >= least)
      .filter(
        ({ confidence }, index) =>
          confidence === 'sure' || (confidence === 'unsure' && index < nearest),
      )
      .slice(0, MAX_LESSON_HITS)
      .map(toLessonHit);
  }
}
