import { useQuery } from '@tanstack/react-query';
import { Unlink } from 'lucide-react';
import { Navigate, useLocation } from 'react-router-dom';
import { useOptionalUser } from '../../shared/account/user';
import { useCurrentCourse } from '../../shared/course/current-course';
import { useHasCourse } from '../../shared/course/use-has-course';
import { withReturnTo } from '../../shared/lib/paths';
import { ContactLink } from '../../shared/site/contact-link';
import { ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { PageTitle } from '../../shared/ui/page-title';
import { Waiting } from '../../shared/ui/waiting';
import { DuplicateOrder } from './duplicate-order';
import { PaidOrder } from './paid-order';
import { claimOrderQuery } from './queries';
import { UnpaidOrder } from './unpaid-order';

export default function ClaimPage() {
  const user = useOptionalUser();
  const { hasSeveral } = useCurrentCourse();
  const hasCourse = useHasCourse();
  const { pathname, search } = useLocation();
  const token = new URLSearchParams(search).get('token') ?? '';

  const claim = useQuery({ ...claimOrderQuery(token), enabled: user !== null });

  if (!user) return <Navigate to={withReturnTo('/sign-in', pathname + search)} replace />;

  // A dead link does not say which of several courses it was for.
  const deadLink =
    hasCourse && !hasSeveral ? (
      <Message
        icon={Unlink}
        heading="h1"
        title="You already have the course"
        text={`This link no longer works, but every module is open to ${user.email}.`}
      >
        <ButtonLink to="/dashboard">Go to Dashboard</ButtonLink>
      </Message>
    ) : (
      <Message
        icon={Unlink}
        tone="warning"
        heading="h1"
        title="This link does not work"
        text={`It has been used, or a newer one has replaced it. You are signed in as ${user.email}. If the purchase is on another account of yours, log out and sign in to that one.`}
      >
        <ContactLink variant="secondary">How to reach us</ContactLink>
      </Message>
    );

  return (
    <div aria-live="polite">
      <PageTitle>Claim your purchase</PageTitle>
      <Loaded
        load={claim}
        what="your purchase"
        heading="h1"
        placeholder={<Waiting>Checking your link...</Waiting>}
      >
        {(order) => {
          if (!order) return deadLink;
          if (order.refundCause) return <DuplicateOrder order={order} />;
          return order.status === 'paid' ? (
            <PaidOrder
              order={order}
              title={order.courseIds.length > 1 ? 'The courses are yours' : 'The course is yours'}
            />
          ) : (
            <UnpaidOrder order={order} />
          );
        }}
      </Loaded>
    </div>
  );
}
