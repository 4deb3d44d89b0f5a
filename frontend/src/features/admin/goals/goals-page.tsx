import { plural } from '../../../shared/lib/format';
import { Page } from '../ui/page';
import { ChallengeDialog } from './challenge-dialog';
import { GoalList } from './goal-list';
import { challengeCollection, questCollection } from './queries';
import { QuestDialog } from './quest-dialog';

const describeReward = (xp: number, gems: number) => `${xp} XP, ${plural(gems, 'gem')}`;

export default function GoalsPage() {
  return (
    <Page title="Quests and challenges">
      {' '}
      <GoalList
        collection={questCollection}
        noun="Quest"
        title="Weekly quests"
        about="A week offers one quest from each slot, and those that share a slot take turns."
        getName={({ title }) => title}
        order={(a, b) => a.slot - b.slot}
        getOfferLabel={({ thisWeek }) => (thisWeek ? 'This week' : undefined)}
        columns={[
          { title: 'Slot', dataIndex: 'slot' },
          {
            title: 'Reward',
            render: (_, quest) => describeReward(quest.xpReward, quest.gemReward),
          },
        ]}
        Dialog={QuestDialog}
      />
      <GoalList
        collection={challengeCollection}
        noun="Challenge"
        pathPrefix="challenges/"
        title="Challenges"
        about="A learner starts a challenge when they like, and can win it once."
        getName={({ name }) => name}
        getOfferLabel={() => 'On offer'}
        columns={[
          { title: 'Days', dataIndex: 'duration' },
          { title: 'From level', dataIndex: 'minLevel' },
          {
            title: 'Reward',
            render: (_, { bonusXp, gemReward }) => describeReward(bonusXp, gemReward),
          },
        ]}
        Dialog={ChallengeDialog}
      />
    </Page>
  );
}
