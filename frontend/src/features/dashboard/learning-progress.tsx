import { isFinished, useCertificateWait } from '../../shared/certificate/use-own-certificate';
import { isCompleted, progressPercent, type CourseModule } from '../../shared/course/course';
import { plural } from '../../shared/lib/format';
import { Panel } from '../../shared/ui/panel';
import { ProgressBar } from '../../shared/ui/progress-bar';
import { ProgressRing } from '../../shared/ui/progress-ring';
import { overallPercent } from './course-progress';

const BARS_SHOWN = 3;

export function LearningProgress({ modules }: { modules: CourseModule[] }) {
  const percent = overallPercent(modules);
  const isMoreToCome = Boolean(useCertificateWait(modules, isFinished(modules)).data);

  return (
    <Panel title="Learning Progress">
      <div className="flex items-center gap-5">
        <ProgressRing
          percent={percent}
          label="Overall progress"
          tone={percent === 100 ? 'success' : 'brand'}
        />
        <p className="text-sm text-muted">
          <span className="block text-base font-semibold text-ink">
            {isMoreToCome ? 'of the available modules' : 'of the whole course'}
          </span>
          {modules.filter(isCompleted).length} of {plural(modules.length, 'module')} completed
        </p>
      </div>
      <ul className="mt-5 grid grid-cols-1 gap-4">
        {modules.slice(0, BARS_SHOWN).map((module) => (
          <li key={module.id}>
            <p className="mb-1.5 flex justify-between gap-4 text-sm">
              <span className="truncate text-muted">
                <span className="font-medium text-ink">{module.category}</span> · Module{' '}
                {module.moduleNumber}
              </span>
              <span className="shrink-0 font-medium tabular-nums">{progressPercent(module)}%</span>
            </p>
            <ProgressBar percent={progressPercent(module)} label={module.title} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
