import type { Assessment } from '@academy/api-types';
import { ArrowLeft, ArrowRight } from 'lucide-react';
import { useRef } from 'react';
import { flushSync } from 'react-dom';
import { explain } from '../../shared/api/errors';
import { QuestionField } from '../../shared/learning/question-field';
import { focusAndScrollTo } from '../../shared/lib/page';
import { Badge } from '../../shared/ui/badge';
import { Button } from '../../shared/ui/button';
import { Notice } from '../../shared/ui/notice';
import { ProgressBar } from '../../shared/ui/progress-bar';
import type { Draft } from './draft';
import { useSubmitAssessment } from './queries';

interface Props {
  questions: Assessment['questions'];
  draft: Draft;
  onChange: (draft: Draft) => void;
  onSaved: () => void;
}

export function Questions({ questions, draft: { answers, index }, onChange, onSaved }: Props) {
  const container = useRef<HTMLDivElement>(null);
  const submission = useSubmitAssessment(onSaved);

  const question = questions[index];
  if (!question) return null;
  const chosen = answers[question.id];

  function show(next: number) {
    flushSync(() => {
      onChange({ answers, index: next });
    });
    focusAndScrollTo(container.current, 'nearest');
  }

  return (
    <div className="card grid grid-cols-1 gap-5 p-5 sm:p-8">
      <div ref={container} tabIndex={-1} className="grid grid-cols-1 gap-3">
        <div className="flex flex-wrap items-center justify-between gap-2">
          <h2 className="text-sm tracking-normal text-muted">
            Question {index + 1} of {questions.length}
          </h2>
          <Badge tone="brand">{question.category}</Badge>
        </div>
        <ProgressBar
          percent={Math.round((100 * Object.keys(answers).length) / questions.length)}
          label="Questions answered"
        />
        <QuestionField
          key={question.id}
          question={question}
          chosen={chosen}
          disabled={submission.isPending}
          onChoose={(option) => {
            onChange({ answers: { ...answers, [question.id]: option }, index });
          }}
        />
      </div>
      {submission.error && (
        <Notice tone="danger">{explain(submission.error)} Your answers are still here.</Notice>
      )}
      <div className="flex flex-wrap justify-between gap-3 max-sm:*:grow">
        <Button
          variant="secondary"
          disabled={index === 0 || submission.isPending}
          onClick={() => {
            show(index - 1);
          }}
        >
          <ArrowLeft /> Previous
        </Button>
        {index < questions.length - 1 ? (
          <Button
            disabled={chosen === undefined}
            onClick={() => {
              show(index + 1);
            }}
          >
            Next <ArrowRight />
          </Button>
        ) : (
          <Button
            disabled={chosen === undefined}
            busy={submission.isPending}
            onClick={() => {
              submission.mutate({ answers });
            }}
          >
            Complete Assessment
          </Button>
        )}
      </div>
    </div>
  );
}
