import type { Product } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Layers } from 'lucide-react';
import { useOptionalUser } from '../../shared/account/user';
import { useCourseId } from '../../shared/course/current-course';
import { plural } from '../../shared/lib/format';
import { useTeamToExtend } from '../../shared/orders/team-to-extend';
import { formatPrice } from '../../shared/sales/offer';
import { hasAllCourses, pricingPath } from '../../shared/sales/product';
import { ButtonLink } from '../../shared/ui/button';
import { bundlesWithQuery } from './queries';

/** The bundles that have the current course, and something new for this person. */
export function useBundles(): Product[] {
  const user = useOptionalUser();
  const bundles = useQuery(bundlesWithQuery(useCourseId())).data ?? [];
  return bundles.filter((bundle) => !user || !hasAllCourses(user, bundle));
}

export function BundleOffers() {
  const bundles = useBundles();
  const teamId = useTeamToExtend();
  if (bundles.length === 0 || teamId) return null;

  return (
    <aside aria-label="Bundles with this course" className="grid grid-cols-1 gap-3">
      {bundles.map((bundle) => (
        <div key={bundle.id} className="card flex flex-wrap items-center gap-3 p-4 sm:px-5">
          <Layers className="size-6 shrink-0 text-brand-ink" />
          <div className="min-w-0 flex-1">
            <h2>
              Part of <bdi>{bundle.name}</bdi>
            </h2>
            <p className="mt-0.5 text-sm text-muted">
              {plural(bundle.courses.length, 'course')} for {formatPrice(bundle)}, paid once.
            </p>
          </div>
          <ButtonLink
            to={pricingPath({ productId: bundle.id, courseIds: bundle.courseIds })}
            variant="secondary"
            className="max-sm:w-full"
          >
            See the bundle <span className="sr-only">{bundle.name}</span>
          </ButtonLink>
        </div>
      ))}
    </aside>
  );
}
