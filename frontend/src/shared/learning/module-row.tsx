import { ChevronRight, Lock } from 'lucide-react';
import { Link } from 'react-router-dom';
import { describeLock, minutesLeft, progressPercent } from '../course/course';
import { ModuleArtwork } from '../course/artwork';
import { detectDirection } from '../lib/direction';
import { modulePath } from '../lib/paths';
import type { PathModule } from './path';
import { PathReason } from './path-reason';

/** A step of the path, as an item of a list. */
export function ModuleRow({ module }: { module: PathModule }) {
  return (
    <li className="relative flex items-center gap-3 rounded-xl border p-3 transition-colors hover:bg-canvas sm:gap-4">
      <ModuleArtwork module={module} className="w-20 shrink-0 rounded-lg sm:w-28" />
      <div className="min-w-0 flex-1">
        <Link
          dir={detectDirection(module.title)}
          to={modulePath(module.id)}
          className="stretched-link font-semibold max-sm:text-sm"
        >
          {module.title}
        </Link>
        <p className="mt-0.5 flex items-center gap-1.5 text-xs text-muted sm:text-sm">
          {module.locked && <Lock className="size-3.5 shrink-0" />}
          {module.locked
            ? describeLock(module)
            : `${progressPercent(module)}% · ${minutesLeft(module)} min left`}
        </p>
        {module.reason && <PathReason className="mt-1.5">{module.reason}</PathReason>}
      </div>
      <ChevronRight className="size-4 shrink-0 text-muted" />
    </li>
  );
}
