import { answerAboutAcademy } from '../academy/answer-about-academy';
import { explain, explainModule } from './explain';
import { followUp, giveExample, tellMore } from './follow-ups';
import { answerFromLessons } from './from-lessons';
import { NOT_COVERED } from './gap';
import {
  acknowledgeThanks,
  describeProgress,
  describeWeakAreas,
  greet,
  suggestNextStep,
} from './guidance';
import { asksForAims, asksForExample, detectIntent, refersToThread, type Intent } from './intent';
import { createAnswer, type LocalAnswer } from './local-answer';
import type { QuestionContext } from './question-context';
import { DURING_A_QUIZ, explainMistakes, findPastedQuestion, prepareForQuiz } from './quizzes';
import { answerAboutTools } from './tools';

const OBJECTION = createAnswer({
  message:
    'Sorry about that. Try asking in other words. A thumbs down on that answer tells the people who write the course.',
  source: 'none',
});

const BY_INTENT: Record<Intent, (questionContext: QuestionContext) => LocalAnswer> = {
  missed: explainMistakes,
  weaknesses: describeWeakAreas,
  progress: describeProgress,
  example: giveExample,
  explain,
  more: tellMore,
  thanks: acknowledgeThanks,
  greeting: greet,
  quiz: prepareForQuiz,
  next: suggestNextStep,
  objection: () => OBJECTION,
};

/** The answer that the course and the learner's records give by themselves. */
export function answerLocally(questionContext: QuestionContext): LocalAnswer {
  const { courseIndex, query, learner } = questionContext;
  const aboutAcademy = answerAboutAcademy(questionContext);
  if (aboutAcademy) return aboutAcademy;
  if (learner.hasOpenAttempt) return DURING_A_QUIZ;
  if (findPastedQuestion(questionContext)) return explainMistakes(questionContext);

  const intent = detectIntent(query);
  // "What should I do?" is about the path, and "what should I do about it?" about the last answer.
  const mayFollow = refersToThread(query) && !query.words.includes('next');
  if (intent && !(intent === 'next' && mayFollow)) return BY_INTENT[intent](questionContext);

  const found = questionContext.search(query);
  const hits = courseIndex.covers(query, found) ? found : [];
  const special =
    answerAboutTools(questionContext, hits.length > 0) ??
    (mayFollow ? followUp(questionContext) : undefined);
  if (special) return special;
  if (intent) return BY_INTENT[intent](questionContext);

  const lesson = hits[0]?.lesson;
  if (!lesson) return NOT_COVERED;
  const answer = answerFromLessons(questionContext, hits);
  if (questionContext.isLocked(lesson.module)) return answer;

  const thread = answer.thread && { ...answer.thread, quoted: [] };
  const illustrated = asksForExample(query) ? giveExample(questionContext, thread) : undefined;
  if (illustrated?.source === 'course') return { ...illustrated, citations: answer.citations };
  if (!asksForAims(query, lesson.module)) return answer;
  return { ...answer, message: explainModule(questionContext, lesson).message, thread };
}
