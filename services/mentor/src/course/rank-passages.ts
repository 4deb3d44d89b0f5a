import type { Query } from '../search/query';
import { relevance } from '../search/scoring';
import { TermCounter, type TermCounts } from '../search/term-counts';
import type { CourseIndex } from './course-index';
import type { Lesson } from './indexed-module';
import { isExercise, refersBack, type Passage } from './passages';

/** As if each text had this many more terms, so that a short one does not win by being short. */
const PADDING = 30;

function countTerms(...texts: string[]): TermCounts {
  const counter = new TermCounter().add(texts.join(' '));
  return { count: (key) => counter.count(key), size: counter.size + PADDING };
}

export const scoreText = (text: string, query: Query) => relevance(query, countTerms(text));

/** Made when a lesson is first found, and kept for as long as that version of it is. */
const lessonCounts = new WeakMap<
  Lesson,
  { passages: [Passage, TermCounts][]; keywords: TermCounts[] }
>();

function getLessonCounts(lesson: Lesson) {
  const countPassage = (passage: Passage): [Passage, TermCounts] => {
    const defined = passage.markdown.match(/\*\*[^*]+\*\*/g) ?? [];
    return [
      passage,
      countTerms(passage.text, passage.heading || lesson.title, ...defined, ...defined),
    ];
  };
  const known = lessonCounts.get(lesson) ?? {
    passages: lesson.passages.map(countPassage),
    keywords: lesson.keywords.map((keyword) => countTerms(keyword)),
  };
  lessonCounts.set(lesson, known);
  return known;
}

/**
 * A lesson that was found by a keyword may have no passage with the question's words. Authors list
 * related keywords together, so those beside the one that fits best stand in for them.
 */
function relatedKeywords(query: Query, lesson: Lesson): string {
  const scores = getLessonCounts(lesson).keywords.map((keyword) => relevance(query, keyword));
  const best = Math.max(0, ...scores);
  const at = scores.indexOf(best);
  return best > 0 ? lesson.keywords.slice(Math.max(0, at - 1), at + 2).join(' ') : '';
}

/** A passage that opens a subject stands alone better than one that carries on, or sets work. */
function positionWeight(passage: Passage, all: Passage[]): number {
  const index = all.indexOf(passage);
  if (index === 0) return 1.5;
  const early = 1 - index / all.length / 5;
  if (refersBack(passage.text) || isExercise(passage)) return 0.65 * early;
  return all[index - 1]?.heading === passage.heading ? early : 1.25 * early;
}

/** The middle of a worked sum makes little sense alone, unless it is a figure that is wanted. */
const isSum = ({ text }: Passage) => (text.match(/\d[\d,.]*/g)?.length ?? 0) > text.length / 70;
const WANTS_FIGURES =
  /\b(how (much|many|long|big)|calculat|formula|work out|cost|price|rate|ratio)/;

/** All of a lesson's passages, the best answer first. */
export function rankPassages(courseIndex: CourseIndex, query: Query, lesson: Lesson): Passage[] {
  const related = courseIndex.parseQuery(relatedKeywords(query, lesson));
  const forSums = WANTS_FIGURES.test(query.words.join(' ')) ? 1 : 0.7;
  return getLessonCounts(lesson)
    .passages.map(([passage, counts]) => {
      const match = relevance(query, counts) + relevance(related, counts) / 2;
      return {
        passage,
        score: match * positionWeight(passage, lesson.passages) * (isSum(passage) ? forSums : 1),
      };
    })
    .sort((a, b) => b.score - a.score)
    .map(({ passage }) => passage);
}
