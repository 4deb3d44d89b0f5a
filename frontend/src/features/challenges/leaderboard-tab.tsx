import { useQuery } from '@tanstack/react-query';
import { Trophy } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { Button, ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { Panel } from '../../shared/ui/panel';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { OwnRank } from './own-rank';
import { leaderboardQuery, type Period } from './queries';
import { Ranking } from './ranking';

const PERIODS: { id: Period; label: string }[] = [
  { id: 'weekly', label: 'This week' },
  { id: 'all-time', label: 'All time' },
];

const placeholder = (
  <Skeleton className="grid gap-4">
    <SkeletonBlock className="h-20" />
    <SkeletonBlock className="h-64" />
  </Skeleton>
);

const nobody = (
  <Message
    icon={Trophy}
    heading="h3"
    title="Nobody is ranked yet"
    text="One finished section is enough to take first place."
  >
    <ButtonLink to="/courses">Go to Courses</ButtonLink>
  </Message>
);

export function LeaderboardTab() {
  const [params, setParams] = useSearchParams();
  const period = params.get('period') === 'all-time' ? 'all-time' : 'weekly';
  const load = useQuery(leaderboardQuery(period));

  const periods = (
    <div role="group" aria-label="Period" className="flex gap-2">
      {PERIODS.map(({ id, label }) => (
        <Button
          key={id}
          size="small"
          variant={id === period ? 'primary' : 'secondary'}
          aria-pressed={id === period}
          onClick={() => {
            setParams({ ...Object.fromEntries(params), period: id }, { replace: true });
          }}
        >
          {label}
        </Button>
      ))}
    </div>
  );

  return (
    <Panel title="Top learners" aside={periods}>
      <Loaded load={load} what="the leaderboard" heading="h3" placeholder={placeholder}>
        {({ entries, me }) => (
          <>
            <OwnRank me={me} period={period} />
            {entries.length === 0 ? nobody : <Ranking entries={entries} />}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
