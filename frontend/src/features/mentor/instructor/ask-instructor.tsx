import type { MentorMessage, StaffQuestion } from '@academy/api-types';
import { useHasCourse } from '../../../shared/course/use-has-course';
import { InstructorOffer } from './instructor-offer';
import { RemoveButton } from './remove-button';

interface Props {
  question: string;
  answer: MentorMessage;
  /** What was sent from this exchange, if anything. */
  sent: StaffQuestion | undefined;
  takeFocus: () => void;
}

/** Under an answer that did not help: the way to the course's staff, and then what became of it. */
export function AskInstructor({ question, answer, sent, takeFocus }: Props) {
  const hasCourse = useHasCourse();
  if (!sent && !(hasCourse && (answer.isGap || answer.rating === 'down'))) return null;

  return (
    <div className="rounded-card border p-3">
      <p role="status" className="font-medium">
        {sent?.replies.length === 0 && 'Sent to the instructor.'}
        {sent && sent.replies.length > 0 && 'The instructor has answered below.'}
      </p>
      {!sent && <InstructorOffer question={question} answer={answer} takeFocus={takeFocus} />}
      {sent?.replies.length === 0 && (
        <>
          <p className="text-xs text-muted">
            The answer to “<bdi className="wrap-anywhere">{sent.question}</bdi>” will appear in this
            chat, and you will get an e-mail.
          </p>
          <RemoveButton sent={sent} takeFocus={takeFocus} />
        </>
      )}
    </div>
  );
}
