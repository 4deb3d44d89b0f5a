import { ArrowRight } from 'lucide-react';
import { Link } from 'react-router-dom';
import { actionLabel, minutesLeft, type CourseModule } from '../../shared/course/course';
import { useCourseTitle } from '../../shared/course/use-course-title';
import { orderByPath, pickNextModule } from '../../shared/learning/path';
import { usePath } from '../../shared/learning/queries';
import { plural, roughDuration } from '../../shared/lib/format';
import { modulePath } from '../../shared/lib/paths';
import { ButtonLink } from '../../shared/ui/button';
import { ProgressBar } from '../../shared/ui/progress-bar';
import { Seal } from './seal';

interface Props {
  modules: CourseModule[];
  /** What else the certificate waits for. */
  wait: string | null | undefined;
}

export function CertificateProgress({ modules, wait }: Props) {
  const courseTitle = useCourseTitle();
  const remaining = orderByPath(modules, usePath().data ?? []);
  const next = pickNextModule(remaining);
  const done = modules.length - remaining.length;
  const minutes = remaining.reduce((sum, module) => sum + minutesLeft(module), 0);

  return (
    <div className="card mx-auto max-w-xl p-6 text-center sm:p-10">
      <Seal className="mx-auto size-24" />
      <h1 className="mt-5 text-2xl sm:text-3xl">Earn your certificate</h1>
      <p className="mt-3 text-muted">
        Complete every module
        {courseTitle && (
          <>
            {' '}
            of <bdi>{courseTitle}</bdi>
          </>
        )}{' '}
        to get a certificate that you can print, and that anyone can check online. It carries the
        name that is on{' '}
        <Link to="/profile" className="text-link">
          your profile
        </Link>{' '}
        when you finish.
      </p>
      {wait && <p className="mt-6 rounded-xl bg-canvas p-4 text-sm font-medium">{wait}</p>}
      {next && (
        <>
          <p className="mt-6 mb-2 flex flex-wrap justify-between gap-x-4 text-sm">
            <span className="font-medium">
              {done} of {plural(modules.length, 'module')} completed
            </span>
            {minutes > 0 && (
              <span className="text-muted">About {roughDuration(minutes)} to go</span>
            )}
          </p>
          <ProgressBar
            percent={Math.floor((100 * done) / modules.length)}
            label="Modules completed"
          />
          <p className="mt-6 font-medium">Up next: {next.title}</p>
          {next.lockReason === 'access_required' && (
            <p className="text-sm text-muted">Part of the full course</p>
          )}
          <ButtonLink to={modulePath(next.id)} className="mt-4 max-sm:w-full">
            {actionLabel(next)} <ArrowRight />
          </ButtonLink>
        </>
      )}
    </div>
  );
}
