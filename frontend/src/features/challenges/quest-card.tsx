import type { WeeklyQuest } from '@academy/api-types';
import { Button, ButtonLink } from '../../shared/ui/button';
import { DaysLeft } from './days-left';
import { GoalCard } from './goal-card';
import { CompletedButton, GoalProgress, Reward } from './goal-parts';
import { joinQuest } from './queries';
import { useMutationButton } from './use-mutation-button';

const DIFFICULTIES = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };
const CATEGORIES = { skill: 'Skill', engagement: 'Engagement', mastery: 'Mastery' };

const COURSES = { to: '/courses', children: 'Go to Courses' };
const LINKS: Partial<Record<WeeklyQuest['deed'], typeof COURSES>> = {
  'review-day': { to: '/review', children: 'Go to Review' },
  assessment: { to: '/skill-assessment', children: 'Go to Assessment' },
};

export function QuestCard({ quest }: { quest: WeeklyQuest }) {
  const { userProgress } = quest;

  return (
    <GoalCard
      icon={quest.icon}
      title={quest.title}
      kind={`${DIFFICULTIES[quest.difficulty]} · ${CATEGORIES[quest.category]}`}
      description={quest.description}
      isStarted={userProgress !== null}
      isCompleted={userProgress?.isCompleted ?? false}
      footer={
        userProgress ? <Joined quest={quest} {...userProgress} /> : <JoinAction quest={quest} />
      }
    >
      <p className="flex flex-wrap gap-2">
        <Reward xp={quest.xpReward} gems={quest.gemReward} />
      </p>
    </GoalCard>
  );
}

function JoinAction({ quest }: { quest: WeeklyQuest }) {
  const join = useMutationButton({
    send: () => joinQuest(quest.id),
    success: { title: 'Quest Joined!', description: quest.description },
    failure: 'Quest not joined',
  });

  return (
    <>
      <DaysLeft until={quest.weekEnd} />
      <Button {...join}>Join Quest</Button>
    </>
  );
}

type JoinedProps = { quest: WeeklyQuest } & NonNullable<WeeklyQuest['userProgress']>;

function Joined({ quest, currentProgress, isCompleted }: JoinedProps) {
  return (
    <>
      <GoalProgress
        name={quest.title}
        done={currentProgress}
        target={quest.targetValue}
        until={isCompleted ? undefined : quest.weekEnd}
      />
      {isCompleted ? (
        <CompletedButton />
      ) : (
        <div className="flex flex-wrap gap-2 *:grow">
          <Button variant="secondary" disabled>
            In Progress...
          </Button>
          <ButtonLink {...(LINKS[quest.deed] ?? COURSES)} />
        </div>
      )}
    </>
  );
}
