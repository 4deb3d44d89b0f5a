import { createAnswer, type LocalAnswer, SUGGESTIONS } from '../answers/local-answer';
import type { QuestionContext } from '../answers/question-context';
import { explainNamedLock } from './replies/locks';
import { REPLIES } from './replies/replies';

/**
 * The answer to a question about the academy itself. It quotes no lesson, so it is safe during a
 * quiz. It has no grounding text and no citation, so no language model is ever shown it.
 */
export function answerAboutAcademy(questionContext: QuestionContext): LocalAnswer | undefined {
  const { academy } = questionContext;
  const message = academy
    ? REPLIES[academy.topic].write(questionContext, academy)
    : explainNamedLock(questionContext);
  if (!message) return undefined;
  return createAnswer({ message, source: 'records', suggestions: [SUGGESTIONS.next] });
}
