import type { GradedAttempt } from '@academy/api-types';
import { isolated } from '../../shared/lib/direction';
import { plural } from '../../shared/lib/format';
import { useLateAnswers } from '../../shared/saving/saving-provider';
import { Notice } from '../../shared/ui/notice';

/** Shows the answers that were chosen on this device, and that the grade does not include. */
export function LateAnswersNotice({ attempt }: { attempt: GradedAttempt }) {
  const late = useLateAnswers().filter(({ attemptId }) => attemptId === attempt.id);
  const uncounted = [];
  for (const { id, question, options } of attempt.questions) {
    const option = late.findLast(({ questionId }) => questionId === id)?.option;
    if (option !== undefined && option !== attempt.answers[id]) {
      uncounted.push({ id, question, answer: options[option] });
    }
  }
  if (uncounted.length === 0) return null;

  return (
    <Notice tone="warning">
      <p className="font-semibold">
        {plural(uncounted.length, 'answer')} reached us after the quiz had ended, and could not be
        counted.
      </p>
      {uncounted.map(({ id, question, answer }) => (
        <p key={id} className="mt-1.5">
          {isolated(question)} You chose: {isolated(answer)}
        </p>
      ))}
    </Notice>
  );
}
