import type { Hit } from '../course/course-index';
import type { Lesson } from '../course/indexed-module';
import { rankPassages } from '../course/rank-passages';
import type { Query } from '../search/query';
import {
  excerptKey,
  quotation,
  toGroundingTexts,
  withAdjacentPassage,
  type Excerpt,
} from './excerpts';
import { createAnswer, SUGGESTIONS, type LocalAnswer } from './local-answer';
import { lessonLink, moduleLink, paragraphs } from './markdown';
import type { QuestionContext } from './question-context';

const MAX_CITATIONS = 3;
/** Shares of the best lesson's score, which another needs to be cited, and to be quoted. */
const MIN_CITED_SHARE = 0.6;
const MIN_QUOTED_SHARE = 0.9;
/** A model is led astray by a lesson that is only near the subject. */
const MIN_GROUNDING_SHARE = 0.75;
/** A second lesson of one module adds less than a first of another. */
const SAME_MODULE = 0.85;

export const lockNote = (questionContext: QuestionContext, { module }: Pick<Lesson, 'module'>) =>
  `That is taught in ${moduleLink(module)}, which ${questionContext.describeLock(module)}. I can quote it once you have access.`;

export const lockedAnswer = (questionContext: QuestionContext, lesson: Lesson): LocalAnswer =>
  createAnswer({
    message: lockNote(questionContext, lesson),
    source: 'none',
    citations: [questionContext.cite(lesson)],
    suggestions: [SUGGESTIONS.next],
  });

function pickBest(hits: Hit[]): Hit[] {
  const least = (hits[0]?.score ?? 0) * MIN_CITED_SHARE;
  const near = hits.filter(({ score }) => score >= least);
  const adjustedScore = (hit: Hit) =>
    hit.score *
    SAME_MODULE ** near.filter(({ lesson }) => lesson.module === hit.lesson.module).indexOf(hit);
  return near.toSorted((a, b) => adjustedScore(b) - adjustedScore(a)).slice(0, MAX_CITATIONS);
}

export const rankExcerpts = (
  questionContext: QuestionContext,
  lesson: Lesson,
  query: Query,
): Excerpt[] =>
  rankPassages(questionContext.courseIndex, query, lesson).map((passage) => ({ lesson, passage }));

/** Excerpts under the names of their lessons, saying that they are quotations. */
export function quoteExcerpts(
  questionContext: QuestionContext,
  excerpts: Excerpt[],
  query: Query,
  lead = 'Quoting the course, from',
): string {
  return paragraphs(
    ...[...new Set(excerpts.map(({ lesson }) => lesson))].flatMap((lesson, index) => [
      `${index === 0 ? lead : 'And from'} ${lessonLink(lesson)}:`,
      quotation(
        lesson,
        excerpts.map(({ passage }) => passage),
        query,
      ),
    ]),
  );
}

/** The passages that best answer a question, of the lessons that the learner may read. */
export function answerFromLessons(questionContext: QuestionContext, hits: Hit[]): LocalAnswer {
  const { query, question } = questionContext;
  const best = pickBest(hits);
  const [top] = best as [Hit];
  const lessons = best.map(({ lesson }) => lesson);
  const open = best.filter(({ lesson }) => !questionContext.isLocked(lesson.module));
  const isLocked = open[0] !== top;

  const ranked = open.map(({ lesson }) => rankExcerpts(questionContext, lesson, query));
  const quoted = open
    .filter(({ score }) => score >= top.score * MIN_QUOTED_SHARE)
    .slice(0, 2)
    .map((hit) => ranked[open.indexOf(hit)]?.[0])
    .filter((excerpt) => excerpt !== undefined)
    .flatMap((excerpt, index) => (index === 0 ? withAdjacentPassage(excerpt) : excerpt));
  const near = ranked.filter(
    (_, index) => (open[index]?.score ?? 0) >= top.score * MIN_GROUNDING_SHARE,
  );
  const lead = isLocked ? 'Meanwhile, quoting' : undefined;

  return createAnswer({
    message:
      paragraphs(
        isLocked && lockNote(questionContext, top.lesson),
        quoteExcerpts(questionContext, quoted, query, lead),
      ) || `That is the subject of ${lessonLink(top.lesson)}, which has no text that I can quote.`,
    source: quoted.length > 0 ? 'course' : 'none',
    citations: lessons.map((lesson) => questionContext.cite(lesson)),
    suggestions: isLocked ? [SUGGESTIONS.next] : [SUGGESTIONS.example, SUGGESTIONS.more],
    groundingTexts: isLocked
      ? []
      : toGroundingTexts([
          ...quoted,
          ...near.flatMap((each, index) => each.slice(0, index === 0 ? 6 : 2)),
        ]),
    thread: questionContext.createThread(question, lessons, quoted.map(excerptKey)),
  });
}
