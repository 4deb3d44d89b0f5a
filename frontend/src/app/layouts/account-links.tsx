import type { User } from '@academy/contracts';
import { LogOut } from 'lucide-react';
import { Link } from 'react-router-dom';
import { displayName } from '../../shared/account/user';
import { expectLogout } from '../../shared/api/logged-out';
import { Avatar } from '../../shared/ui/avatar';
import { buttonClass } from '../../shared/ui/button';

export function AccountLinks({ user }: { user: User }) {
  return (
    <>
      <Link
        to="/profile"
        className="flex min-w-0 items-center gap-2 rounded-control p-1.5 text-sm font-medium hover:bg-sunken"
      >
        <Avatar person={user} />
        <span className="max-w-32 truncate">{displayName(user)}</span>{' '}
        <span className="sr-only">(your profile)</span>
      </Link>
      <a
        href="/api/logout"
        className={buttonClass({ variant: 'ghost', className: '-mr-3 shrink-0 max-sm:px-3' })}
        onClick={expectLogout}
      >
        <LogOut />
        <span className="max-sm:sr-only">Logout</span>
      </a>
    </>
  );
}
