import { ArrowLeft, ArrowRight } from 'lucide-react';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { focusAndScrollTo } from '../../shared/lib/page';
import { AnswerField } from '../../shared/questions/answer-field';
import { Button } from '../../shared/ui/button';
import { Notice } from '../../shared/ui/notice';
import { ProgressBar } from '../../shared/ui/progress-bar';
import { Countdown } from './countdown';
import { UnansweredDialog } from './unanswered-dialog';
import { useOpenAttempt, type RunningAttempt } from './use-open-attempt';

export function OpenQuiz({ attempt }: { attempt: RunningAttempt }) {
  const { secondsLeft, answers, unsaved, stalled, isSubmitting, answer, saveTyped, submit } =
    useOpenAttempt(attempt);
  const { questions } = attempt;
  const last = questions.length - 1;
  const container = useRef<HTMLDivElement>(null);
  const firstUnanswered = questions.findIndex(({ id }) => !answers.has(id));
  const [index, setIndex] = useState(firstUnanswered < 0 ? last : firstUnanswered);
  const [isAsking, setAsking] = useState(false);

  const question = questions[index];
  if (!question) return null;

  function show(next: number) {
    saveTyped();
    flushSync(() => {
      setAsking(false);
      setIndex(next);
    });
    focusAndScrollTo(container.current, 'nearest');
  }

  return (
    <div className="grid grid-cols-1 gap-5">
      <div ref={container} tabIndex={-1} className="grid grid-cols-1 gap-3">
        <div className="flex items-center justify-between">
          <h3 className="text-sm tracking-normal text-muted">
            Question {index + 1} of {questions.length}
          </h3>
          <Countdown seconds={secondsLeft} />
        </div>
        <ProgressBar
          percent={Math.round((100 * answers.size) / questions.length)}
          label="Questions answered"
        />
        <AnswerField
          key={question.id}
          question={question}
          answer={answers.get(question.id) ?? null}
          isUnsaved={unsaved.has(question.id)}
          disabled={isSubmitting || secondsLeft === 0}
          onAnswer={(given) => {
            answer(question, given);
          }}
        />
      </div>
      {secondsLeft === 0 && <Notice tone="warning">Time is up. Waiting for your result...</Notice>}
      {secondsLeft > 0 && (unsaved.size > 0 || (isSubmitting && stalled)) && (
        <Notice tone="warning">
          {isSubmitting && 'Your quiz will be submitted as soon as your answers are saved. '}
          Your answers are kept on this device. They count if the connection returns before the time
          runs out.
        </Notice>
      )}
      <div className="flex flex-wrap gap-3 max-sm:*:grow">
        <Button
          variant="secondary"
          aria-label="Previous question"
          disabled={index === 0}
          onClick={() => {
            show(index - 1);
          }}
        >
          <ArrowLeft /> Previous
        </Button>
        {/* Kept on the last question, so that a double tap on it cannot land on Submit. */}
        <Button
          aria-label="Next question"
          variant={index === last ? 'secondary' : 'primary'}
          disabled={index === last || !answers.has(question.id)}
          onClick={() => {
            show(index + 1);
          }}
        >
          Next <ArrowRight />
        </Button>
        <Button
          variant={index === last ? 'primary' : 'ghost'}
          className="max-sm:basis-full sm:ml-auto"
          disabled={answers.size === 0 || secondsLeft === 0}
          busy={isSubmitting}
          onClick={() => {
            if (firstUnanswered < 0) submit();
            else setAsking(true);
          }}
        >
          Submit Quiz
        </Button>
      </div>
      {isAsking && firstUnanswered >= 0 && secondsLeft > 0 && (
        <UnansweredDialog
          count={questions.length - answers.size}
          onAnswer={() => {
            show(firstUnanswered);
          }}
          onSubmit={() => {
            setAsking(false);
            submit();
          }}
          onClose={() => {
            setAsking(false);
          }}
        />
      )}
    </div>
  );
}
