import type { QuestionAnswer, QuickFeedback } from '@academy/api-types';
import { questionWithoutComments } from '@academy/contracts/markdown';
import { isCorrect, showQuickQuestion, toSolution } from '@academy/contracts/questions';
import type { Draft } from '../draft/draft';
import { toWrittenQuestion, type DraftQuestion } from '../draft/draft-question';

/** As a lesson would show it, with its key. */
export const showInPreview = (question: DraftQuestion) =>
  showQuickQuestion(questionWithoutComments(toWrittenQuestion(question)));

/** Grades a quick question as the server will, though it may not be saved yet. */
export function checkInPreview(
  { sections }: Draft,
  questionId: string,
  answer: QuestionAnswer,
): QuickFeedback {
  const question = sections
    .flatMap(({ quickQuestions = [] }) => quickQuestions)
    .find(({ id }) => id === questionId);
  if (!question) throw new Error('The preview shows a question that the draft lacks');
  const shown = showInPreview(question);
  return { correct: isCorrect(shown, answer), ...toSolution(shown) };
}
