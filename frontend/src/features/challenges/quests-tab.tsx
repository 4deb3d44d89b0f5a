import { useQuery } from '@tanstack/react-query';
import { Target } from 'lucide-react';
import { ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { CARDS, cardsPlaceholder } from './goal-card';
import { questsQuery } from './queries';
import { QuestCard } from './quest-card';

const none = (
  <Message
    icon={Target}
    title="No quests this week"
    text="New ones come on Monday. Until then, every section that you finish still earns XP."
  >
    <ButtonLink to="/courses">Go to Courses</ButtonLink>
  </Message>
);

export function QuestsTab() {
  return (
    <Loaded load={useQuery(questsQuery)} what="the quests" placeholder={cardsPlaceholder}>
      {(quests) =>
        quests.length === 0 ? (
          none
        ) : (
          <>
            <p className="mb-4 text-sm text-muted">
              New quests come every Monday. Sections, quizzes and modules count from when you join,
              and days count over the whole week.
            </p>
            <div className={CARDS}>
              {quests.map((quest) => (
                <QuestCard key={quest.id + quest.weekEnd} quest={quest} />
              ))}
            </div>
          </>
        )
      }
    </Loaded>
  );
}
