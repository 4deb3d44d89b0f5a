import { answerAboutAcademy } from '../academy/answer-about-academy';
import { explain, explainModule, findNamedModule } from './explain';
import { followUp, giveExample, tellMore } from './follow-ups';
import { answerFromLessons } from './from-lessons';
import { answerFromStaff, repeatStaffAnswer } from './from-staff';
import {
  acknowledgeThanks,
  describeProgress,
  describeWeakAreas,
  greet,
  suggestNextStep,
} from './guidance';
import { asksForExample, detectIntent, leansOnThread, type Intent } from './intent';
import { createAnswer, type LocalAnswer } from './local-answer';
import type { QuestionContext } from './question-context';
import { DURING_A_QUIZ, explainMistakes, findPastedQuestion, prepareForQuiz } from './quizzes';
import { answerAboutTools } from './tools';

const OBJECTION = createAnswer({
  message:
    'Sorry about that. Try asking in other words. A thumbs down on that answer tells the people who write the course.',
  source: 'none',
});

type Answerer = (questionContext: QuestionContext) => LocalAnswer | Promise<LocalAnswer>;

const BY_INTENT: Record<Intent, Answerer> = {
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
export async function answerLocally(questionContext: QuestionContext): Promise<LocalAnswer> {
  const { query, learner } = questionContext;
  // These quote no lesson, so they are safe during a quiz.
  const aboutAcademy = answerAboutAcademy(questionContext);
  if (aboutAcademy) return aboutAcademy;
  if (learner.hasOpenAttempt) return DURING_A_QUIZ;
  if (findPastedQuestion(questionContext)) return explainMistakes(questionContext);
  const repeated = repeatStaffAnswer(questionContext);
  if (repeated) return repeated;

  const intent = detectIntent(query);
  // "What should I do?" is about the path, and "what should I do about it?" about the last answer.
  const mayFollow = intent === 'next' && leansOnThread(query) && !query.words.includes('next');
  if (intent && !mayFollow) return BY_INTENT[intent](questionContext);

  const search = await questionContext.search(query.text);
  const special =
    answerFromStaff(questionContext, search) ??
    answerAboutTools(questionContext, search) ??
    (await followUp(questionContext, search));
  if (special) return special;
  if (intent) return BY_INTENT[intent](questionContext);

  const named = findNamedModule(questionContext);
  if (named) return explainModule(questionContext, named);

  const answer = answerFromLessons(questionContext, search);
  if (answer.source !== 'course' || !answer.thread || !asksForExample(query)) return answer;
  const example = await giveExample(questionContext, { ...answer.thread, quoted: [] });
  return example.source === 'course' ? example : answer;
}
