import type { Submission } from '@academy/api-types';
import { Alert, Button } from 'antd';
import { useUser } from '../../../shared/account/user';
import { toFieldErrors } from '../../../shared/api/errors';
import { Actions, Section } from '../ui/section';
import { CommentList } from './comment-list';
import { fitToRubric, hasComments } from './comments';
import { ReviewForm } from './review-form';
import { mayMark } from './submission';
import { useReviewDraft } from './use-review-draft';
import { useSendReview } from './use-send-review';

/** The form for work that waits, or the reason why there is none. */
export function ReviewPanel({ submission }: { submission: Submission }) {
  const { status, attempt, exercise } = submission;
  const user = useUser();
  const { draft, update, clear } = useReviewDraft(submission);
  const { send, sending, error } = useSendReview(submission, clear);

  if (status !== 'submitted') {
    if (!hasComments(draft)) return null;
    return (
      <Section title="Your comments were not sent">
        <p>This work was {status} before you had finished.</p>
        <CommentList comments={draft} rubric={exercise.rubric} />
        <Actions>
          <Button onClick={clear}>Discard my comments</Button>
        </Actions>
      </Section>
    );
  }
  if (!mayMark(user, submission)) {
    return <Alert type="info" showIcon title="This is your own work, so a colleague marks it." />;
  }

  const comments = fitToRubric(draft, exercise.rubric);
  const isReplaced = draft.attempt !== attempt;
  return (
    <Section title="Your feedback">
      <ReviewForm
        rubric={exercise.rubric}
        comments={comments}
        problems={toFieldErrors(error)}
        sending={sending}
        obstacle={
          isReplaced && (
            <ReplacedAlert
              onRead={() => {
                update({ ...comments, attempt });
              }}
            />
          )
        }
        onChange={(changed) => {
          update({ ...changed, attempt: draft.attempt });
        }}
        onSend={(passed) => {
          send({ ...comments, passed, attempt: draft.attempt });
        }}
      />
    </Section>
  );
}

function ReplacedAlert({ onRead }: { onRead: () => void }) {
  return (
    <Alert
      type="warning"
      showIcon
      title="The learner has handed in a newer version"
      description={
        <>
          <p>This page now shows it. Read it, and check that your comments still fit.</p>
          <Actions>
            <Button onClick={onRead}>I have read it</Button>
          </Actions>
        </>
      }
    />
  );
}
