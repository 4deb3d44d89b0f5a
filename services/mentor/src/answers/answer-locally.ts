import { draft, type Draft } from './local-answer';
import { explain, explainModule } from './explain';
import { example, followUp, more } from './follow-ups';
import { fromLessons } from './from-lessons';
import { NOT_COVERED } from './gap';
import { greeting, nextStep, progress, thanks, weaknesses } from './guidance';
import { asksForAims, asksForExample, intentOf, leansOnThread, type Intent } from './intent';
import { DURING_A_QUIZ, missed, pastedQuestion, preparation } from './quizzes';
import { aboutTools } from './tools';
import type { Visit } from './question-context';

const OBJECTION = draft({
  message:
    'Sorry about that. Try asking in other words. A thumbs down on that answer tells the people who write the course.',
  source: 'none',
});

const BY_INTENT: Record<Intent, (visit: Visit) => Draft> = {
  ...{ missed, weaknesses, progress, example, explain, more, thanks, greeting },
  quiz: preparation,
  next: nextStep,
  objection: () => OBJECTION,
};

/** The answer that the course and the learner's records give by themselves. */
export function draftAnswer(visit: Visit): Draft {
  const { library, query, student } = visit;
  if (student.hasOpenAttempt) return DURING_A_QUIZ;
  if (pastedQuestion(visit)) return missed(visit);

  const intent = intentOf(query);
  // "What should I do?" is about the path, and "what should I do about it?" about the last answer.
  const mayFollow = leansOnThread(query) && !query.words.includes('next');
  if (intent && !(intent === 'next' && mayFollow)) return BY_INTENT[intent](visit);

  const found = visit.search(query);
  const hits = library.covers(query, found) ? found : [];
  const special = aboutTools(visit, hits.length > 0) ?? (mayFollow ? followUp(visit) : undefined);
  if (special) return special;
  if (intent) return BY_INTENT[intent](visit);

  const lesson = hits[0]?.lesson;
  if (!lesson) return NOT_COVERED;
  const answer = fromLessons(visit, hits);
  if (visit.isLocked(lesson.module)) return answer;

  const thread = answer.thread && { ...answer.thread, quoted: [] };
  const illustrated = asksForExample(query) ? example(visit, thread) : undefined;
  if (illustrated?.source === 'course') return { ...illustrated, citations: answer.citations };
  if (!asksForAims(query, lesson.module)) return answer;
  return { ...answer, message: explainModule(visit, lesson).message, thread };
}
