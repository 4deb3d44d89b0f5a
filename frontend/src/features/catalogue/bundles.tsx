import type { Product } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { ArrowRight, Check, Layers } from 'lucide-react';
import { useId } from 'react';
import { useOptionalUser } from '../../shared/account/user';
import { detectDirection } from '../../shared/lib/direction';
import { plural } from '../../shared/lib/format';
import { formatPrice } from '../../shared/sales/offer';
import { pricingPath } from '../../shared/sales/product';
import { ButtonLink } from '../../shared/ui/button';
import { bundlesQuery } from './queries';

const COURSES_NAMED = 5;

/** The bundles that have something new for this person. The courses do without them if they fail to load. */
export function Bundles() {
  const titleId = useId();
  const ownIds = useOptionalUser()?.courseIds ?? [];
  const bundles = useQuery(bundlesQuery).data?.filter(({ courses }) =>
    courses.some(({ id }) => !ownIds.includes(id)),
  );
  if (!bundles?.length) return null;

  return (
    <section aria-labelledby={titleId} className="mt-4">
      <h2 id={titleId} className="mb-5 text-2xl">
        Bundles
      </h2>
      <div className="grid grid-cols-1 gap-6 md:grid-cols-2">
        {bundles.map((bundle) => (
          <BundleCard key={bundle.id} bundle={bundle} ownIds={ownIds} />
        ))}
      </div>
    </section>
  );
}

function BundleCard({ bundle, ownIds }: { bundle: Product; ownIds: string[] }) {
  const titleId = useId();
  const { id, name, courseIds, courses } = bundle;

  return (
    <article aria-labelledby={titleId} className="night-panel flex flex-col rounded-3xl p-6 sm:p-8">
      <p className="eyebrow flex items-center gap-2 text-on-night-accent">
        <Layers className="size-4" /> {plural(courses.length, 'course')}
      </p>
      <h3 id={titleId} dir={detectDirection(name)} className="mt-3 text-xl">
        {name}
      </h3>
      <ul className="mt-4 mb-6 grid grid-cols-1 gap-2 text-on-night-muted">
        {courses.slice(0, COURSES_NAMED).map((course) => (
          <li key={course.id} className="flex gap-2.5">
            <Check className="h-lh w-4 shrink-0 text-on-night-accent" />
            <span className="min-w-0">
              <bdi>{course.title}</bdi>
              {ownIds.includes(course.id) && ' (already yours)'}
            </span>
          </li>
        ))}
        {courses.length > COURSES_NAMED && (
          <li className="pl-6.5">and {courses.length - COURSES_NAMED} more</li>
        )}
      </ul>
      <div className="mt-auto flex flex-wrap items-center justify-between gap-4">
        <p className="text-2xl font-semibold tracking-tight">{formatPrice(bundle)}</p>
        <ButtonLink
          to={pricingPath({ productId: id, courseIds })}
          aria-describedby={titleId}
          variant="on-night"
        >
          See the bundle <ArrowRight />
        </ButtonLink>
      </div>
    </article>
  );
}
