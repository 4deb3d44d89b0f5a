import type { Leaderboard } from '@academy/api-types';
import { formatNumber } from '../../shared/numbers/format';
import { Button } from '../../shared/ui/button';
import { setLeaderboardVisibility, type Period } from './queries';
import { useMutationButton } from './use-mutation-button';

interface Props {
  me: Leaderboard['me'];
  period: Period;
}

function describeRank({ me, period }: Props): string {
  const xp = `${formatNumber(me.xp)} XP ${period === 'weekly' ? 'this week' : 'in all'}`;
  if (!me.visible) return `You have ${xp}`;
  if (me.rank === null) return `Earn XP${period === 'weekly' ? ' this week' : ''} to get a rank`;
  return `You are number ${formatNumber(me.rank)}, with ${xp}`;
}

export function OwnRank({ me, period }: Props) {
  const toggle = useMutationButton({
    send: () => setLeaderboardVisibility(!me.visible),
    success: { title: me.visible ? 'You have left the leaderboard' : 'You are on the leaderboard' },
    failure: 'Not changed',
  });

  return (
    <div className="flex flex-wrap items-center justify-between gap-3 rounded-xl bg-sunken p-4">
      <div className="min-w-0">
        <p className="font-semibold">{describeRank({ me, period })}</p>
        <p className="text-sm text-muted">
          {me.visible
            ? `Other learners see you as “${me.displayName}”`
            : 'You are hidden from other learners, and have no rank.'}
        </p>
      </div>
      <Button variant="secondary" size="small" {...toggle}>
        {me.visible ? 'Hide me' : 'Show me'}
      </Button>
    </div>
  );
}
