import { House } from 'lucide-react';
import { Link, matchPath, useLocation } from 'react-router-dom';
import { useUser } from '../../../shared/account/user';
import { MENU_GROUPS, type MenuEntry } from './admin-feature';
import { FEATURES, listPermittedFeatures } from './permitted-features';

const HOME: MenuEntry = { order: 0, label: 'Home', to: '/admin', icon: House };
const FEATURE_ENTRIES = FEATURES.map(({ menuEntry }) => menuEntry);

/** Coupons are below Orders' address, so the longest address that matches is the current one. */
function findCurrentEntry(pathname: string): MenuEntry | undefined {
  if (matchPath(HOME.to, pathname)) return HOME;
  return FEATURE_ENTRIES.filter(({ to }) => matchPath({ path: to, end: false }, pathname))
    .toSorted((a, b) => b.to.length - a.to.length)
    .at(0);
}

interface Props {
  onNavigate?: () => void;
}

export function SideMenu({ onNavigate }: Props) {
  return (
    <nav aria-label="Back office" className="grid grid-cols-1 gap-4 p-3 text-sm">
      <MenuGroup onNavigate={onNavigate} />
      {MENU_GROUPS.map((group) => (
        <MenuGroup key={group} group={group} onNavigate={onNavigate} />
      ))}
    </nav>
  );
}

function MenuGroup({ group, onNavigate }: Props & Pick<MenuEntry, 'group'>) {
  const current = findCurrentEntry(useLocation().pathname);
  const entries = [HOME, ...listPermittedFeatures(useUser()).map(({ menuEntry }) => menuEntry)]
    .filter((entry) => entry.group === group)
    .toSorted((a, b) => a.order - b.order);
  if (entries.length === 0) return null;

  return (
    <div>
      {group && <p className="px-2.5 pb-1 text-xs font-medium text-muted">{group}</p>}
      <ul>
        {entries.map(({ label, to, icon: Icon }) => (
          <li key={to}>
            <Link
              to={to}
              aria-current={to === current?.to ? 'page' : undefined}
              className="group flex h-10 items-center gap-2.5 rounded-lg px-2.5 font-medium -outline-offset-2 hover:bg-sunken aria-[current]:bg-brand-soft aria-[current]:font-semibold aria-[current]:text-brand-ink lg:h-8"
              onClick={onNavigate}
            >
              <Icon className="size-4 shrink-0 text-muted group-aria-[current]:text-brand-ink" />
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
