import type { Lesson } from '../course/indexed-module';
import { isExercise, type Passage } from '../course/passages';
import type { Query } from '../search/query';
import { termsOf } from '../search/words';
import { ASK, draft, type Draft, type Thread } from './local-answer';
import { groundsOf, inContext, keyOf, type Excerpt } from './excerpts';
import { excerptsOf, locked, quoting } from './from-lessons';
import { lessonLink } from './markdown';
import type { Visit } from './question-context';

const MAX_REMEMBERED = 60;

/** One way to carry a thread on. */
interface Sequel {
  lead: string;
  lack: string;
  /** From the thread's lessons, each with its passages best first. */
  choose: (ranked: Excerpt[], isFresh: (excerpt: Excerpt) => boolean) => Excerpt[];
}

function carryOn(visit: Visit, thread: Thread | null, { lead, lack, choose }: Sequel): Draft {
  const [main, ...others] = thread?.lessons.flatMap((ref) => visit.lesson(ref) ?? []) ?? [];
  if (!thread || !main) {
    const message =
      'Which subject do you mean? Ask me a question first, or open a section and ask me there.';
    return draft({ message, source: 'none', suggestions: [ASK.next] });
  }
  if (visit.isLocked(main.module)) return locked(visit, main);

  const query = visit.library.read(thread.subject);
  const lessons = [main, ...others.filter(({ module }) => module === main.module)];
  const ranked = lessons.flatMap((lesson) => excerptsOf(visit, lesson, query));
  const chosen = choose(ranked, (excerpt) => !thread.quoted.includes(keyOf(excerpt)));
  const cited = [...new Set(chosen.map(({ lesson }) => lesson))];

  if (chosen.length === 0) {
    const message = `${lack}. The whole section is ${lessonLink(main)}.`;
    return draft({
      message,
      source: 'none',
      citations: [visit.cite(main)],
      suggestions: [ASK.next],
      thread,
    });
  }
  const quoted = [...thread.quoted, ...chosen.map(keyOf)].slice(-MAX_REMEMBERED);
  return draft({
    message: quoting(visit, chosen, query, lead),
    source: 'course',
    citations: cited.map((lesson) => visit.cite(lesson)),
    suggestions: [ASK.example, ASK.more],
    grounds: groundsOf([
      ...chosen,
      ...ranked.filter(({ lesson }) => cited.includes(lesson)).slice(0, 5),
    ]),
    thread: visit.threadOn(thread.subject, lessons, quoted),
  });
}

const TELLS_A_STORY =
  /\b(suppose|imagine|for example|for instance|hypothetical|made-up|an example)\b|(^|\. )(say|take|picture|consider) an? /i;
const isStory = ({ text }: Passage) => TELLS_A_STORY.test(text);
const isSample = ({ markdown }: Passage) => /^(```prompt|\|.*\d|> )/m.test(markdown);

const AN_EXAMPLE: Sequel = {
  lead: 'Here is an example, quoting',
  lack: 'I have no other example of that',
  choose(ranked, isFresh) {
    const examples = ranked.filter(
      (each) => isFresh(each) && (isStory(each.passage) || isSample(each.passage)),
    );
    const nearest = examples.filter(({ lesson }) => lesson === examples[0]?.lesson);
    // A story that has been begun often runs on through its section.
    const goesOn = ranked.some(({ passage }) => isStory(passage))
      ? MORE.choose(ranked, isFresh)[0]
      : undefined;
    const best = nearest.find(({ passage }) => isStory(passage)) ?? nearest[0] ?? goesOn;
    return best ? inContext(best) : [];
  },
};

const inOrder = (lesson: Lesson) => lesson.passages.map((passage) => ({ lesson, passage }));

/** Reads on from the best passage, then goes back for what came before it. */
const MORE: Sequel = {
  lead: 'Quoting more of the course, from',
  lack: 'I have quoted all that I have on that',
  choose(ranked, isFresh) {
    const lesson = ranked.find(isFresh)?.lesson;
    if (!lesson) return [];
    const all = inOrder(lesson);
    const start = all.findIndex(({ passage }) => passage === ranked[0]?.passage);
    return (all.slice(Math.max(0, start)).some(isFresh) ? all.slice(Math.max(0, start)) : all)
      .filter(isFresh)
      .slice(0, 2);
  },
};

export const example = (visit: Visit, thread = visit.thread) => carryOn(visit, thread, AN_EXAMPLE);

export const more = (visit: Visit) => carryOn(visit, visit.thread, MORE);

/** Words for putting any subject to use. They ask for a lesson's method, wherever it is. */
const DOING = new Set(
  termsOf(
    'apply begin business calculate compute find fix go measure own practice start step try use work',
  ),
);
const METHOD = 'divide multiply count formula minutes';

/** A short question whose words all belong to the section that is being talked about. */
export function followUp(visit: Visit): Draft | undefined {
  const { thread, library, query } = visit;
  const lesson = thread?.lessons[0] && visit.lesson(thread.lessons[0]);
  const own: Query = { ...query, terms: query.terms.filter(({ term }) => !DOING.has(term)) };
  if (!lesson || !library.mentionsAll(lesson, own)) return undefined;

  const choose = () => {
    const isHowTo = own.terms.length === 0;
    const ranked = excerptsOf(visit, lesson, isHowTo ? library.read(METHOD) : own);
    const best = (isHowTo && ranked.find(({ passage }) => isExercise(passage))) || ranked[0];
    return best ? inContext(best) : [];
  };
  return carryOn(visit, thread, { ...MORE, choose });
}
