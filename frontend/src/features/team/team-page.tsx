import { useQuery } from '@tanstack/react-query';
import { Users } from 'lucide-react';
import { useIsSelling } from '../../shared/account/use-is-selling';
import { teamsQuery } from '../../shared/orders/queries';
import { ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { PageHeading } from '../../shared/ui/page-heading';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { TeamPanel } from './team-panel';

const placeholder = (
  <Skeleton>
    <SkeletonBlock className="h-80" />
  </Skeleton>
);

export default function TeamPage() {
  return (
    <div className="mx-auto max-w-3xl px-4 py-8 sm:py-10">
      <PageHeading
        title="Your team"
        text="Give out your seats, and see how everyone is getting on."
      />
      <Loaded load={useQuery(teamsQuery)} what="your team" placeholder={placeholder}>
        {(teams) => (
          <div className="grid grid-cols-1 gap-6">
            {teams.length === 0 && <NoTeam />}
            {teams.map((team, index) => (
              <TeamPanel
                key={team.orderId}
                team={team}
                title={teams.length === 1 ? 'Seats' : `Team ${index + 1}`}
              />
            ))}
          </div>
        )}
      </Loaded>
    </div>
  );
}

function NoTeam() {
  const isSelling = useIsSelling();

  return (
    <div className="card">
      <Message
        icon={Users}
        title="Take the course with your team"
        text={
          isSelling
            ? 'Buy several seats in one order, invite colleagues by e-mail or link, and follow their progress here.'
            : 'This academy is open to everyone, so your colleagues need no seat. They only have to create an account.'
        }
      >
        {isSelling && <ButtonLink to="/pricing?seats=5">Buy team seats</ButtonLink>}
      </Message>
    </div>
  );
}
