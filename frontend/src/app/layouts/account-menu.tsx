import type { User } from '@academy/api-types';
import { ChevronDown } from 'lucide-react';
import { displayName } from '../../shared/account/user';
import { Avatar } from '../../shared/ui/avatar';
import { useDropdown } from '../../shared/ui/use-dropdown';
import { NavigationLinks } from './navigation-links';

export function AccountMenu({ user }: { user: User }) {
  const { isOpen, close, panelId, containerProps, buttonProps } = useDropdown();

  return (
    <div {...containerProps} className="relative shrink-0">
      <button
        type="button"
        aria-label="Account menu"
        {...buttonProps}
        className="flex h-11 items-center sm:gap-0.5 rounded-control px-1 text-muted hover:bg-sunken aria-expanded:bg-sunken lg:-ml-2 lg:px-2"
      >
        {/* A wide screen has the avatar beside it, in the link to the profile. */}
        <span className="lg:hidden">
          <Avatar person={user} />
        </span>
        <ChevronDown className="size-4" />
      </button>
      {isOpen && (
        <nav
          id={panelId}
          aria-label="Account"
          className="absolute top-full right-0 z-10 mt-1 max-h-[calc(100dvh-8rem)] w-64 animate-arrive overflow-y-auto rounded-card border bg-surface p-2 shadow-raised"
        >
          <div className="mb-2 border-b px-3 pt-2 pb-3 text-sm">
            <p className="truncate font-semibold">{displayName(user)}</p>
            <p className="truncate text-muted">{user.email}</p>
          </div>
          <NavigationLinks
            menu="account"
            className="min-h-10 gap-3 px-3 text-sm -outline-offset-2 hover:bg-sunken aria-[current]:bg-brand-soft"
            iconClass="size-4"
            onFollow={close}
          />
        </nav>
      )}
    </div>
  );
}
