import type { GradedAttempt } from '@academy/api-types';
import { describeAnswer, fromAnswerInput, isTyped } from '@academy/contracts/questions';
import { isolated } from '../../shared/lib/direction';
import { plural } from '../../shared/lib/format';
import { useLateAnswers } from '../../shared/saving/saving-provider';
import { Notice } from '../../shared/ui/notice';

/** Shows the answers that were given on this device, and that the grade does not include. */
export function LateAnswersNotice({ attempt }: { attempt: GradedAttempt }) {
  const late = useLateAnswers().filter(({ attemptId }) => attemptId === attempt.id);
  const uncounted = [];
  for (const asked of attempt.questions) {
    const { id, question } = asked;
    const input = late.findLast(({ questionId }) => questionId === id);
    const answer = input ? fromAnswerInput(asked, input) : null;
    if (answer !== null && String(answer) !== String(attempt.answers[id])) {
      const verb = isTyped(asked) ? 'answered' : 'chose';
      uncounted.push({ id, question, verb, answer: describeAnswer(asked, answer).join('; ') });
    }
  }
  if (uncounted.length === 0) return null;

  return (
    <Notice tone="warning">
      <p className="font-semibold">
        {plural(uncounted.length, 'answer')} reached us after the quiz had ended, and could not be
        counted.
      </p>
      {uncounted.map(({ id, question, verb, answer }) => (
        <p key={id} className="mt-1.5">
          {isolated(question)} You {verb}: {isolated(answer)}
        </p>
      ))}
    </Notice>
  );
}
