import type { StaffQuestion } from '@academy/api-types';
import type { UseQueryResult } from '@tanstack/react-query';
import clsx from 'clsx';
import { useState, type MouseEvent, type RefObject } from 'react';
import { Skeleton, SkeletonBlock } from '../../../shared/ui/skeleton';
import type { Exchange } from '../conversation/exchanges';
import { AskInstructor } from '../instructor/ask-instructor';
import { placeCards } from '../instructor/place-cards';
import { StaffQuestionCard } from '../instructor/staff-question-card';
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
  staffQuestions: UseQueryResult<StaffQuestion[]>;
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
  const { staffQuestions } = props;
  // Not before the exchanges, or a reply would count as read and then be pushed out of view.
  const sent = history.isPending ? [] : (staffQuestions.data ?? []);
  const entries = placeCards(exchanges, sent);
  const replyCount = sent.flatMap(({ replies }) => replies).length;

  // Kept, so that an exchange which arrives from another tab does not move the reader.
  const [asked, setAsked] = useState(0);
  if (last?.turn && last.turn.number !== asked) setAsked(last.turn.number);
  // The earlier ones may load after the question is asked, and push it down.
  useScrollToLatest(ref, `${asked} ${history.isPending} ${exchanges.length > 1} ${replyCount}`);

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

  const renderExchange = ({ key, question, answer, turn }: Exchange) => (
    // The room under a new question lets it go to the top before its answer is there.
    <div key={key} className={clsx('space-y-3', turn && key === last?.key && 'min-h-full')}>
      <ExchangeView question={question} answer={answer} turn={turn} />
      {answer && (
        <AskInstructor
          question={question.content}
          answer={answer}
          sent={sent.find(({ messageId }) => messageId === answer.id)}
          takeFocus={takeFocus}
        />
      )}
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
      {(history.isError || staffQuestions.isError) && (
        <Failure
          text="We could not load your conversation."
          onRetry={() => {
            void history.refetch();
            void staffQuestions.refetch();
            takeFocus();
          }}
        />
      )}
      {entries.map((entry) =>
        'replies' in entry ? (
          <StaffQuestionCard key={entry.id} sent={entry} takeFocus={takeFocus} />
        ) : (
          renderExchange(entry)
        ),
      )}
      {showsWelcome && (
        <div className="space-y-3">
          <p>{welcome.text}</p>
          {next}
        </div>
      )}
    </div>
  );
}
