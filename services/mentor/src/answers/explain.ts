import type { Lesson } from '../course/course-index';
import { splitSentences } from '../search/sentences';
import { listPassageKeys, quote, toExcerpt } from './excerpts';
import { lockedAnswer } from './from-lessons';
import { toGrounding } from './grounding';
import { findNumber } from './intent';
import { createAnswer, SUGGESTIONS, type LocalAnswer } from './local-answer';
import {
  blockQuote,
  bullets,
  escapeMarkdown,
  lessonLink,
  lessonList,
  moduleLink,
  paragraphs,
} from './markdown';
import type { QuestionContext } from './question-context';

const MAX_POINTS = 6;
const POINT_CHARACTERS = 90;

/** Writers tend to make their point first, so this is how the text under each heading begins. */
function listKeyPoints({ section: { passages } }: Lesson): string[] {
  const headings = [...new Set(passages.map(({ heading }) => heading))].filter(Boolean);
  return headings.slice(0, MAX_POINTS).map((heading) => {
    const [prose = ''] = passages
      .filter((passage) => passage.heading === heading)
      .flatMap(({ markdown }) => markdown.split('\n\n', 1))
      .filter((block) => /^[\p{L}"]/u.test(block));
    const point = splitSentences(prose.replaceAll('**', ''))
      .filter((sentence) => !sentence.endsWith(':'))
      .reduce(
        (text, sentence) => (text.length < POINT_CHARACTERS ? `${text} ${sentence}` : text),
        '',
      );
    return `**${escapeMarkdown(heading.replace(/[^.?!]$/, '$&.'))}**${point}`;
  });
}

/** The one that is asked for by its number, or else the one that is being read. */
function pickLesson(questionContext: QuestionContext): Lesson | undefined {
  const module = findNumber('module', questionContext.query);
  const section = findNumber('section', questionContext.query);
  if (!module && !section) return questionContext.currentLesson;
  const lessons = questionContext.listLessons(
    module ? questionContext.modules[module - 1] : questionContext.currentModule,
  );
  return lessons[(section ?? 1) - 1];
}

export function explain(questionContext: QuestionContext): LocalAnswer {
  const lesson = pickLesson(questionContext);
  if (!lesson) {
    const message = 'Open a section and ask me again, and I will take you through it.';
    return createAnswer({ message, source: 'none', suggestions: [SUGGESTIONS.next] });
  }
  if (questionContext.isLocked(lesson.module)) return lockedAnswer(questionContext, lesson);
  const { words } = questionContext.query;
  const isWhole = words.includes('module') && !words.includes('section');
  return isWhole
    ? explainModule(questionContext, lesson)
    : summariseLesson(questionContext, lesson);
}

function summariseLesson(questionContext: QuestionContext, lesson: Lesson): LocalAnswer {
  const { passages } = lesson.section;
  const [first] = passages;
  if (!first) return explainModule(questionContext, lesson);

  const points = listKeyPoints(lesson);
  const opening =
    points.length > 0 ? toExcerpt(lesson, first) : { lesson, passages: passages.slice(0, 3) };
  const quoted = quote(opening);
  return createAnswer({
    message: paragraphs(
      `Quoting the course, here is ${lessonLink(lesson)} in brief:`,
      points.length > 0 ? `${quoted}\n>\n${blockQuote(bullets(points))}` : quoted,
    ),
    source: 'course',
    citations: [questionContext.cite(lesson)],
    suggestions: [
      SUGGESTIONS.example,
      SUGGESTIONS.more,
      ...(lesson.module.quiz ? [SUGGESTIONS.quiz] : []),
    ],
    ...toGrounding([{ lesson, passages }]),
    thread: questionContext.createThread(lesson.title, [lesson], listPassageKeys([opening])),
  });
}

/** The first lesson of the open module whose title the question only repeats. No one passage answers that. */
export function findNamedModule(questionContext: QuestionContext): Lesson | undefined {
  const { query, courseIndex, modules } = questionContext;
  const isTelling = (term: string) => !courseIndex.retriever.words.isCommon(term);
  const asked = query.terms.map(({ term }) => term).filter(isTelling);
  if (asked.length < 2) return undefined;

  const named = modules.find(({ id }) => {
    const terms = courseIndex.findModule(id)?.titleTerms.filter(isTelling) ?? [];
    return terms.length === asked.length && terms.every((term) => asked.includes(term));
  });
  const lessons = questionContext.listLessons(named);
  return named && !questionContext.isLocked(named) && lessons.length > 1 ? lessons[0] : undefined;
}

export function explainModule(questionContext: QuestionContext, lesson: Lesson): LocalAnswer {
  const { module } = lesson;
  const { description, objectives } = module;
  const about = paragraphs(escapeMarkdown(description), bullets(objectives.map(escapeMarkdown)));
  return createAnswer({
    message: paragraphs(
      about
        ? `Quoting the course, this is what ${moduleLink(module)} is for:`
        : `${moduleLink(module)} has these sections:`,
      about && blockQuote(about),
      about && 'It goes through these in turn:',
      lessonList(questionContext.listLessons(module)),
    ),
    source: 'course',
    citations: [questionContext.cite(lesson)],
    suggestions: [SUGGESTIONS.explain, SUGGESTIONS.next],
  });
}
