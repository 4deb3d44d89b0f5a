import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Logo } from '../../../shared/ui/brand';
import { OfflineNotice } from '../../../shared/ui/offline-notice';
import { useHeightVariable } from '../../../shared/ui/use-height-variable';
import { MenuDrawer } from './menu-drawer';
import { SideMenu } from './side-menu';

interface Props {
  /** Goes at the end of the top bar. */
  accountLinks: ReactNode;
  /** A row at the foot of the top bar. */
  banner: ReactNode;
  children: ReactNode;
}

/** The top bar and the side menu, around a page of the back office. */
export function AdminLayout({ accountLinks, banner, children }: Props) {
  const headerRef = useHeightVariable('--top-bar-height');

  return (
    <div className="flex min-h-dvh flex-col">
      <header ref={headerRef} className="sticky top-0 z-30 border-b bg-surface print:hidden">
        <div className="flex h-14 items-center gap-1 px-4 lg:px-5">
          <MenuDrawer />
          <h1 className="mr-auto min-w-0 text-base">
            <Link to="/admin" className="flex items-center gap-2.5 rounded-control">
              <Logo className="size-7 max-sm:hidden" />
              <span className="truncate">Admin Dashboard</span>
            </Link>
          </h1>
          <Link
            to="/"
            title="View academy"
            className="flex h-11 shrink-0 items-center gap-1.5 rounded-control px-2.5 text-sm font-medium text-muted hover:bg-sunken hover:text-ink"
          >
            <span className="max-sm:sr-only">View academy</span>
            <ArrowUpRight className="size-4" />
          </Link>
          {accountLinks}
        </div>
        <OfflineNotice />
        {banner}
      </header>
      <div className="flex flex-1">
        <div className="sticky top-(--top-bar-height) h-[calc(100dvh-var(--top-bar-height))] w-56 shrink-0 overflow-y-auto border-r bg-surface max-lg:hidden print:hidden">
          <SideMenu />
        </div>
        <div className="mx-auto max-w-7xl min-w-0 flex-1 px-4 pt-5 pb-12 sm:px-6 lg:px-8 lg:pt-7">
          {children}
        </div>
      </div>
    </div>
  );
}
