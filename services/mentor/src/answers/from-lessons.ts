import type { Lesson } from '../course/indexed-module';
import type { Hit } from '../course/course-index';
import { bestPassages } from '../course/rank-passages';
import type { Query } from '../search/query';
import { ASK, draft, type Draft } from './local-answer';
import { groundsOf, inContext, keyOf, quotation, type Excerpt } from './excerpts';
import { lessonLink, moduleLink, paragraphs } from './markdown';
import type { Visit } from './question-context';

const MAX_CITATIONS = 3;
/** Shares of the best lesson's score, which another needs to be cited, and to be quoted. */
const TO_BE_CITED = 0.6;
const TO_BE_QUOTED = 0.9;
/** A model is led astray by a lesson that is only near the subject. */
const TO_BE_GROUNDS = 0.75;
/** A second lesson of one module adds less than a first of another. */
const SAME_MODULE = 0.85;

export const lockNote = ({ module }: Pick<Lesson, 'module'>) =>
  `That is taught in ${moduleLink(module)}, which is part of the [full course](/pricing). I can quote it once you have access.`;

export const locked = (visit: Visit, lesson: Lesson): Draft =>
  draft({
    message: lockNote(lesson),
    source: 'none',
    citations: [visit.cite(lesson)],
    suggestions: [ASK.next],
  });

function bestOf(hits: Hit[]): Hit[] {
  const least = (hits[0]?.score ?? 0) * TO_BE_CITED;
  const near = hits.filter(({ score }) => score >= least);
  const worth = (hit: Hit) =>
    hit.score *
    SAME_MODULE ** near.filter(({ lesson }) => lesson.module === hit.lesson.module).indexOf(hit);
  return near.toSorted((a, b) => worth(b) - worth(a)).slice(0, MAX_CITATIONS);
}

export const excerptsOf = (visit: Visit, lesson: Lesson, query: Query): Excerpt[] =>
  bestPassages(visit.library, query, lesson).map((passage) => ({ lesson, passage }));

/** Excerpts under the names of their lessons, saying that they are quotations. */
export function quoting(
  visit: Visit,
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
export function fromLessons(visit: Visit, hits: Hit[]): Draft {
  const { query, question } = visit;
  const best = bestOf(hits);
  const [top] = best as [Hit];
  const lessons = best.map(({ lesson }) => lesson);
  const open = best.filter(({ lesson }) => !visit.isLocked(lesson.module));
  const isLocked = open[0] !== top;

  const ranked = open.map(({ lesson }) => excerptsOf(visit, lesson, query));
  const quoted = open
    .filter(({ score }) => score >= top.score * TO_BE_QUOTED)
    .slice(0, 2)
    .flatMap((hit) => ranked[open.indexOf(hit)]?.slice(0, 1) ?? [])
    .flatMap((excerpt, index) => (index === 0 ? inContext(excerpt) : excerpt));
  const near = ranked.filter((_, index) => (open[index]?.score ?? 0) >= top.score * TO_BE_GROUNDS);
  const lead = isLocked ? 'Meanwhile, quoting' : undefined;

  return draft({
    message:
      paragraphs(isLocked && lockNote(top.lesson), quoting(visit, quoted, query, lead)) ||
      `That is the subject of ${lessonLink(top.lesson)}, which has no text that I can quote.`,
    source: quoted.length > 0 ? 'course' : 'none',
    citations: lessons.map((lesson) => visit.cite(lesson)),
    suggestions: isLocked ? [ASK.next] : [ASK.example, ASK.more],
    grounds: isLocked
      ? []
      : groundsOf([
          ...quoted,
          ...near.flatMap((each, index) => each.slice(0, index === 0 ? 6 : 2)),
        ]),
    thread: visit.threadOn(question, lessons, quoted.map(keyOf)),
  });
}
