import type { Order } from '@academy/api-types';
import { CircleCheck, Lock } from 'lucide-react';
import { useUser } from '../../shared/account/user';
import { CATALOGUE } from '../../shared/catalogue/paths';
import { pathInCourse, useCurrentCourse } from '../../shared/course/current-course';
import { explainAccess } from '../../shared/orders/access-sources';
import { ButtonLink } from '../../shared/ui/button';
import { IconTile } from '../../shared/ui/icon-tile';
import { Panel } from '../../shared/ui/panel';
import type { CourseAccess } from './course-access';

export function AccessPanel({ courses, orders }: { courses: CourseAccess[]; orders: Order[] }) {
  const { hasSeveral } = useCurrentCourse();
  const payingIds = orders
    .filter(({ status }) => status === 'processing' || status === 'awaiting_funds')
    .flatMap(({ courseIds }) => courseIds);

  return (
    <Panel title="Your access">
      {courses.length === 0 && <p className="text-muted">You have no course yet.</p>}
      <ul className="grid grid-cols-1 gap-5 empty:hidden">
        {courses.map((course) => (
          <CourseRow key={course.id} course={course} isPaying={payingIds.includes(course.id)} />
        ))}
      </ul>
      {hasSeveral && (
        <ButtonLink to={CATALOGUE} variant="secondary" size="small" className="mt-5">
          Browse the catalogue
        </ButtonLink>
      )}
    </Panel>
  );
}

interface RowProps {
  course: CourseAccess;
  /** A payment is on its way, so the learner must not be asked to pay again. */
  isPaying: boolean;
}

function CourseRow({ course: { id, title, hasAccess, sources }, isPaying }: RowProps) {
  const user = useUser();
  const { hasSeveral } = useCurrentCourse();
  const extent = hasAccess ? 'You have the full course' : 'You have the free part of the course';

  return (
    <li className="flex items-start gap-4">
      <IconTile icon={hasAccess ? CircleCheck : Lock} tone={hasAccess ? 'success' : 'neutral'} />
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-1 text-sm text-muted">
        <p className="text-base font-semibold text-ink">
          {hasSeveral ? <bdi>{title}</bdi> : extent}
        </p>
        {sources.map((source, index) => (
          <p key={index}>{explainAccess(source, user)}</p>
        ))}
        {!hasAccess && (
          <p>
            {hasSeveral && `${extent}. `}
            {isPaying
              ? 'The rest opens as soon as your payment is confirmed.'
              : 'The full course opens every module, quiz and template. Your progress carries over.'}
          </p>
        )}
        {!hasAccess && !isPaying && (
          <ButtonLink to={pathInCourse('/pricing', id)} className="mt-3 justify-self-start">
            See pricing {hasSeveral && <span className="sr-only">of {title}</span>}
          </ButtonLink>
        )}
      </div>
    </li>
  );
}
