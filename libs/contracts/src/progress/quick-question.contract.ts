import type { Call } from '../call';
import type { ModuleRef } from '../catalogue/module.contract';
import type { Solution } from '../catalogue/question.contract';
import { IsVersion } from '../input';
import { QuizAnswer } from './answer.input';

/** `POST /api/modules/{id}/quick-questions/{questionId}/answers`. */
export class QuickAnswer extends QuizAnswer {
  /** The version of the module that showed the question. If it has changed, the answer is refused. */
  @IsVersion()
  version?: number;
}

export interface QuickFeedback extends Solution {
  correct: boolean;
}

declare module '../call' {
  interface Calls {
    'progress.answer-quick-question': Call<
      ModuleRef & { questionId: string; answer: QuizAnswer },
      QuickFeedback
    >;
  }
}
