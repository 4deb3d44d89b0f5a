import type { ReviewRound } from '@academy/api-types';
import { describeKey } from '@academy/contracts/questions';
import { PartyPopper } from 'lucide-react';
import { detectDirection } from '../../shared/lib/direction';
import { AnswerLines } from '../../shared/questions/answer-lines';
import { ButtonLink } from '../../shared/ui/button';
import { IconTile } from '../../shared/ui/icon-tile';
import { Panel } from '../../shared/ui/panel';
import { TaughtIn } from './taught-in';
import { questionKey, type AnsweredTurn } from './use-round';

export function RoundSummary({
  round,
  answeredTurns,
}: {
  round: ReviewRound;
  answeredTurns: AnsweredTurn[];
}) {
  const { rightToday, answeredToday } = round;
  const xp = answeredTurns.at(-1)?.xp ?? 0;
  const missed = answeredTurns.filter(({ feedback }) => !feedback.correct);

  return (
    <>
      <div className="card grid justify-items-center p-6 text-center sm:p-10">
        <IconTile icon={PartyPopper} tone="success" />
        <h2 className="mt-4 text-2xl">Done for today</h2>
        <p className="mt-2">
          You got {rightToday} of {answeredToday} right.
        </p>
        <p className="mt-1 max-w-sm text-sm text-muted">
          {xp > 0 && `You earned ${xp} XP. `}Today counts towards your streak. Your dashboard will
          say when the next round is ready.
        </p>
        <ButtonLink to="/dashboard" className="mt-6 max-sm:w-full">
          Go to Dashboard
        </ButtonLink>
      </div>
      {missed.length > 0 && (
        <Panel title="Worth another look">
          <ul className="divide-y">
            {missed.map(({ question, feedback }) => (
              <li
                key={questionKey(question)}
                className="grid grid-cols-1 gap-1.5 py-4 first:pt-0 last:pb-0"
              >
                <p dir={detectDirection(question.question)} className="font-medium">
                  {question.question}
                </p>
                {feedback.correctAnswer !== undefined && (
                  <AnswerLines
                    label="Right answer"
                    lines={describeKey(question, {
                      ...feedback,
                      correctAnswer: feedback.correctAnswer,
                    })}
                    className="text-sm font-medium text-success"
                  />
                )}
                <TaughtIn question={question} sectionId={feedback.sectionId} />
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}
