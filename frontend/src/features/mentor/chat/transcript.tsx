import type { UseQueryResult } from '@tanstack/react-query';
import clsx from 'clsx';
import { useState, type MouseEvent, type RefObject } from 'react';
import { Skeleton, SkeletonBlock } from '../../../shared/ui/skeleton';
import type { Exchange } from '../conversation/exchanges';
import type { Suggestion } from '../suggestions/rules';
import { ExchangeView } from './exchange-view';
import { Failure, failureText } from './failure';
import { NextQuestions } from './next-questions';
import { useScrollToLatest } from './use-scroll-to-latest';
import type { Welcome } from './welcome';

interface Props {
  ref: RefObject<HTMLDivElement | null>;
  isFocusedFirst: boolean;
  history: UseQueryResult;
  exchanges: Exchange[];
  welcome: Welcome;
  suggestions: Suggestion[];
  onAsk: (question: string) => void;
  /** A link to another screen was followed in this tab. */
  onFollow?: () => void;
  takeFocus: () => void;
}

/** The router cancels the click of exactly those links that it follows itself. */
const isFollowedHere = ({ target, nativeEvent }: MouseEvent) =>
  nativeEvent.defaultPrevented && target instanceof Element && target.closest('a') !== null;

export function Transcript(props: Props) {
  const { ref, history, exchanges, welcome, suggestions, onAsk, onFollow, takeFocus } = props;
  const last = exchanges.at(-1);

  // Kept, so that an exchange which arrives from another tab does not move the reader.
  const [asked, setAsked] = useState(0);
  if (last?.turn && last.turn.number !== asked) setAsked(last.turn.number);
  // The earlier ones may load after the question is asked, and push it down.
  useScrollToLatest(ref, `${asked} ${history.isPending} ${exchanges.length > 1}`);

  const showsWelcome = !last && history.isSuccess;
  const questions = showsWelcome ? welcome.starters : last?.answer?.suggestions;
  const next = questions && (
    <NextQuestions
      questions={questions}
      suggestions={suggestions}
      justAsked={last?.question.content}
      onAsk={onAsk}
    />
  );

  return (
    <div
      ref={ref}
      role="log"
      aria-label="Conversation"
      // Each answer announces itself when it is whole.
      aria-live="off"
      tabIndex={0}
      data-first-focus={props.isFocusedFirst || undefined}
      className="relative min-h-0 flex-1 space-y-4 overflow-y-auto overscroll-contain border-t px-4 py-3 text-[0.9375rem]/6 -outline-offset-2 sm:text-sm/5.5"
      onClick={(event) => {
        if (isFollowedHere(event)) onFollow?.();
      }}
    >
      {history.isPending && !last && (
        <Skeleton className="space-y-3">
          <SkeletonBlock className="ml-auto h-10 w-1/2" />
          <SkeletonBlock className="h-28" />
        </Skeleton>
      )}
      {history.isError && (
        <Failure
          text="We could not load your conversation."
          onRetry={() => {
            void history.refetch();
            takeFocus();
          }}
        />
      )}
      {showsWelcome && (
        <div className="space-y-3">
          <p>{welcome.text}</p>
          {next}
        </div>
      )}
      {exchanges.map(({ key, question, answer, turn }) => (
        // The room under a new question lets it go to the top before its answer is there.
        <div key={key} className={clsx('space-y-3', turn && key === last?.key && 'min-h-full')}>
          <ExchangeView question={question} answer={answer} turn={turn} />
          {turn?.status === 'failed' && (
            <Failure
              text={failureText(turn.error)}
              onRetry={() => {
                onAsk(question.content);
              }}
            />
          )}
          {key === last?.key && next}
        </div>
      ))}
    </div>
  );
}
