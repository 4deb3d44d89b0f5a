import { nameBesideAddress, nameOrEmail } from '../../shared/account/names';
import { useDates } from '../../shared/account/use-dates';
import { useUser } from '../../shared/account/user';
import { plural } from '../../shared/lib/format';
import { Avatar } from '../../shared/ui/avatar';
import { Button } from '../../shared/ui/button';
import { ProgressBar } from '../../shared/ui/progress-bar';
import type { TeamSeat } from './seats';

interface Props {
  seat: TeamSeat;
  onFree: () => void;
}

export function MemberRow({ seat: { member, holderId, number }, onFree }: Props) {
  const user = useUser();
  const { day } = useDates();

  if (!member) {
    return (
      <li className="py-4 text-sm text-muted">
        Seat {number} was taken by an account that has since been deleted.
      </li>
    );
  }

  const name = nameOrEmail(member);
  return (
    <li className="grid grid-cols-1 items-center gap-x-6 gap-y-3 py-4 sm:grid-cols-[minmax(0,1fr)_minmax(0,1fr)_auto]">
      <div className="flex items-center gap-3">
        <Avatar person={{ ...member, profileImageUrl: null }} />
        <div className="min-w-0">
          <p className="font-medium">
            {nameBesideAddress(member)}{' '}
            {holderId === user.id && <span className="font-normal text-muted">(you)</span>}
          </p>
          <p className="text-sm text-muted">{member.email}</p>
        </div>
      </div>
      <div>
        {member.courses.length > 1 ? (
          member.courses.map(({ courseId, title, percent }) => (
            <div key={courseId} className="mb-2">
              <bdi className="text-xs">{title}</bdi>
              <Percent percent={percent} label={`Progress of ${name} in ${title}`} />
            </div>
          ))
        ) : (
          <Percent percent={member.percent} label={`Progress of ${name}`} />
        )}
        <p className="mt-1 text-xs text-muted">
          {member.lastStudiedAt
            ? `${plural(member.modulesCompleted, 'module')} done · Last studied ${day(member.lastStudiedAt)}`
            : 'Not started yet'}
        </p>
      </div>
      <Button variant="secondary" size="small" className="justify-self-start" onClick={onFree}>
        Free seat <span className="sr-only">of {name}</span>
      </Button>
    </li>
  );
}

function Percent({ percent, label }: { percent: number; label: string }) {
  return (
    <div className="flex items-center gap-3 text-sm font-medium tabular-nums">
      <ProgressBar percent={percent} label={label} />
      <span className="w-10 shrink-0 text-right">{percent}%</span>
    </div>
  );
}
