import type { GradedAttempt, ReviewedQuestion } from '@academy/api-types';
import { describeAnswer, describeKey } from '@academy/contracts/questions';
import { CircleCheck, CircleX } from 'lucide-react';
import { Link } from 'react-router-dom';
import { detectDirection } from '../../shared/lib/direction';
import { modulePath } from '../../shared/lib/paths';
import { AnswerLines } from '../../shared/questions/answer-lines';

interface Props {
  attempt: GradedAttempt;
  questions: ReviewedQuestion[];
}

export function ReviewList({ attempt, questions }: Props) {
  return (
    <ul className="divide-y">
      {questions.map((reviewed) => (
        <ReviewItem key={reviewed.questionId} attempt={attempt} reviewed={reviewed} />
      ))}
    </ul>
  );
}

function ReviewItem({ attempt, reviewed }: { attempt: GradedAttempt; reviewed: ReviewedQuestion }) {
  const { answer, correct, correctAnswer, explanation, sectionId, sectionTitle } = reviewed;
  const asked = attempt.questions.find(({ id }) => id === reviewed.questionId) ?? { options: [] };
  const Icon = correct ? CircleCheck : CircleX;

  return (
    <li className="flex gap-3 py-4 last:pb-0">
      <Icon
        role="img"
        aria-label={correct ? 'Correct' : 'Missed'}
        className={`mt-0.5 size-5 shrink-0 ${correct ? 'text-success' : 'text-danger'}`}
      />
      <div className="grid min-w-0 grid-cols-1 gap-1.5 text-sm whitespace-pre-wrap text-muted">
        <p dir={detectDirection(reviewed.question)} className="text-base font-medium text-ink">
          {reviewed.question}
        </p>
        {answer === null ? (
          <p>Not answered</p>
        ) : (
          <AnswerLines label="Your answer" lines={describeAnswer(asked, answer)} />
        )}
        {!correct && correctAnswer !== undefined && (
          <AnswerLines
            label="Correct answer"
            lines={describeKey(asked, { correctAnswer, tolerance: reviewed.tolerance })}
            className="font-medium text-success"
          />
        )}
        {explanation && (
          <p
            dir={detectDirection(explanation)}
            className="rounded-control bg-canvas p-3 leading-relaxed"
          >
            {explanation}
          </p>
        )}
        {!correct && sectionId && sectionTitle && (
          <p>
            Taught in{' '}
            <Link to={modulePath(attempt.moduleId, sectionId)} className="text-link">
              <bdi>{sectionTitle}</bdi>
            </Link>
          </p>
        )}
      </div>
    </li>
  );
}
