import type { Account } from '@academy/api-types';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { nameBesideAddress } from '../../../shared/account/names';
import { Badge } from '../../../shared/ui/badge';

interface Props {
  label: string;
  members: Account[];
  /** Shows a member's roles. */
  children: (member: Account) => ReactNode;
}

export function MemberList({ label, members, children }: Props) {
  return (
    <ul aria-label={label} className="card divide-y">
      {members.map((member) => (
        <li
          key={member.id}
          className="grid grid-cols-1 gap-x-6 gap-y-1 px-4 py-3 sm:grid-cols-2 sm:px-5"
        >
          <div className="min-w-0 wrap-anywhere">
            <div className="flex flex-wrap items-center gap-x-2">
              <Link to={`/admin/users/${member.id}`} className="font-medium">
                {nameBesideAddress(member)}
              </Link>
              <MemberStatus member={member} />
            </div>
            <div className="text-muted">{member.email}</div>
          </div>
          <div className="self-center">{children(member)}</div>
        </li>
      ))}
    </ul>
  );
}

function MemberStatus({ member }: { member: Account }) {
  if (!member.hasPassword && !member.lastActiveAt) return <Badge>Invited</Badge>;
  return member.emailVerified ? null : <Badge tone="warning">Address not verified</Badge>;
}
