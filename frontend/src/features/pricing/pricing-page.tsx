import type { Offer, Site } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Clock, LockOpen } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { useOptionalUser } from '../../shared/account/user';
import { combineQueries } from '../../shared/api/combine-queries';
import { FreeModuleLink } from '../../shared/sales/free-module-link';
import { offerQuery } from '../../shared/sales/queries';
import { useSite } from '../../shared/site/queries';
import { ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { PageTitle } from '../../shared/ui/page-title';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { AccessBanner } from './access-banner';
import { EmbeddedPanel, type EmbeddedPayment } from './embedded-panel';
import { Faqs } from './faqs';
import { JourneyBanner } from './journey-banner';
import { ProductCard } from './product-card';
import { PurchasePanel } from './purchase-panel';
import { SmallPrint } from './small-print';

const placeholder = (
  <Skeleton className="grid gap-6">
    <SkeletonBlock className="mx-auto h-24 w-full max-w-lg" />
    <SkeletonBlock className="h-130" />
  </Skeleton>
);

export function PricingPage({ Payment }: { Payment: EmbeddedPayment }) {
  const load = combineQueries(useQuery(offerQuery), useSite(), (offer, site) => ({
    offer,
    site,
  }));

  return (
    <div className="mx-auto max-w-5xl px-4 py-8 sm:px-6 sm:py-12">
      <PageTitle>Pricing</PageTitle>
      <Loaded load={load} what="the price" heading="h1" placeholder={placeholder}>
        {({ offer, site }) =>
          offer ? <Pricing offer={offer} site={site} Payment={Payment} /> : <OpenAccess />
        }
      </Loaded>
    </div>
  );
}

function Pricing({ offer, site, Payment }: { offer: Offer; site: Site; Payment: EmbeddedPayment }) {
  const user = useOptionalUser();
  const [params] = useSearchParams();
  const panel =
    params.get('embedded') === '1' ? (
      <EmbeddedPanel offer={offer} user={user} Payment={Payment} />
    ) : (
      <PurchasePanel offer={offer} user={user} />
    );

  return (
    <div className="grid grid-cols-1 gap-6">
      <div className="mb-2 text-center">
        <h1 className="text-3xl text-balance sm:text-4xl">{site.pricing.headline}</h1>
        <p className="mt-3 text-muted sm:text-lg">
          {site.pricing.introduction} {!user?.hasAccess && <FreeModuleLink site={site} />}
        </p>
      </div>
      {user?.hasAccess ? <AccessBanner user={user} site={site} /> : <JourneyBanner user={user} />}
      <ProductCard offer={offer} site={site}>
        {offer.forSale ? (
          panel
        ) : (
          <Message
            icon={Clock}
            tone="warning"
            title="Not on sale just yet"
            text="This academy has not set up payments, so the course cannot be bought for now. Please come back soon."
          />
        )}
        <SmallPrint />
      </ProductCard>
      <Faqs offer={offer} site={site} />
    </div>
  );
}

function OpenAccess() {
  const user = useOptionalUser();

  return (
    <Message
      icon={LockOpen}
      tone="success"
      heading="h1"
      title="There is nothing to pay"
      text="In this academy, every module is open to everyone who has an account."
    >
      <ButtonLink to={user ? '/courses' : '/register'}>
        {user ? 'Go to the course' : 'Create your account'}
      </ButtonLink>
    </Message>
  );
}
