import type { ModuleWithLessons } from '@academy/api-types';
import { toAnswerInput } from '@academy/contracts/questions';
import { useQueryClient } from '@tanstack/react-query';
import { hasStatus } from '../../shared/api/errors';
import { refreshModules } from '../../shared/course/queries';
import { refreshReview } from '../../shared/learning/queries';
import { answerQuickQuestion } from '../../shared/questions/queries';
import type { CheckAnswer } from '../../shared/questions/quick-question';

/** Has the server grade the answers to a module's quick questions. */
export function useCheckAnswer({ id, version }: ModuleWithLessons): CheckAnswer {
  const client = useQueryClient();

  return async (question, answer) => {
    try {
      const body = { ...toAnswerInput(question, answer), version };
      const feedback = await answerQuickQuestion(id, question.id, body);
      if (!feedback.correct) void refreshReview(client);
      return feedback;
    } catch (error) {
      // The module has been edited since this page got it.
      if (hasStatus(error, 404, 409)) void refreshModules(client);
      throw error;
    }
  };
}
