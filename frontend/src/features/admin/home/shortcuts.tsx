import { Link } from 'react-router-dom';
import type { MenuEntry } from '../shell/admin-feature';

/** A member of staff has a few pages, and may have nothing else on their home page. */
export function Shortcuts({ entries }: { entries: MenuEntry[] }) {
  return (
    <ul aria-label="Your pages" className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
      {entries.map(({ label, to, icon: Icon }) => (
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
