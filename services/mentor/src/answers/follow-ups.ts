import type { Lesson } from '../course/indexed-module';
import { isExercise, type Passage } from '../course/passages';
import type { Query } from '../search/query';
import { toTerms } from '../search/words';
import { excerptKey, toGroundingTexts, withAdjacentPassage, type Excerpt } from './excerpts';
import { lockedAnswer, quoteExcerpts, rankExcerpts } from './from-lessons';
import { createAnswer, SUGGESTIONS, type LocalAnswer, type Thread } from './local-answer';
import { lessonLink } from './markdown';
import type { QuestionContext } from './question-context';

const MAX_REMEMBERED = 60;

/** One way to carry a thread on. */
interface FollowUpKind {
  lead: string;
  whenExhausted: string;
  /** From the thread's lessons, each with its passages best first. */
  choose: (ranked: Excerpt[], isUnquoted: (excerpt: Excerpt) => boolean) => Excerpt[];
}

function continueThread(
  questionContext: QuestionContext,
  thread: Thread | null,
  { lead, whenExhausted, choose }: FollowUpKind,
): LocalAnswer {
  const [main, ...others] =
    thread?.lessons
      .map((ref) => questionContext.findLesson(ref))
      .filter((lesson) => lesson !== undefined) ?? [];
  if (!thread || !main) {
    const message =
      'Which subject do you mean? Ask me a question first, or open a section and ask me there.';
    return createAnswer({ message, source: 'none', suggestions: [SUGGESTIONS.next] });
  }
  if (questionContext.isLocked(main.module)) return lockedAnswer(questionContext, main);

  const query = questionContext.courseIndex.parseQuery(thread.subject);
  const lessons = [main, ...others.filter(({ module }) => module === main.module)];
  const ranked = lessons.flatMap((lesson) => rankExcerpts(questionContext, lesson, query));
  const chosen = choose(ranked, (excerpt) => !thread.quoted.includes(excerptKey(excerpt)));
  const cited = [...new Set(chosen.map(({ lesson }) => lesson))];

  if (chosen.length === 0) {
    const message = `${whenExhausted}. The whole section is ${lessonLink(main)}.`;
    return createAnswer({
      message,
      source: 'none',
      citations: [questionContext.cite(main)],
      suggestions: [SUGGESTIONS.next],
      thread,
    });
  }
  const quoted = [...thread.quoted, ...chosen.map(excerptKey)].slice(-MAX_REMEMBERED);
  return createAnswer({
    message: quoteExcerpts(questionContext, chosen, query, lead),
    source: 'course',
    citations: cited.map((lesson) => questionContext.cite(lesson)),
    suggestions: [SUGGESTIONS.example, SUGGESTIONS.more],
    groundingTexts: toGroundingTexts([
      ...chosen,
      ...ranked.filter(({ lesson }) => cited.includes(lesson)).slice(0, 5),
    ]),
    thread: questionContext.createThread(thread.subject, lessons, quoted),
  });
}

const TELLS_A_STORY =
  /\b(suppose|imagine|for example|for instance|hypothetical|made-up|an example)\b|(^|\. )(say|take|picture|consider) an? /i;
const isStory = ({ text }: Passage) => TELLS_A_STORY.test(text);
const isSample = ({ markdown }: Passage) => /^(```prompt|\|.*\d|> )/m.test(markdown);

const AN_EXAMPLE: FollowUpKind = {
  lead: 'Here is an example, quoting',
  whenExhausted: 'I have no other example of that',
  choose(ranked, isUnquoted) {
    const examples = ranked.filter(
      (each) => isUnquoted(each) && (isStory(each.passage) || isSample(each.passage)),
    );
    const nearest = examples.filter(({ lesson }) => lesson === examples[0]?.lesson);
    // A story that has been begun often runs on through its section.
    const goesOn = ranked.some(({ passage }) => isStory(passage))
      ? MORE.choose(ranked, isUnquoted)[0]
      : undefined;
    const best = nearest.find(({ passage }) => isStory(passage)) ?? nearest[0] ?? goesOn;
    return best ? withAdjacentPassage(best) : [];
  },
};

const inOrder = (lesson: Lesson) => lesson.passages.map((passage) => ({ lesson, passage }));

/** Reads on from the best passage, then goes back for what came before it. */
const MORE: FollowUpKind = {
  lead: 'Quoting more of the course, from',
  whenExhausted: 'I have quoted all that I have on that',
  choose(ranked, isUnquoted) {
    const lesson = ranked.find(isUnquoted)?.lesson;
    if (!lesson) return [];
    const all = inOrder(lesson);
    const start = all.findIndex(({ passage }) => passage === ranked[0]?.passage);
    const onwards = all.slice(Math.max(0, start));
    return (onwards.some(isUnquoted) ? onwards : all).filter(isUnquoted).slice(0, 2);
  },
};

export const giveExample = (questionContext: QuestionContext, thread = questionContext.thread) =>
  continueThread(questionContext, thread, AN_EXAMPLE);

export const tellMore = (questionContext: QuestionContext) =>
  continueThread(questionContext, questionContext.thread, MORE);

/** Words for putting any subject to use. They ask for a lesson's method, wherever it is. */
const DOING = new Set(
  toTerms(
    'apply begin business calculate compute find fix go measure own practice start step try use work',
  ),
);
const METHOD = 'divide multiply count formula minutes';

/** A short question whose words all belong to the section that is being talked about. */
export function followUp(questionContext: QuestionContext): LocalAnswer | undefined {
  const { thread, courseIndex, query } = questionContext;
  const lesson = thread?.lessons[0] && questionContext.findLesson(thread.lessons[0]);
  const own: Query = { ...query, terms: query.terms.filter(({ term }) => !DOING.has(term)) };
  if (!lesson || !courseIndex.mentionsAll(lesson, own)) return undefined;

  const choose = () => {
    const isHowTo = own.terms.length === 0;
    const ranked = rankExcerpts(
      questionContext,
      lesson,
      isHowTo ? courseIndex.parseQuery(METHOD) : own,
    );
    const best = (isHowTo && ranked.find(({ passage }) => isExercise(passage))) || ranked[0];
    return best ? withAdjacentPassage(best) : [];
  };
  return continueThread(questionContext, thread, { ...MORE, choose });
}
