import type { Team } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { useUser } from '../../shared/account/user';
import { combineQueries } from '../../shared/api/combine-queries';
import { listAccessSources, type AccessFacts } from '../../shared/orders/access-sources';
import { billingQuery, teamsQuery } from '../../shared/orders/queries';
import { useSite } from '../../shared/site/queries';
import { Loaded } from '../../shared/ui/loaded';
import { PageHeading } from '../../shared/ui/page-heading';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { AccessPanel } from './access-panel';
import { findRefundEffect } from './course-access';
import { OrderCard } from './order-card';
import { useOwnCourses, type OwnCourse } from './use-own-courses';

const placeholder = (
  <Skeleton className="grid gap-6">
    <SkeletonBlock className="h-36" />
    <SkeletonBlock className="h-60" />
  </Skeleton>
);

export default function BillingPage() {
  const user = useUser();
  const own = combineQueries(useQuery(billingQuery), useQuery(teamsQuery), (billing, teams) => ({
    billing,
    teams,
  }));
  const academy = combineQueries(useSite(), useOwnCourses(), (site, ownCourses) => ({
    site,
    ownCourses,
  }));
  const load = combineQueries(own, academy, (bought, offered) => ({ ...bought, ...offered, user }));

  return (
    <div className="mx-auto max-w-2xl px-4 py-8 sm:py-10">
      <PageHeading title="Billing" text="Your access, orders and receipts." />
      <Loaded load={load} what="your billing" placeholder={placeholder}>
        {(facts) => <Overview {...facts} />}
      </Loaded>
    </div>
  );
}

function Overview(facts: AccessFacts & { teams: Team[]; ownCourses: OwnCourse[] }) {
  const { orders } = facts.billing;
  const courses = facts.ownCourses.map((course) => ({
    ...course,
    sources: course.hasAccess ? listAccessSources(course, facts) : [],
  }));

  return (
    <>
      <AccessPanel courses={courses} orders={orders} />
      <h2 className="mt-8 mb-3 text-lg">Orders</h2>
      {orders.length === 0 && (
        <p className="text-muted">You have no orders. Receipts for any you place will be here.</p>
      )}
      <div className="grid grid-cols-1 gap-4">
        {orders.map((order) => (
          <OrderCard
            key={order.id}
            order={order}
            hasTeam={facts.teams.some((team) => team.orderId === (order.teamId ?? order.id))}
            refundEffect={findRefundEffect(order, courses)}
          />
        ))}
      </div>
    </>
  );
}
