import { useQuery } from '@tanstack/react-query';
import { Trophy } from 'lucide-react';
import { combineQueries } from '../../shared/api/combine-queries';
import { levelQuery } from '../../shared/rewards/queries';
import { ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { CARDS, cardsPlaceholder } from './goal-card';
import { ModeCard } from './mode-card';
import { modesQuery } from './queries';

const none = (
  <Message
    icon={Trophy}
    title="No challenges at the moment"
    text="Every section that you finish still earns XP."
  >
    <ButtonLink to="/courses">Go to Courses</ButtonLink>
  </Message>
);

export function ModesTab() {
  const load = combineQueries(
    useQuery(modesQuery),
    useQuery(levelQuery),
    (modes, { currentLevel }) => ({
      modes,
      currentLevel,
    }),
  );

  return (
    <Loaded load={load} what="the challenges" placeholder={cardsPlaceholder}>
      {({ modes, currentLevel }) =>
        modes.length === 0 ? (
          none
        ) : (
          <>
            <p className="mb-4 text-sm text-muted">
              Meet every requirement in time, and the XP of that work is multiplied. The day that
              you start on is the first.
            </p>
            <div className={CARDS}>
              {modes.map((mode) => (
                <ModeCard key={mode.id} mode={mode} level={currentLevel} />
              ))}
            </div>
          </>
        )
      }
    </Loaded>
  );
}
