import { ChevronRight, Lock, Trophy } from 'lucide-react';
import { Link } from 'react-router-dom';
import { minutesLeft, percentOf, type CourseModule } from '../../shared/course/course';
import { ModuleArtwork } from '../../shared/course/module-artwork';
import { modulePath } from '../../shared/lib/paths';
import { IconTile } from '../../shared/ui/icon-tile';
import { Panel } from '../../shared/ui/panel';
import { unfinished } from './standing';

const MODULES_SHOWN = 2;

export function ContinueLearning({ modules }: { modules: CourseModule[] }) {
  const active = unfinished(modules).slice(0, MODULES_SHOWN);
  const allModules = (
    <Link to="/courses" className="text-link text-sm">
      All modules
    </Link>
  );

  return (
    <Panel title="Continue Learning" aside={allModules}>
      {active.length > 0 ? (
        <ul className="grid grid-cols-1 gap-3 md:auto-cols-fr md:grid-flow-col md:grid-cols-none md:gap-4">
          {active.map((module) => (
            <ModuleRow key={module.id} module={module} />
          ))}
        </ul>
      ) : (
        <p className="flex items-center gap-4 text-muted">
          <IconTile icon={Trophy} tone="success" />
          No active modules. Great job on completing your learning!
        </p>
      )}
    </Panel>
  );
}

function ModuleRow({ module }: { module: CourseModule }) {
  return (
    <li className="relative flex items-center gap-3 rounded-xl border p-3 transition-colors hover:bg-canvas sm:gap-4">
      <ModuleArtwork module={module} className="w-20 shrink-0 rounded-lg sm:w-28" />
      <div className="min-w-0 flex-1">
        <Link to={modulePath(module.id)} className="stretched-link font-semibold max-sm:text-sm">
          {module.title}
        </Link>
        <p className="mt-0.5 flex items-center gap-1.5 text-xs text-muted sm:text-sm">
          {module.locked && <Lock className="size-3.5 shrink-0" />}
          {module.locked
            ? 'Part of the full course'
            : `${percentOf(module)}% · ${minutesLeft(module)} min left`}
        </p>
      </div>
      <ChevronRight className="size-4 shrink-0 text-muted" />
    </li>
  );
}
