import { memo } from 'react';
import { detectDirection } from '../../../shared/lib/direction';
import type { Exchange } from '../conversation/exchanges';
import { AnswerFooter } from './answer-footer';
import { AnswerLinks } from './answer-links';
import { AnswerText } from '../../../shared/markdown/answer-text';
import { Timestamp } from './timestamp';

/** Memoised, because the whole conversation is rendered for every word of an answer. */
export const ExchangeView = memo(function ExchangeView(exchange: Omit<Exchange, 'key'>) {
  const { question, answer, turn } = exchange;

  return (
    <article>
      <div className="mb-1 ml-8 flex flex-col items-end gap-0.5">
        <h3
          dir={detectDirection(question.content)}
          className="max-w-full rounded-card rounded-br-sm bg-brand px-3.5 py-2 font-normal tracking-normal whitespace-pre-wrap text-on-brand"
        >
          <span className="sr-only">You asked: </span>
          {question.content}
        </h3>
        <Timestamp instant={question.timestamp} />
      </div>
      <div>
        {/* There from the question on, and filled only with the whole answer, to be read out once. */}
        <div aria-live={turn && 'polite'}>{answer && <AnswerText markdown={answer.content} />}</div>
        {turn?.status === 'pending' && (
          <>
            <AnswerText markdown={turn.text} />
            <Typing />
          </>
        )}
        {answer && (
          <>
            <AnswerLinks answer={answer} />
            <AnswerFooter answer={answer} />
          </>
        )}
      </div>
    </article>
  );
});

function Typing() {
  return (
    <div role="status" className="flex h-8 items-center gap-1">
      <span className="sr-only">Your mentor is typing...</span>
      {['', '[animation-delay:150ms]', '[animation-delay:300ms]'].map((delay) => (
        <span
          key={delay}
          className={`size-2 animate-bounce rounded-full bg-line-strong ${delay}`}
        />
      ))}
    </div>
  );
}
