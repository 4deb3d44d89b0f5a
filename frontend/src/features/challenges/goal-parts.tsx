import { Check, Gem, Zap } from 'lucide-react';
import { plural } from '../../shared/lib/format';
import { formatNumber } from '../../shared/numbers/format';
import { Badge } from '../../shared/ui/badge';
import { Button } from '../../shared/ui/button';
import { ProgressBar } from '../../shared/ui/progress-bar';
import { DaysLeft } from './days-left';

export function Reward({ xp, gems }: { xp: number; gems: number }) {
  return (
    <>
      <Badge tone="brand">
        <Zap /> +{formatNumber(xp)} XP
      </Badge>
      {gems > 0 && (
        <Badge tone="success">
          <Gem /> +{plural(gems, 'gem')}
        </Badge>
      )}
    </>
  );
}

interface ProgressProps {
  name: string;
  done: number;
  target: number;
  /** Left out once it is completed. */
  until?: string;
}

export function GoalProgress({ name, done, target, until }: ProgressProps) {
  const counted = Math.min(done, target);

  return (
    <div>
      <p className="mb-1.5 flex justify-between gap-3 text-sm">
        <span className="font-medium tabular-nums">
          {counted} of {target}
        </span>
        {until && <DaysLeft until={until} />}
      </p>
      <ProgressBar label={`Progress in ${name}`} percent={Math.floor((100 * counted) / target)} />
    </div>
  );
}

export function CompletedButton() {
  return (
    <Button variant="secondary" disabled>
      <Check /> Completed
    </Button>
  );
}
