import type { QuestionAnswer, AskedQuestion, QuickFeedback } from '@academy/api-types';
import { describeKey } from '@academy/contracts/questions';
import { useMutation } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { ConnectionError, explain } from '../api/errors';
import { detectDirection } from '../lib/direction';
import { Button } from '../ui/button';
import { AnswerField } from './answer-field';
import { AnswerLines } from './answer-lines';

export type CheckAnswer = (
  question: AskedQuestion,
  answer: QuestionAnswer,
) => Promise<QuickFeedback>;

const NEEDS_ANSWER: Record<NonNullable<AskedQuestion['type']>, string> = {
  single: 'Choose an answer first.',
  multiple: 'Choose at least one first.',
  number: 'Type a number first.',
  text: 'Type your answer first.',
  ordering: 'Put these in order first.',
  matching: 'Choose a match for each first.',
};

const describeFailure = (error: unknown) =>
  error instanceof ConnectionError
    ? 'Checking needs a connection. Your answer stays here, so read on and check it when you are back online.'
    : explain(error);

/** A question between the paragraphs of a lesson. `data-aside` marks it as no part of the text. */
export function QuickQuestion({
  question,
  check,
}: {
  question: AskedQuestion;
  check: CheckAnswer;
}) {
  const form = useRef<HTMLFormElement>(null);
  const [answer, setAnswer] = useState<QuestionAnswer | null>(null);
  const [tries, setTries] = useState(0);
  const [lacksAnswer, setLacksAnswer] = useState(false);
  const checking = useMutation({ mutationFn: (given: QuestionAnswer) => check(question, given) });
  // A mutation's state follows a moment late, and must not outlive the answer that it is about.
  const feedback = checking.variables === answer ? checking.data : undefined;

  function change(next: QuestionAnswer | null) {
    setAnswer(next);
    setLacksAnswer(false);
    checking.reset();
  }

  function tryAgain() {
    flushSync(() => {
      change(null);
      setTries(tries + 1);
    });
    form.current?.querySelector<HTMLElement>('input, select, button')?.focus();
  }

  return (
    <form
      ref={form}
      data-aside
      noValidate
      aria-label="Quick question"
      className="my-8 rounded-xl border p-4 font-sans text-base/normal max-sm:-mx-2 sm:p-6"
      onSubmit={(event) => {
        event.preventDefault();
        if (answer === null) setLacksAnswer(true);
        else if (!feedback && !checking.isPending) checking.mutate(answer);
      }}
    >
      <p aria-hidden className="text-sm font-semibold text-brand-ink">
        Quick question
      </p>
      <AnswerField
        key={tries}
        question={question}
        answer={answer}
        disabled={false}
        onAnswer={change}
      />
      <div role="status" className="text-sm text-muted *:mt-4">
        {lacksAnswer && <p>{NEEDS_ANSWER[question.type ?? 'single']}</p>}
        {checking.error && <p>{describeFailure(checking.error)}</p>}
        {feedback && <Verdict question={question} feedback={feedback} />}
      </div>
      {/* One button for both, so that it keeps the focus. */}
      <Button
        variant="secondary"
        type={feedback ? 'button' : 'submit'}
        className="mt-4"
        busy={checking.isPending}
        onClick={(event) => {
          if (!feedback) return;
          // It has become a submit button again by the time that the click takes effect.
          event.preventDefault();
          tryAgain();
        }}
      >
        {feedback ? 'Try again' : 'Check'}
      </Button>
    </form>
  );
}

function Verdict({ question, feedback }: { question: AskedQuestion; feedback: QuickFeedback }) {
  const { correct, tolerance, explanation } = feedback;

  return (
    <div className="grid grid-cols-1 gap-2 rounded-control bg-canvas p-4 text-base text-ink">
      <p className={`font-semibold ${correct ? 'text-success' : 'text-danger'}`}>
        {correct ? 'Correct!' : 'Not quite'}
      </p>
      {(!correct || Boolean(tolerance)) && (
        <AnswerLines
          label="Right answer"
          lines={describeKey(question, feedback)}
          className="font-medium"
        />
      )}
      {explanation && (
        <p dir={detectDirection(explanation)} className="whitespace-pre-wrap">
          {explanation}
        </p>
      )}
      {!correct && <p className="text-sm text-muted">It will come back in your daily review.</p>}
    </div>
  );
}
