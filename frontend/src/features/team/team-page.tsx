import type { Site, Team } from '@academy/api-types';
import { isOpenToAll } from '@academy/contracts/access';
import { useQuery } from '@tanstack/react-query';
import { Users } from 'lucide-react';
import { useIsSelling } from '../../shared/account/use-is-selling';
import { CATALOGUE } from '../../shared/catalogue/paths';
import { useCurrentCourse } from '../../shared/course/current-course';
import { teamsQuery } from '../../shared/orders/queries';
import { isFreeCourse } from '../../shared/sales/offer';
import { useSite } from '../../shared/site/queries';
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

function nameTeam(team: Team, teams: Team[], namesProduct: boolean): string {
  if (!namesProduct) return teams.length === 1 ? 'Seats' : `Team ${teams.indexOf(team) + 1}`;
  const alike = teams.filter(({ productName }) => productName === team.productName);
  return alike.length === 1
    ? team.productName
    : `${team.productName}, team ${alike.indexOf(team) + 1}`;
}

export default function TeamPage() {
  const { id, hasSeveral } = useCurrentCourse();
  const isOfOtherCourse = ({ courseIds }: Team) => courseIds.some((each) => each !== id);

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
            {teams.map((team) => (
              <TeamPanel
                key={team.orderId}
                team={team}
                title={nameTeam(team, teams, hasSeveral || teams.some(isOfOtherCourse))}
              />
            ))}
          </div>
        )}
      </Loaded>
    </div>
  );
}

function explainNoSeats(site: Site | undefined): string {
  if (site && isOpenToAll(site.accessMode)) {
    return 'This academy is open to everyone, so your colleagues need no seat. They only have to create an account.';
  }
  return site && isFreeCourse(site)
    ? 'The course is free, so your colleagues need no seat. They only have to create an account.'
    : 'Seats are not on sale at the moment.';
}

function NoTeam() {
  const site = useSite().data;
  const { hasSeveral } = useCurrentCourse();
  const isSellingCourse = useIsSelling();
  const isSelling = hasSeveral ? site?.accessMode === 'paid' : isSellingCourse;

  return (
    <div className="card">
      <Message
        icon={Users}
        title={`Take ${hasSeveral ? 'a' : 'the'} course with your team`}
        text={
          isSelling
            ? 'Buy several seats in one order, invite colleagues by e-mail or link, and follow their progress here.'
            : explainNoSeats(site)
        }
      >
        {isSelling && hasSeveral && (
          <ButtonLink to={CATALOGUE}>Choose a course or a bundle</ButtonLink>
        )}
        {isSelling && !hasSeveral && <ButtonLink to="/pricing?seats=5">Buy team seats</ButtonLink>}
      </Message>
    </div>
  );
}
