import { Badge } from '../../shared/ui/badge';
import { ProgressBar } from '../../shared/ui/progress-bar';
import type { Turn } from './use-round';

const WHY = {
  missed: <Badge tone="warning">Missed last time</Badge>,
  due: <Badge tone="brand">Due today</Badge>,
  early: <Badge>Extra practice</Badge>,
};

export function TurnHeading({ turn: { question, number, roundSize, feedback } }: { turn: Turn }) {
  const answered = feedback ? number : number - 1;

  return (
    <div className="-mb-2 grid grid-cols-1 gap-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="text-sm tracking-normal text-muted">
          Question {number} of {roundSize}
        </h2>
        {WHY[question.why]}
      </div>
      <ProgressBar percent={Math.round((100 * answered) / roundSize)} label="Questions answered" />
    </div>
  );
}
