import { Link, useLocation } from 'react-router-dom';
import { DESTINATIONS, isAt } from '../navigation';

function Links({ className }: { className: string }) {
  const { pathname } = useLocation();

  return DESTINATIONS.map((destination) => (
    <Link
      key={destination.to}
      to={destination.to}
      aria-current={isAt(destination, pathname) ? 'page' : undefined}
      className={`flex items-center rounded-control font-medium text-muted hover:text-ink aria-[current]:text-brand-ink ${className}`}
    >
      <destination.icon className="size-5 md:hidden" />
      {destination.label}
    </Link>
  ));
}

export function HeaderNavigation() {
  return (
    <nav aria-label="Main" className="ml-6 flex gap-1 max-md:hidden">
      <Links className="px-3 py-2 text-sm aria-[current]:bg-brand-soft" />
    </nav>
  );
}

export function BottomNavigation() {
  return (
    <nav
      aria-label="Bottom"
      className="sticky bottom-0 z-30 flex border-t bg-surface px-2 pb-[env(safe-area-inset-bottom)] md:hidden"
    >
      <Links className="flex-1 flex-col gap-1 py-2 text-xs -outline-offset-2 aria-[current]:font-semibold" />
    </nav>
  );
}
