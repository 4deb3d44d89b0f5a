import { formatMoney } from '@academy/contracts/money';
import { ArrowRight } from 'lucide-react';
import { usePathInCourse } from '../../shared/course/current-course';
import { plural } from '../../shared/lib/format';
import { useSite } from '../../shared/site/queries';
import { ButtonLink } from '../../shared/ui/button';

export function TemplatesOffer({ count }: { count: number }) {
  const offer = useSite().data?.offer;
  const inCourse = usePathInCourse();

  return (
    <section className="night-panel mb-6 flex justify-between gap-x-8 gap-y-5 rounded-3xl p-6 max-md:flex-col sm:p-8 md:items-center">
      <div>
        <h2 className="text-xl text-balance">
          Unlock {plural(count, 'template')} with the full course
        </h2>
        {offer && (
          <p className="mt-2 text-on-night-muted">
            {formatMoney(offer.price, offer.currency)} once, for every module and template
            {offer.guaranteeDays > 0 && `, with a ${offer.guaranteeDays}-day money-back guarantee`}.
          </p>
        )}
      </div>
      <ButtonLink to={inCourse('/pricing')} variant="on-night" size="large" className="shrink-0">
        Get the full course <ArrowRight />
      </ButtonLink>
    </section>
  );
}
