import type { ListedChallenge, ListedQuest } from '@academy/contracts';
import { plural } from '../../../shared/lib/format';
import { ChallengeDialog } from './challenge-dialog';
import { PursuitList } from './goal-list';
import { QuestDialog } from './quest-dialog';

const prize = (xp: number, gems: number) => `${xp} XP, ${plural(gems, 'gem')}`;

export default function PursuitsTab() {
  return (
    <div className="grid grid-cols-1 gap-10">
      <PursuitList<ListedQuest>
        kind="quest"
        title="Weekly quests"
        about="A week offers one quest from each slot, and those that share a slot take turns."
        nameOf={({ title }) => title}
        order={(a, b) => a.slot - b.slot}
        standingOf={({ thisWeek }) => (thisWeek ? 'This week' : undefined)}
        columns={[
          { title: 'Slot', dataIndex: 'slot' },
          { title: 'Reward', render: (_, quest) => prize(quest.xpReward, quest.gemReward) },
        ]}
        Dialog={QuestDialog}
      />
      <PursuitList<ListedChallenge>
        kind="challenge"
        title="Challenges"
        about="A learner starts a challenge when they like, and can win it once."
        nameOf={({ name }) => name}
        standingOf={() => 'On offer'}
        columns={[
          { title: 'Days', dataIndex: 'duration' },
          { title: 'From level', dataIndex: 'minLevel' },
          { title: 'Reward', render: (_, { bonusXp, gemReward }) => prize(bonusXp, gemReward) },
        ]}
        Dialog={ChallengeDialog}
      />
    </div>
  );
}
