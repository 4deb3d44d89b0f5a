import type { ProductDetails, Quote } from '@academy/api-types';
import { formatMoney } from '@academy/contracts/money';
import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { Navigate, useLocation, useSearchParams } from 'react-router-dom';
import { useOptionalUser } from '../../shared/account/user';
import { combineQueries } from '../../shared/api/combine-queries';
import { CATALOGUE } from '../../shared/catalogue/paths';
import { useCurrentCourse } from '../../shared/course/current-course';
import { plural } from '../../shared/lib/format';
import { loginPath, toLocalAddress } from '../../shared/lib/paths';
import { useTeamToExtend } from '../../shared/orders/team-to-extend';
import { OwnedNotice } from '../../shared/sales/owned-notice';
import { pricingPath } from '../../shared/sales/product';
import { offerQuery, ownedCoursesQuery } from '../../shared/sales/queries';
import { ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { BundleContents } from './bundle-contents';
import type { EmbeddedPayment } from './embedded-panel';
import { OrderPanel } from './order-panel';
import { sumPricesApart } from './price-apart';
import { PricingHeading, PricingSkeleton } from './pricing-parts';
import { ProductCard } from './product-card';
import { productQuery } from './queries';

export function BundlePricing({
  productId,
  Payment,
}: {
  productId: string;
  Payment: EmbeddedPayment;
}) {
  const user = useOptionalUser();
  const [params] = useSearchParams();
  // Nothing is sold until it is known what the buyer has.
  const load = combineQueries(
    useQuery(productQuery(productId)),
    useQuery(ownedCoursesQuery(productId, user?.id)),
    (product, owned) => ({ product, owned }),
  );
  // For the cookie that it sets.
  useQuery(offerQuery(productId));

  function show(product: ProductDetails | null, owned: Quote['ownedCourses']) {
    if (!product) return <NotOnSale />;
    if (product.kind === 'bundle')
      return <Pricing bundle={product} owned={owned} Payment={Payment} />;

    const query = Object.fromEntries(params);
    return (
      <Navigate to={pricingPath({ productId, courseIds: product.courseIds }, query)} replace />
    );
  }

  return (
    <Loaded load={load} what="the price" heading="h1" placeholder={<PricingSkeleton />}>
      {({ product, owned }) => show(product, owned)}
    </Loaded>
  );
}

interface Props {
  bundle: ProductDetails;
  owned: Quote['ownedCourses'];
  Payment: EmbeddedPayment;
}

function Pricing({ bundle, owned, Payment }: Props) {
  const user = useOptionalUser();
  const location = useLocation();
  const teamId = useTeamToExtend();
  const ownedIds = owned.map(({ id }) => id);
  const missing = bundle.courses.filter(({ id }) => !ownedIds.includes(id));
  const isOwned = missing.length === 0;
  // Seats for other people give them every course, whatever the buyer has.
  const priceApart = sumPricesApart(isOwned || teamId ? bundle.courses : missing);
  const cheaperWay =
    priceApart !== null && priceApart < bundle.price
      ? `What you do not have yet costs ${formatMoney(priceApart, bundle.currency)} without the bundle.`
      : undefined;

  return (
    <div className="grid grid-cols-1 gap-6">
      <PricingHeading title={bundle.name}>
        {plural(bundle.courses.length, 'course')} for one payment. Nothing renews.
      </PricingHeading>
      <ProductCard
        offer={bundle}
        eyebrow="Bundle"
        contents={<BundleContents bundle={bundle} ownedIds={ownedIds} priceApart={priceApart} />}
      >
        {!teamId && (
          <OwnedNotice owned={owned} courseCount={bundle.courses.length}>
            {cheaperWay}
          </OwnedNotice>
        )}
        {!user && (
          <p className="text-sm text-muted">
            Do you have one of these courses already?{' '}
            <a href={loginPath(toLocalAddress(location))} className="text-link">
              Sign in before you pay
            </a>
            .
          </p>
        )}
        <OrderPanel sale={{ offer: bundle, kind: 'bundle', user, isOwned }} Payment={Payment} />
      </ProductCard>
    </div>
  );
}

function NotOnSale() {
  const { hasSeveral } = useCurrentCourse();

  return (
    <Message
      icon={SearchX}
      heading="h1"
      title="This is not on sale"
      text="The offer has ended, or its link is not complete. Whoever has bought it keeps it."
    >
      <ButtonLink to={hasSeveral ? CATALOGUE : '/pricing'}>See what is on sale</ButtonLink>
    </Message>
  );
}
