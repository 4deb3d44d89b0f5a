import { NavigationLinks } from './navigation-links';

export function HeaderNavigation() {
  return (
    <nav aria-label="Main" className="flex max-md:hidden lg:ml-2">
      <NavigationLinks
        menu="header"
        className="px-1.5 py-2 text-sm lg:px-2.5 aria-[current]:bg-brand-soft"
      />
    </nav>
  );
}

export function BottomNavigation() {
  return (
    <nav aria-label="Bottom" className="col-start-1 row-start-3 flex border-t pl-1 md:hidden">
      <NavigationLinks
        menu="bottom"
        className="flex-auto flex-col gap-1 py-2 text-xs -outline-offset-2 aria-[current]:font-semibold"
        iconClass="size-5"
      />
    </nav>
  );
}
