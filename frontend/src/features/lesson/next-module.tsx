import { ArrowRight, Trophy } from 'lucide-react';
import { Link } from 'react-router-dom';
import { useCourse } from '../../shared/course/course';
import { usePathInCourse } from '../../shared/course/current-course';
import { orderByPath, pickNextModule } from '../../shared/learning/path';
import { usePath } from '../../shared/learning/queries';
import { isolated } from '../../shared/lib/direction';
import { modulePath } from '../../shared/lib/paths';
import { ButtonLink } from '../../shared/ui/button';
import { CourseOffer } from './course-offer';

/** Leads to the module that the dashboard leads to. */
export function NextModule() {
  const modules = useCourse().data;
  const path = usePath();
  const inCourse = usePathInCourse();
  // The path is waited for, so that the link does not change under the pointer, but it may fail.
  if (!path.isFetched) return null;

  const remaining = modules && orderByPath(modules, path.data ?? []);
  const next = remaining && pickNextModule(remaining);
  const isForSale = next?.locked && !next.waitsFor;
  const ending = remaining ? 'You have completed every module' : 'Well done';

  return (
    <section aria-label="What comes next" className="night-panel rounded-card p-6 sm:p-8">
      <p className="eyebrow flex items-center gap-2 text-on-night-accent">
        <Trophy className="size-4" /> Module completed
      </p>
      <h2 className="mt-3 text-xl sm:text-2xl">{next ? `Up next: ${next.title}` : ending}</h2>
      {next && (
        <p className="mt-2 text-on-night-muted">
          {isolated(next.description)} {isForSale && 'It is part of the full course.'}
        </p>
      )}
      {isForSale ? (
        <CourseOffer>
          <Link to={modulePath(next.id)} className="text-link py-1.5 text-sm">
            Next Module
          </Link>
        </CourseOffer>
      ) : (
        <ButtonLink
          to={next ? modulePath(next.id) : inCourse('/')}
          variant="on-night"
          className="mt-5 max-sm:w-full"
        >
          {next ? 'Next Module' : 'Go to your dashboard'} <ArrowRight />
        </ButtonLink>
      )}
    </section>
  );
}
