import { useQuery } from '@tanstack/react-query';
import { Alert, Button } from 'antd';
import { useMatch, useParams } from 'react-router-dom';
import type { Answer } from '../../../shared/api/operations';
import { AnswerText } from '../../../shared/markdown/answer-text';
import { Badge } from '../../../shared/ui/badge';
import { DateTime } from '../ui/date-time';
import { isNotFound } from '../ui/not-found';
import { Page } from '../ui/page';
import { RecordLoader } from '../ui/record-loader';
import { Actions, Section } from '../ui/section';
import { useDialogRoute } from '../ui/use-dialog-route';
import { INBOX, questionPath } from './paths';
import { questionQuery } from './queries';
import { askerName, QuestionOrigin } from './question-origin';
import { ReplyForm } from './reply-form';
import { SavedAnswerDialog } from './saved-answer-dialog';

type Question = Answer<'get', '/api/admin/mentor/staff-questions/{id}'>;

export default function QuestionPage() {
  const { id = '' } = useParams();
  const { data, error, refetch } = useQuery(questionQuery(id));
  // The page stays if the question is withdrawn while it is open, and so does what was typed.
  const isWithdrawn = data !== undefined && isNotFound(error);
  const load = { data, error: isWithdrawn ? null : error, refetch };

  return (
    <RecordLoader load={load} noun="Question" parent={INBOX} recordKey={id}>
      {(question) => <LoadedQuestion question={question} isWithdrawn={isWithdrawn} />}
    </RecordLoader>
  );
}

function LoadedQuestion({ question, isWithdrawn }: { question: Question; isWithdrawn: boolean }) {
  const { id, courseId, replies, draft } = question;
  const isAnswered = replies.length > 0;
  const dialog = useDialogRoute(questionPath(id));
  const isSaving = useMatch(`${questionPath(id)}/save`) !== null;

  return (
    <Page
      title={askerName(question)}
      parent={INBOX}
      badges={
        !isWithdrawn && (
          <Badge tone={isAnswered ? 'success' : 'brand'}>
            {isAnswered ? 'Answered' : 'Waiting'}
          </Badge>
        )
      }
      description={<QuestionOrigin question={question} />}
    >
      <div className="grid max-w-3xl grid-cols-1 gap-5 wrap-anywhere">
        {isWithdrawn && <Alert type="warning" title="The learner has withdrawn this question." />}
        <Section title="Question">
          <p dir="auto" className="whitespace-pre-wrap">
            {question.question}
          </p>
        </Section>
        {isAnswered && (
          <Section title={replies.length > 1 ? 'Answers' : 'Answer'}>
            <div className="space-y-4">
              {replies.map(({ text, authorName, at }, index) => (
                <div key={index}>
                  <AnswerText markdown={text} />
                  <p className="mt-1 text-muted">
                    <bdi>{authorName ?? 'A member of staff'}</bdi> · <DateTime at={at} />
                  </p>
                </div>
              ))}
            </div>
            <Actions>
              <Button
                type="primary"
                onClick={() => {
                  dialog.open('save');
                }}
              >
                Save for the mentor
              </Button>
            </Actions>
          </Section>
        )}
        <ReplyForm questionId={id} isAnswered={isAnswered} isWithdrawn={isWithdrawn} />
      </div>
      {isSaving && <SavedAnswerDialog courseId={courseId} draft={draft} onClosed={dialog.close} />}
    </Page>
  );
}
