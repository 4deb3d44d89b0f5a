import { useQuery } from '@tanstack/react-query';
import { levelQuery } from '../../shared/rewards/queries';
import { Loaded } from '../../shared/ui/loaded';
import { PageHeading } from '../../shared/ui/page-heading';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { Tabs } from '../../shared/ui/tabs';
import { FreezesPanel } from './freezes-panel';
import { LeaderboardTab } from './leaderboard-tab';
import { LevelBanner } from './level-banner';
import { ModesTab } from './modes-tab';
import { QuestsTab } from './quests-tab';
import { XpHistoryPanel } from './xp-history-panel';

const placeholder = (
  <Skeleton>
    <SkeletonBlock className="h-37" />
  </Skeleton>
);

export default function ChallengesPage() {
  const level = useQuery(levelQuery);

  return (
    <div className="page-width py-6 sm:py-10">
      <PageHeading title="Challenge Arena" text="Earn XP and gems for what you learn." />
      <Loaded load={level} what="your level" placeholder={placeholder}>
        {(data) => <LevelBanner level={data} />}
      </Loaded>
      <div className="mt-6 grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_21rem]">
        {/* On a phone the labels break, so that the three tabs keep to one row. */}
        <div className="max-sm:**:[[role=tab]]:basis-0 max-sm:**:[[role=tab]]:py-1">
          <Tabs
            label="Challenge Arena"
            tabs={[
              { id: 'quests', label: 'Weekly Quests', content: <QuestsTab /> },
              { id: 'modes', label: 'Challenge Modes', content: <ModesTab /> },
              { id: 'leaderboard', label: 'Leaderboard', content: <LeaderboardTab /> },
            ]}
          />
        </div>
        <div className="grid grid-cols-1 gap-6">
          {level.data && <FreezesPanel level={level.data} />}
          <XpHistoryPanel />
        </div>
      </div>
    </div>
  );
}
