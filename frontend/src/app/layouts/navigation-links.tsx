import clsx from 'clsx';
import { Link, useLocation } from 'react-router-dom';
import type { Menu } from '../../shared/feature-definition';
import { isCurrentPage, useNavigationEntries } from '../navigation';

interface Props {
  menu: Menu;
  className: string;
  /** Without it, the links have no icons. */
  iconClass?: string;
  onFollow?: () => void;
}

export function NavigationLinks({ menu, className, iconClass, onFollow }: Props) {
  const { pathname } = useLocation();

  return useNavigationEntries(menu).map((entry) => (
    <Link
      key={entry.to}
      to={entry.address}
      aria-current={isCurrentPage(entry, pathname) ? 'page' : undefined}
      className={clsx(
        'flex items-center rounded-control font-medium whitespace-nowrap text-muted hover:text-ink aria-[current]:text-brand-ink',
        className,
        menu === 'header' && entry.headerClassName,
      )}
      onClick={onFollow}
    >
      {iconClass && <entry.icon className={iconClass} />}
      {entry.label}
    </Link>
  ));
}
