import type { Lesson } from '../course/course-index';
import type { Passage } from '../search/passages';
import { isDistinctive } from '../search/query';
import type { Search } from '../search/retriever';
import { listPassageKeys, passageKey, quoteWithSource, toExcerpt, type Excerpt } from './excerpts';
import { lockedAnswer } from './from-lessons';
import { toGrounding } from './grounding';
import { asksWhy, changesTheCase, leansOnThread, namesNoSubject } from './intent';
import { createAnswer, SUGGESTIONS, type LocalAnswer, type Thread } from './local-answer';
import { lessonLink, paragraphs } from './markdown';
import type { QuestionContext } from './question-context';

const MAX_REMEMBERED = 60;
const PASSAGES_FOR_A_MODEL = 8;

interface Candidate {
  lesson: Lesson;
  passage: Passage;
  score: number;
}

/** One way to carry a thread on. */
interface FollowUpKind {
  /** What is asked of the thread's subject. */
  addition?: string;
  /** Whether the answer may be in any section of the module, and not only in the thread's. */
  searchesModule?: boolean;
  whenExhausted: string;
  /** From the passages that have not been quoted yet: lesson by lesson, each with its best first. */
  choose: (unquoted: Candidate[]) => (Candidate & { lead?: string; isGap?: boolean }) | undefined;
}

const listThreadLessons = (questionContext: QuestionContext, thread: Thread | null) =>
  thread?.lessons
    .map((ref) => questionContext.findLesson(ref))
    .filter((lesson) => lesson !== undefined) ?? [];

async function continueThread(
  questionContext: QuestionContext,
  thread: Thread | null,
  { addition = '', searchesModule, whenExhausted, choose }: FollowUpKind,
): Promise<LocalAnswer> {
  const [main, ...others] = listThreadLessons(questionContext, thread);
  if (!thread || !main) {
    const message =
      'Which subject do you mean? Ask me a question first, or open a section and ask me there.';
    return createAnswer({ message, source: 'none', suggestions: [SUGGESTIONS.next] });
  }
  if (questionContext.isLocked(main.module)) return lockedAnswer(questionContext, main);

  const search = await questionContext.search(`${thread.subject} ${addition}`.trim());
  const lessons = [main, ...others.filter(({ module }) => module === main.module)];
  const searched = searchesModule ? questionContext.listLessons(main.module) : lessons;
  const ranked = searched.flatMap((lesson) =>
    search.score(lesson.section).passages.map((hit) => ({ lesson, ...hit })),
  );
  const isUnquoted = (lesson: Lesson, passage: Passage) =>
    !thread.quoted.includes(passageKey(lesson, passage));
  const chosen = choose(ranked.filter(({ lesson, passage }) => isUnquoted(lesson, passage)));

  if (!chosen) {
    return createAnswer({
      message: `${whenExhausted}. The whole section is ${lessonLink(main)}.`,
      source: 'none',
      citations: [questionContext.cite(main)],
      suggestions: [SUGGESTIONS.next],
      thread,
    });
  }
  const { lesson, passage, lead, isGap = false } = chosen;
  // What has been quoted already is still on the screen, so it need not be said again.
  const excerpt = toExcerpt(lesson, passage, (other) => isUnquoted(lesson, other));
  const nearest = ranked
    .filter((each) => each.lesson === lesson)
    .slice(0, PASSAGES_FOR_A_MODEL)
    .map((each): Excerpt => ({ lesson, passages: [each.passage] }));
  const quoted = [...thread.quoted, ...listPassageKeys([excerpt])].slice(-MAX_REMEMBERED);

  return createAnswer({
    message: paragraphs(lead, quoteWithSource(excerpt)),
    source: 'course',
    isGap,
    citations: [questionContext.cite(lesson, excerpt.passages)],
    suggestions: [SUGGESTIONS.example, SUGGESTIONS.more],
    ...toGrounding([excerpt, ...nearest]),
    thread: questionContext.createThread(thread.subject, lessons, quoted),
  });
}

const TELLS_A_STORY =
  /\b(suppose|imagine|for example|for instance|hypothetical|made-up|an example)\b|(^|\. )(say|take|picture|consider) an? /i;
const isStory = ({ passage }: Candidate) =>
  TELLS_A_STORY.test(passage.text) || /\bexample/i.test(passage.heading);
const isSample = ({ passage }: Candidate) => /^(```|\|.*\d|> )/m.test(passage.markdown);
const givesAReason = ({ passage }: Candidate) =>
  /\b(because|reasons?|why|otherwise)\b/i.test(`${passage.heading} ${passage.text}`);

const AN_EXAMPLE: FollowUpKind = {
  whenExhausted: 'I have no other example of that',
  choose(unquoted) {
    const examples = unquoted.filter((each) => isStory(each) || isSample(each));
    const nearest = examples.filter(({ lesson }) => lesson === examples[0]?.lesson);
    const best = nearest.find(isStory) ?? nearest[0];
    return best && { ...best, lead: 'Here is an example:' };
  },
};

const NOTHING_MORE = 'I have quoted all that I have on that';

const MORE: FollowUpKind = { whenExhausted: NOTHING_MORE, choose: ([best]) => best };

/** A reason that is further down than this is the reason for something else. */
const NEAR_THE_SUBJECT = 4;

const WHY: FollowUpKind = {
  addition: 'Why?',
  searchesModule: true,
  whenExhausted: NOTHING_MORE,
  choose(unquoted) {
    const nearest = unquoted.toSorted((a, b) => b.score - a.score).slice(0, NEAR_THE_SUBJECT);
    return nearest.find(givesAReason) ?? nearest[0];
  },
};

export const giveExample = (questionContext: QuestionContext, thread = questionContext.thread) =>
  continueThread(questionContext, thread, AN_EXAMPLE);

export const tellMore = (questionContext: QuestionContext) =>
  continueThread(
    questionContext,
    questionContext.thread,
    asksWhy(questionContext.query) ? WHY : MORE,
  );

/** An answer on the last subject, if the question is one that makes sense only after it. */
export async function followUp(
  questionContext: QuestionContext,
  search: Search,
): Promise<LocalAnswer | undefined> {
  const { thread, query } = questionContext;
  const [main] = listThreadLessons(questionContext, thread);
  const leaning = leansOnThread(query);
  if (!main || !leaning) return undefined;

  const countTerms = ({ lesson: { section }, passage }: Candidate) =>
    query.terms.filter(({ term }) => section.hasTerm(section.passages.indexOf(passage), term))
      .length;
  if (!changesTheCase(query) && !staysOnSubject(questionContext, search, main, leaning))
    return undefined;

  return continueThread(questionContext, thread, {
    addition: query.text,
    whenExhausted: NOTHING_MORE,
    choose(unquoted) {
      const [best] = unquoted.toSorted((a, b) => countTerms(b) - countTerms(a));
      if (!best || countTerms(best) > 0 || namesNoSubject(query)) return best;
      return {
        ...best,
        lead: 'I found nothing on that in particular. On the same subject:',
        isGap: true,
      };
    },
  });
}

/** "Is that allowed by law?" has a subject of its own, and "how do I calculate that?" has none. */
function staysOnSubject(
  questionContext: QuestionContext,
  search: Search,
  { section }: Lesson,
  leaning: 'surely' | 'perhaps',
): boolean {
  const { terms } = search.query;
  const others = terms.filter(
    ({ term }) => !section.passages.some((_, index) => section.hasTerm(index, term)),
  );
  if (others.length === 0 || namesNoSubject(search.query)) return true;
  if (leaning === 'perhaps' || others.some(isDistinctive)) return false;

  const hits = questionContext.rankLessons(search);
  const bestOpen = hits.find(({ isLocked }) => !isLocked);
  const bestLocked = hits.find(({ isLocked }) => isLocked);
  return ![bestOpen, bestLocked].some((hit) => hit?.confidence === 'sure');
}
