import { ownProductId } from '@academy/contracts/product-id';
import { useQuery } from '@tanstack/react-query';
import { Navigate, useSearchParams } from 'react-router-dom';
import { useCourseId } from '../../shared/course/current-course';
import { teamsQuery } from '../../shared/orders/queries';
import { useTeamToExtend } from '../../shared/orders/team-to-extend';
import { pricingPath } from '../../shared/sales/product';
import { PageTitle } from '../../shared/ui/page-title';
import { BundlePricing } from './bundle-pricing';
import { CoursePricing } from './course-pricing';
import type { EmbeddedPayment } from './embedded-panel';

/** Sells the product that the address names, or else the current course's own. */
export function PricingPage({ Payment }: { Payment: EmbeddedPayment }) {
  const [params] = useSearchParams();
  const productId = params.get('product');
  const courseId = useCourseId();
  const teamId = useTeamToExtend();
  const teams = useQuery({ ...teamsQuery, enabled: teamId !== undefined }).data;

  // A link in an e-mail names only the team, whose seats are all of one product.
  const team = teams?.find(({ orderId }) => orderId === teamId);
  if (team && team.productId !== (productId ?? ownProductId(courseId))) {
    return <Navigate to={pricingPath(team, Object.fromEntries(params))} replace />;
  }

  return (
    <div className="mx-auto max-w-5xl px-4 py-8 sm:px-6 sm:py-12">
      <PageTitle>Pricing</PageTitle>
      {productId ? (
        <BundlePricing key={productId} productId={productId} Payment={Payment} />
      ) : (
        <CoursePricing Payment={Payment} />
      )}
    </div>
  );
}
