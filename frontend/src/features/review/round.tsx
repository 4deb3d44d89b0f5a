import type { ReviewRound } from '@academy/api-types';
import { ArrowRight } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { flushSync } from 'react-dom';
import { explain, hasStatus } from '../../shared/api/errors';
import { QuestionField } from '../../shared/learning/question-field';
import { moveTo } from '../../shared/lib/page';
import { Button } from '../../shared/ui/button';
import { Notice } from '../../shared/ui/notice';
import { Verdict } from './answer-feedback';
import { NothingToReview } from './nothing-to-review';
import { RoundSummary } from './round-summary';
import { TurnHeading } from './turn-heading';
import { keyOf, useRound } from './use-round';

export function Round({ round }: { round: ReviewRound }) {
  const { turn, judged, error, isChecking, choose, check, moveOn } = useRound(round);
  const place = useRef<HTMLDivElement>(null);
  const wasWithdrawn = hasStatus(error, 409);

  useEffect(() => {
    if (wasWithdrawn) moveTo(place.current);
  }, [wasWithdrawn]);

  function next() {
    flushSync(moveOn);
    moveTo(place.current, 'nearest');
  }

  return (
    <div ref={place} tabIndex={-1} className="grid grid-cols-1 gap-4">
      {wasWithdrawn && <Notice tone="warning">{explain(error)}</Notice>}
      {!turn && round.answeredToday > 0 && <RoundSummary round={round} judged={judged} />}
      {!turn && round.answeredToday === 0 && <NothingToReview total={round.total} />}
      {turn && (
        <div key={keyOf(turn.question)} className="card grid grid-cols-1 gap-5 p-5 sm:p-8">
          <TurnHeading turn={turn} />
          {turn.verdict ? (
            <>
              <Verdict question={turn.question} option={turn.option} verdict={turn.verdict} />
              <Button className="sm:justify-self-end" onClick={next}>
                {round.questions.length > 0 ? 'Next Question' : 'Finish Round'} <ArrowRight />
              </Button>
            </>
          ) : (
            <>
              <QuestionField
                question={turn.question}
                chosen={turn.option}
                disabled={isChecking}
                onChoose={choose}
              />
              {error && !wasWithdrawn && <Notice tone="danger">{explain(error)}</Notice>}
              <Button
                className="sm:justify-self-end"
                disabled={turn.option === undefined}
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
