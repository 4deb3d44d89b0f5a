import { LockOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { pathInCourse, useCourseId } from '../../shared/course/current-course';
import { plural } from '../../shared/lib/format';
import { describeTerms } from '../../shared/sales/offer';
import { useSite } from '../../shared/site/queries';
import { ButtonLink } from '../../shared/ui/button';

/** For a night panel. `children` go beside the way to buy, which is there even if the price is not. */
export function CourseOffer({ children }: { children?: ReactNode }) {
  const site = useSite().data;
  const pricingPath = pathInCourse('/pricing', useCourseId());
  const offer = site?.offer;
  const isOffSale = offer?.forSale === false;

  return (
    <div className="mt-6 border-t border-on-night/20 pt-5">
      {offer && (
        <p className="mb-5 text-on-night-muted">
          <strong className="block font-semibold text-on-night">
            {offer.name}: {plural(site.modules.length, 'module')}
          </strong>{' '}
          {isOffSale ? 'It is not on sale just yet.' : describeTerms(offer)}
        </p>
      )}
      <div className="flex items-center gap-x-6 gap-y-3 max-sm:flex-col">
        {!isOffSale && (
          <ButtonLink to={pricingPath} variant="on-night" className="max-sm:w-full">
            <LockOpen /> Unlock the full course
          </ButtonLink>
        )}
        {children}
      </div>
    </div>
  );
}
