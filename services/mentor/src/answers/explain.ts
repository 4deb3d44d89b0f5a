import type { Lesson } from '../course/indexed-module';
import { sentencesOf } from '../course/passages';
import { ASK, draft, type Draft } from './local-answer';
import { groundsOf, keyOf, quotation } from './excerpts';
import { locked } from './from-lessons';
import { numberOf } from './intent';
import { blockQuote, bullets, lessonLink, moduleLink, paragraphs, plain } from './markdown';
import type { Visit } from './question-context';

const MAX_POINTS = 6;
const POINT_CHARACTERS = 90;

/** Writers tend to make their point first, so this is how the text under each heading begins. */
function pointsOf({ passages }: Lesson): string[] {
  const headings = [...new Set(passages.map(({ heading }) => heading))].filter(Boolean);
  return headings.slice(0, MAX_POINTS).map((heading) => {
    const [prose = ''] = passages
      .filter((passage) => passage.heading === heading)
      .flatMap(({ markdown }) => markdown.split('\n\n', 1))
      .filter((block) => /^[\p{L}"]/u.test(block));
    const point = sentencesOf(prose.replaceAll('**', ''))
      .filter((sentence) => !sentence.endsWith(':'))
      .reduce(
        (text, sentence) => (text.length < POINT_CHARACTERS ? `${text} ${sentence}` : text),
        '',
      );
    return `**${plain(heading.replace(/[^.?!]$/, '$&.'))}**${point}`;
  });
}

/** The one that is asked for by its number, or else the one that is being read. */
function meant(visit: Visit): Lesson | undefined {
  const [module, section] = [numberOf('module', visit.query), numberOf('section', visit.query)];
  if (!module && !section) return visit.currentLesson;
  return visit.lessonsOf(module ? visit.modules[module - 1] : visit.currentModule)[
    (section ?? 1) - 1
  ];
}

export function explain(visit: Visit): Draft {
  const lesson = meant(visit);
  if (!lesson) {
    const message = 'Open a section and ask me again, and I will take you through it.';
    return draft({ message, source: 'none', suggestions: [ASK.next] });
  }
  if (visit.isLocked(lesson.module)) return locked(visit, lesson);
  const { words } = visit.query;
  const isWhole = words.includes('module') && !words.includes('section');
  return isWhole ? explainModule(visit, lesson) : inBrief(visit, lesson);
}

function inBrief(visit: Visit, lesson: Lesson): Draft {
  const all = lesson.passages.map((passage) => ({ lesson, passage }));
  const points = pointsOf(lesson);
  const opening = all.slice(0, points.length > 0 ? 1 : 3);
  if (opening.length === 0) return explainModule(visit, lesson);

  const passages = opening.map(({ passage }) => passage);
  const quoted = quotation(lesson, passages, visit.library.read(''));
  return draft({
    message: paragraphs(
      `Quoting the course, here is ${lessonLink(lesson)} in brief:`,
      points.length > 0 ? `${quoted}\n>\n${blockQuote(bullets(points))}` : quoted,
    ),
    source: 'course',
    citations: [visit.cite(lesson)],
    suggestions: [ASK.example, ASK.more, ...(lesson.module.quiz ? [ASK.quiz] : [])],
    grounds: groundsOf(all),
    thread: visit.threadOn(lesson.title, [lesson], opening.map(keyOf)),
  });
}

export function explainModule(visit: Visit, lesson: Lesson): Draft {
  const { module } = lesson;
  const { description, objectives } = module;
  const about = paragraphs(plain(description), bullets(objectives.map(plain)));
  return draft({
    message: paragraphs(
      about
        ? `Quoting the course, this is what ${moduleLink(module)} is for:`
        : `${moduleLink(module)} has these sections:`,
      about && blockQuote(about),
      about && 'It goes through these in turn:',
      bullets(visit.lessonsOf(module).map(lessonLink)),
    ),
    source: 'course',
    citations: [visit.cite(lesson)],
    suggestions: [ASK.explain, ASK.next],
  });
}
