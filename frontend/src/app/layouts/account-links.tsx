import type { User } from '@academy/api-types';
import { Link } from 'react-router-dom';
import { displayName } from '../../shared/account/user';
import { Avatar } from '../../shared/ui/avatar';
import { AccountMenu } from './account-menu';
import { LogoutLink } from './logout-link';

export function AccountLinks({ user }: { user: User }) {
  return (
    <>
      <Link
        to="/profile"
        className="flex min-w-0 items-center gap-2 rounded-control p-1.5 text-sm font-medium hover:bg-sunken max-lg:hidden"
      >
        <Avatar person={user} />
        <span className="max-w-32 truncate">{displayName(user)}</span>{' '}
        <span className="sr-only">(your profile)</span>
      </Link>
      <AccountMenu user={user} />
      <LogoutLink />
    </>
  );
}
