import type { ReviewRound } from '@academy/api-types';
import { ArrowRight } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { flushSync } from 'react-dom';
import { explain, hasStatus } from '../../shared/api/errors';
import { focusAndScrollTo } from '../../shared/lib/page';
import { AnswerField } from '../../shared/questions/answer-field';
import { Button } from '../../shared/ui/button';
import { Notice } from '../../shared/ui/notice';
import { AnswerFeedback } from './answer-feedback';
import { NothingToReview } from './nothing-to-review';
import { RoundSummary } from './round-summary';
import { TurnHeading } from './turn-heading';
import { questionKey, useRound } from './use-round';

export function Round({ round }: { round: ReviewRound }) {
  const { turn, answeredTurns, error, isChecking, choose, check, goToNext } = useRound(round);
  const container = useRef<HTMLDivElement>(null);
  const wasWithdrawn = hasStatus(error, 409);

  useEffect(() => {
    if (wasWithdrawn) focusAndScrollTo(container.current);
  }, [wasWithdrawn]);

  function next() {
    flushSync(goToNext);
    focusAndScrollTo(container.current, 'nearest');
  }

  return (
    <div ref={container} tabIndex={-1} className="grid grid-cols-1 gap-4">
      {wasWithdrawn && <Notice tone="warning">{explain(error)}</Notice>}
      {!turn && round.answeredToday > 0 && (
        <RoundSummary round={round} answeredTurns={answeredTurns} />
      )}
      {!turn && round.answeredToday === 0 && <NothingToReview total={round.total} />}
      {turn && (
        <div key={questionKey(turn.question)} className="card grid grid-cols-1 gap-5 p-5 sm:p-8">
          <TurnHeading turn={turn} />
          {turn.feedback ? (
            <>
              <AnswerFeedback
                question={turn.question}
                answer={turn.answer}
                feedback={turn.feedback}
              />
              <Button className="sm:justify-self-end" onClick={next}>
                {round.questions.length > 0 ? 'Next Question' : 'Finish Round'} <ArrowRight />
              </Button>
            </>
          ) : (
            <>
              <AnswerField
                question={turn.question}
                answer={turn.answer ?? null}
                disabled={isChecking}
                onAnswer={choose}
              />
              {error && !wasWithdrawn && <Notice tone="danger">{explain(error)}</Notice>}
              <Button
                className="sm:justify-self-end"
                disabled={turn.answer === undefined}
                busy={isChecking}
                onClick={check}
              >
                Check Answer
              </Button>
            </>
          )}
        </div>
      )}
    </div>
  );
}
