import type { Submission } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { useParams } from 'react-router-dom';
import { LessonText } from '../../../shared/markdown/lesson-text';
import { Badge } from '../../../shared/ui/badge';
import { DateTime } from '../ui/date-time';
import { Fold } from '../ui/fold';
import { Page } from '../ui/page';
import { RecordLoader } from '../ui/record-loader';
import { Section } from '../ui/section';
import { AnswerList } from './answer-list';
import { FeedbackList } from './feedback-list';
import { QUEUE } from './paths';
import { submissionQuery } from './queries';
import { ReviewPanel } from './review-panel';
import { learnerName, STATUS_LABELS, STATUS_TONES } from './submission';
import { SubmissionPlace } from './submission-place';

/** Under a section's h3. */
const HEADINGS = { h1: 'h4', h2: 'h4', h3: 'h5', h4: 'h6', h5: 'h6' } as const;

export default function SubmissionPage() {
  const { id = '' } = useParams();

  return (
    <RecordLoader load={useQuery(submissionQuery(id))} noun="Submission" parent={QUEUE}>
      {(submission) => <LoadedSubmission submission={submission} />}
    </RecordLoader>
  );
}

function LoadedSubmission({ submission }: { submission: Submission }) {
  const { exercise, status, attempt, submittedAt, feedback } = submission;

  return (
    <Page
      title={learnerName(submission)}
      parent={QUEUE}
      badges={
        <>
          <Badge tone={STATUS_TONES[status]}>{STATUS_LABELS[status]}</Badge>
          {attempt > 1 && <Badge>Attempt {attempt}</Badge>}
        </>
      }
      description={
        <span className="wrap-anywhere">
          <SubmissionPlace submission={submission} /> · Handed in <DateTime at={submittedAt} />
        </span>
      }
    >
      <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
        <div className="grid grid-cols-1 gap-5 wrap-anywhere">
          <Section title={exercise.title}>
            <LessonText markdown={exercise.brief} headings={HEADINGS} />
            {exercise.example && (
              <div className="mt-3">
                <Fold label="Worked example">
                  <LessonText markdown={exercise.example} headings={HEADINGS} />
                </Fold>
              </div>
            )}
          </Section>
          <Section title="Answers">
            <AnswerList submission={submission} />
          </Section>
        </div>
        <div className="grid grid-cols-1 gap-5">
          {feedback.length > 0 && (
            <Section title={status === 'submitted' ? 'Earlier feedback' : 'Feedback'}>
              <FeedbackList feedback={feedback} rubric={exercise.rubric} />
            </Section>
          )}
          <ReviewPanel submission={submission} />
        </div>
      </div>
    </Page>
  );
}
