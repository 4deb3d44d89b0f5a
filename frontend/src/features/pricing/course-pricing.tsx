import type { Offer, Site } from '@academy/api-types';
import { ownProductId } from '@academy/contracts/product-id';
import { useQuery } from '@tanstack/react-query';
import { useOptionalUser } from '../../shared/account/user';
import { combineQueries } from '../../shared/api/combine-queries';
import { useCourseId } from '../../shared/course/current-course';
import { useHasCourse } from '../../shared/course/use-has-course';
import { findAccessEnd, listAccessSources } from '../../shared/orders/access-sources';
import { billingQuery } from '../../shared/orders/queries';
import { FreeModuleLink } from '../../shared/sales/free-module-link';
import { offerQuery } from '../../shared/sales/queries';
import { useSite } from '../../shared/site/queries';
import { CheckList } from '../../shared/ui/check-list';
import { Loaded } from '../../shared/ui/loaded';
import { AccessBanner } from './access-banner';
import { BundleOffers } from './bundle-offers';
import type { EmbeddedPayment } from './embedded-panel';
import { Faqs } from './faqs';
import { fillIn } from './fill-in';
import { JourneyBanner } from './journey-banner';
import { OrderPanel } from './order-panel';
import { PricingHeading, PricingSkeleton } from './pricing-parts';
import { ProductCard } from './product-card';
import { UnsoldCourse } from './unsold-course';

export function CoursePricing({ Payment }: { Payment: EmbeddedPayment }) {
  const plan = useQuery(offerQuery(ownProductId(useCourseId())));
  const load = combineQueries(plan, useSite(), (offer, site) => ({ offer, site }));

  return (
    <Loaded load={load} what="the price" heading="h1" placeholder={<PricingSkeleton />}>
      {({ offer, site }) =>
        offer ? (
          <Pricing offer={offer} site={site} Payment={Payment} />
        ) : (
          <UnsoldCourse site={site} />
        )
      }
    </Loaded>
  );
}

function Pricing({ offer, site, Payment }: { offer: Offer; site: Site; Payment: EmbeddedPayment }) {
  const user = useOptionalUser();
  const hasCourse = useHasCourse();
  const { data: billing, isPending } = useQuery({ ...billingQuery, enabled: hasCourse });
  const sources =
    user && billing && site.course ? listAccessSources(site.course, { user, site, billing }) : [];
  // Someone whose grant will end can buy the course for themselves.
  const isOwned = hasCourse && findAccessEnd(sources) === null;
  const features = fillIn(site.pricing.features, ({ text }) => [text], { offer, site }).flat();

  return (
    <div className="grid grid-cols-1 gap-6">
      <PricingHeading title={site.pricing.headline}>
        {site.pricing.introduction} {!hasCourse && <FreeModuleLink site={site} />}
      </PricingHeading>
      {!hasCourse && <JourneyBanner user={user} />}
      {user && hasCourse && !isPending && <AccessBanner user={user} sources={sources} />}
      <ProductCard
        offer={offer}
        eyebrow={site.pricing.eyebrow}
        contents={<CheckList label="What is included" items={features} className="mt-7 gap-3.5" />}
      >
        <OrderPanel sale={{ offer, kind: 'course', user, isOwned }} Payment={Payment} />
      </ProductCard>
      <BundleOffers />
      <Faqs offer={offer} site={site} />
    </div>
  );
}
