import { useId, type ComponentType } from 'react';
import { QuestionField } from '../learning/question-field';
import { detectDirection } from '../lib/direction';
import type { AnswerProps } from './answer-props';
import { MatchingAnswer } from './matching-answer';
import { MultipleAnswer } from './multiple-answer';
import { OrderingAnswer } from './ordering-answer';
import { NumberAnswer, TextAnswer } from './typed-answers';

interface TypeControl {
  Control: ComponentType<AnswerProps>;
  hint?: string;
}

const CONTROLS = {
  multiple: { Control: MultipleAnswer, hint: 'Choose all that apply.' },
  number: { Control: NumberAnswer },
  text: { Control: TextAnswer },
  ordering: { Control: OrderingAnswer, hint: 'Use the arrows to put these in order.' },
  matching: { Control: MatchingAnswer, hint: 'Choose a match for each.' },
};

interface Props extends AnswerProps {
  isUnsaved?: boolean;
  disabled: boolean;
}

/** A question of any type, with what it takes to answer it. Give each question its own `key`. */
export function AnswerField({ isUnsaved, disabled, ...props }: Props) {
  const { question, answer, onAnswer } = props;
  const { type = 'single' } = question;
  const hintId = useId();

  if (type === 'single') {
    return (
      <QuestionField
        question={question}
        chosen={typeof answer === 'number' ? answer : undefined}
        isUnsaved={isUnsaved}
        disabled={disabled}
        onChoose={onAnswer}
      />
    );
  }

  const { Control, hint: usualHint }: TypeControl = CONTROLS[type];
  // Many authors say it themselves.
  const hint = /all that apply/i.test(question.question) ? undefined : usualHint;
  return (
    <fieldset
      dir={detectDirection(question.question)}
      disabled={disabled}
      aria-describedby={hint && hintId}
      className="mt-2 min-w-0"
    >
      <legend className="mb-4 max-w-full text-lg/snug font-medium whitespace-pre-wrap">
        {question.question}
      </legend>
      {hint && (
        <p id={hintId} className="-mt-2 mb-3 text-sm text-muted">
          <bdi>{hint}</bdi>
        </p>
      )}
      <Control {...props} />
      {isUnsaved && <p className="mt-2 text-sm font-medium text-warning">Not saved yet</p>}
    </fieldset>
  );
}
