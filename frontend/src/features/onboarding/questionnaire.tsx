import type { CourseOutline, User } from '@academy/api-types';
import { CircleCheck } from 'lucide-react';
import { useRef } from 'react';
import { flushSync } from 'react-dom';
import { toFieldErrors } from '../../shared/api/errors';
import type { Answers } from '../../shared/onboarding/stored-answers';
import { Message } from '../../shared/ui/message';
import { ProgressBar } from '../../shared/ui/progress-bar';
import { ChoiceGroup } from './choice-group';
import { DetailsFields } from './details-fields';
import { SkipButton } from './skip-button';
import { StepButtons } from './step-buttons';
import { listMissing, listSteps } from './steps';
import { useDraft } from './use-draft';
import { useFinish } from './use-finish';

interface Props {
  course: CourseOutline;
  user: User | null;
  saved: Answers | null;
}

export function Questionnaire({ course, user, saved }: Props) {
  const steps = listSteps(course);
  const { answers, change, index, setIndex } = useDraft(course, user, saved);
  const { saving, seesPlans } = useFinish(course.id, user);
  const heading = useRef<HTMLHeadingElement>(null);
  const step = steps[index] ?? steps[0];
  const isLast = index === steps.length - 1;
  const position = `Step ${index + 1} of ${steps.length}`;
  const finishLabel = seesPlans ? 'View Plans & Get Started' : 'Get Started';

  function go(to: number) {
    // A screen reader must find the new step's title when the focus arrives.
    flushSync(() => {
      setIndex(to);
    });
    heading.current?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }

  if (saving.isSuccess) {
    return (
      <div role="alert">
        <Message
          icon={CircleCheck}
          tone="success"
          heading="h1"
          title={`Thank you, ${answers.firstName.trim()}`}
          text={seesPlans ? 'Next, a look at what the course includes...' : 'On to the course...'}
        />
      </div>
    );
  }

  return (
    <>
      <div className="mb-2 flex min-h-9 items-center justify-between">
        <p className="eyebrow text-brand-ink">{position}</p>
        {user && <SkipButton courseId={course.id} />}
      </div>
      <ProgressBar percent={Math.round(((index + 1) / steps.length) * 100)} label={position} />
      <form
        noValidate
        className="card mt-6 grid grid-cols-1 gap-7 p-4 pt-5 sm:p-8 sm:pb-5"
        onSubmit={(event) => {
          event.preventDefault();
          if (isLast) saving.mutate(answers);
          else go(index + 1);
        }}
      >
        <div>
          <h1 ref={heading} tabIndex={-1} className="text-2xl sm:text-3xl">
            {step.title}
          </h1>
          <p className="mt-2 text-muted">{step.text}</p>
        </div>
        {step.questions?.map((question) => (
          <ChoiceGroup
            key={question.name}
            question={question}
            answer={answers[question.name]}
            onChange={(answer) => {
              change({ [question.name]: answer });
            }}
          />
        )) ?? (
          <DetailsFields
            answers={answers}
            refused={toFieldErrors(saving.error)}
            onChange={change}
          />
        )}
        <StepButtons
          finishLabel={isLast ? finishLabel : undefined}
          missing={listMissing(step, answers)}
          busy={saving.isPending}
          onPrevious={
            index > 0
              ? () => {
                  go(index - 1);
                }
              : undefined
          }
        />
      </form>
    </>
  );
}
