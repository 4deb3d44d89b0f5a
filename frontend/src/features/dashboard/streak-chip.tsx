import { Flame } from 'lucide-react';
import { useStreak } from '../../shared/course/queries';
import { Badge } from '../../shared/ui/badge';

/** Follows the learner onto every screen, so that they see the streak grow as they earn it. */
export function StreakChip() {
  const streak = useStreak() ?? 0;

  return (
    <div role="status" aria-label="Streak" className="shrink-0">
      {streak > 0 && (
        <div key={streak} title={`${streak}-day streak`} className="flex animate-arrive">
          <Badge tone="warning">
            <Flame className="fill-current" />
            <span>
              {streak}
              <span className="sr-only">-day streak</span>
            </span>
          </Badge>
        </div>
      )}
    </div>
  );
}
