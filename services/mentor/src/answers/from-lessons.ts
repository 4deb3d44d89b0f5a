import type { GuardedLesson, Lesson } from '../course/course-index';
import type { Search } from '../search/retriever';
import { listPassageKeys, quoteWithSource, toExcerpt, type Excerpt } from './excerpts';
import { NOT_COVERED, UNSURE } from './gap';
import { toGrounding } from './grounding';
import { createAnswer, SUGGESTIONS, type LocalAnswer } from './local-answer';
import { lessonLink, moduleLink, paragraphs } from './markdown';
import type { QuestionContext } from './question-context';

const MAX_CITATIONS = 3;
/** Shares of the best score, which a section needs to be cited, and a second passage to be quoted. */
const MIN_CITED_SHARE = 0.6;
const MIN_QUOTED_SHARE = 0.85;
/** A passage from another module is likelier to be beside the point, so it must be nearer still. */
const MIN_QUOTED_SHARE_ELSEWHERE = 0.95;
/** A second section of one module adds less than a first of another. */
const SAME_MODULE = 0.85;
/** A second quotation is left out if it would make the answer longer than this. */
const MAX_ANSWER_CHARACTERS = 1100;
const PASSAGES_FOR_A_MODEL = 12;

export const lockNote = (questionContext: QuestionContext, { module }: Pick<Lesson, 'module'>) =>
  `That is taught in ${moduleLink(module)}, which ${questionContext.describeLock(module)}. I can quote it once you have access.`;

export const lockedAnswer = (questionContext: QuestionContext, lesson: Lesson): LocalAnswer =>
  createAnswer({
    message: lockNote(questionContext, lesson),
    source: 'none',
    citations: [questionContext.cite(lesson)],
    suggestions: [SUGGESTIONS.next],
  });

/** A lesson's excerpts, the best answer first. */
export const rankExcerpts = (search: Search, lesson: Lesson): Excerpt[] =>
  search.score(lesson.section).passages.map(({ passage }) => toExcerpt(lesson, passage));

function pickCited(hits: GuardedLesson[]): GuardedLesson[] {
  const least = (hits[0]?.score ?? 0) * MIN_CITED_SHARE;
  const near = hits.filter(({ score }) => score >= least);
  const adjustedScore = (hit: GuardedLesson) =>
    hit.score *
    SAME_MODULE ** near.filter(({ lesson }) => lesson.module === hit.lesson.module).indexOf(hit);
  const cited = near
    .toSorted((a, b) => adjustedScore(b) - adjustedScore(a))
    .slice(0, MAX_CITATIONS);
  // A better quotation is worth less than being sure of the subject.
  const sure = cited.find(({ confidence }) => confidence === 'sure');
  return sure ? [sure, ...cited.filter((hit) => hit !== sure)] : cited;
}

const listBestPassages = (hits: GuardedLesson[]) =>
  hits
    .flatMap(({ lesson, passages }) => passages.map((hit) => ({ lesson, ...hit })))
    .sort((a, b) => b.score - a.score)
    .slice(0, PASSAGES_FOR_A_MODEL);

/** The best passage, and the next if it is nearly as good. */
function pickQuoted(hits: GuardedLesson[]): Excerpt[] {
  const [best, ...others] = listBestPassages(hits);
  if (!best) return [];
  const first = toExcerpt(best.lesson, best.passage);
  const texts = new Set(first.passages.map(({ text }) => text));
  const next = others.find(({ lesson, passage, score }) => {
    const isElsewhere = lesson.module !== best.lesson.module;
    const share = isElsewhere ? MIN_QUOTED_SHARE_ELSEWHERE : MIN_QUOTED_SHARE;
    return score >= best.score * share && !texts.has(passage.text);
  });
  if (!next) return [first];

  const second = toExcerpt(next.lesson, next.passage);
  const both = new Set([...first.passages, ...second.passages]);
  const length = [...both].reduce((sum, { text }) => sum + text.length, 0);
  if (length > MAX_ANSWER_CHARACTERS) return [first];

  const { passages } = first.lesson.section;
  const joined = passages.filter((passage) => both.has(passage));
  const places = joined.map((passage) => passages.indexOf(passage));
  const areAdjacent =
    second.lesson === first.lesson &&
    best.passage.heading === next.passage.heading &&
    Math.max(...places) - Math.min(...places) < joined.length;
  return areAdjacent ? [{ lesson: first.lesson, passages: joined }] : [first, second];
}

/** Each source opens at the passage that was quoted from it, or else at its best one. */
function citeAll(questionContext: QuestionContext, hits: GuardedLesson[], quoted: Excerpt[]) {
  return hits.map(({ lesson, passages: [best] }) => {
    const excerpt =
      quoted.find((each) => each.lesson === lesson) ?? (best && toExcerpt(lesson, best.passage));
    return questionContext.cite(lesson, excerpt?.passages);
  });
}

/**
 * The passages that best answer a question. What the learner may read is ranked apart from what is
 * locked, and only that is quoted. A locked lesson is named if it answers better.
 */
export function answerFromLessons(questionContext: QuestionContext, search: Search): LocalAnswer {
  const cited = pickCited(questionContext.rankLessons(search));
  const [top] = cited;
  if (!top || top.confidence === 'none') return NOT_COVERED;

  const { isLocked } = top;
  const readable = cited.filter((hit) => !hit.isLocked);
  const isGoodEnough = ({ confidence, score }: GuardedLesson) =>
    confidence === 'sure' && score >= top.score * MIN_QUOTED_SHARE;
  const quoted = top.confidence === 'sure' ? pickQuoted(readable.filter(isGoodEnough)) : [];
  const nearest = listBestPassages(isLocked ? [] : readable).map(({ lesson, passage }) =>
    toExcerpt(lesson, passage),
  );
  const sources = {
    citations: citeAll(questionContext, cited, quoted),
    ...toGrounding(isLocked ? [] : [...quoted, ...nearest]),
    thread: questionContext.createThread(
      search.query.text,
      cited.map(({ lesson }) => lesson),
      listPassageKeys(quoted),
    ),
  };
  if (top.confidence === 'unsure') return { ...UNSURE, ...sources };

  return createAnswer({
    message:
      paragraphs(
        isLocked && lockNote(questionContext, top.lesson),
        isLocked && quoted.length > 0 && 'Meanwhile, this may help:',
        ...quoted.map(quoteWithSource),
      ) || `That is the subject of ${lessonLink(top.lesson)}, which has no text that I can quote.`,
    source: quoted.length > 0 ? 'course' : 'none',
    suggestions: isLocked ? [SUGGESTIONS.next] : [SUGGESTIONS.example, SUGGESTIONS.more],
    ...sources,
  });
}
