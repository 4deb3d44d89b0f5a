import { Link } from 'react-router-dom';
import { MENU_GROUPS, type MenuEntry } from '../shell/admin-feature';

const groupIndex = ({ group }: MenuEntry) => (group ? MENU_GROUPS.indexOf(group) : -1);
const asInMenu = (a: MenuEntry, b: MenuEntry) => groupIndex(a) - groupIndex(b) || a.order - b.order;

/** A member of staff has a few pages, and may have nothing else on their home page. */
export function Shortcuts({ entries }: { entries: MenuEntry[] }) {
  return (
    <ul aria-label="Your pages" className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
      {entries.toSorted(asInMenu).map(({ label, to, icon: Icon }) => (
        <li key={to}>
          <Link to={to} className="block rounded-xl">
            <span className="card flex items-center gap-3 px-4 py-3 font-semibold text-ink hover:bg-canvas">
              <Icon className="size-5 shrink-0 text-brand-ink" /> {label}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
