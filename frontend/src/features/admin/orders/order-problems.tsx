import type { OrderProblem, OrderProblemKind } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { ActionButton } from '../ui/action-button';
import { DateTime } from '../ui/date-time';
import { Permitted } from '../ui/permitted';
import { QueryResult } from '../ui/query-result';
import { Section } from '../ui/section';
import { MismatchRefundButton } from './mismatch-refund-button';
import { BuyerAddress, OrderLink } from './order-parts';
import { orderProblemsQuery, resolveOrderProblems } from './queries';

const PROBLEM_TEXTS: Record<OrderProblemKind, [title: string, advice: string]> = {
  mismatched: [
    'The payment does not match the order',
    'It gave no access. Refund it, or keep it and grant the buyer access.',
  ],
  refund_failed: [
    'A refund was refused or failed',
    'The buyer has not had their money. Open the order to refund it again. If Stripe cannot, pay them in another way and withdraw their access.',
  ],
  refund_delayed: [
    'A refund has waited for over an hour',
    'The academy keeps trying. Check that Stripe can be reached, and that the key may write refunds.',
  ],
  refund_unfunded: [
    'A refund waits for your Stripe balance',
    'The balance is too low to send it. Top it up in Stripe’s dashboard.',
  ],
  inquiry: [
    'The buyer’s bank asks about a payment',
    'No money has moved, and access goes on. Answer in Stripe’s dashboard, or refund it in full, so that it does not become a dispute.',
  ],
  disputed: [
    'The payment is disputed',
    'Answer the dispute in Stripe’s dashboard before its deadline.',
  ],
  checkout_failed: [
    'The latest checkout could not be opened',
    'Stripe refused or did not answer, so nobody may be able to buy. Check the price, the keys and their permissions.',
  ],
  course_lost: [
    'A restore has lost one of its courses',
    'If the course is a draft again, publish it. If it is gone, make it again and grant it to the buyer, or refund the order.',
  ],
  paid_twice: [
    'The buyer already had the course, or had paid for it',
    'Open the order to refund it, unless it was bought for someone else.',
  ],
  buyer_erased: [
    'The payment arrived after its account was deleted',
    'Nobody got the course for it. Open the order to refund it.',
  ],
};

const WAIT_FOR_DISPUTE =
  'The payment is disputed too. Pay nothing until the bank has decided, or the buyer may get it twice.';

/** Shows nothing while no order needs a person. */
export function OrderProblems() {
  const problems = useQuery(orderProblemsQuery);
  if (problems.isPending || problems.data?.total === 0) return null;

  return (
    <Section title="Needs attention">
      <QueryResult load={problems} what="the orders that need attention">
        {({ items, total }) => (
          <>
            <ul className="divide-y divide-line">
              {items.map((problem) => (
                <Problem key={`${problem.order.id} ${problem.kind}`} problem={problem} />
              ))}
            </ul>
            {total > items.length && (
              <p className="mt-2 text-sm text-muted">
                These are the oldest {items.length} of {total}.
              </p>
            )}
          </>
        )}
      </QueryResult>
    </Section>
  );
}

function Problem({ problem: { kind, since, reason, order } }: { problem: OrderProblem }) {
  const [title, advice] = PROBLEM_TEXTS[kind];
  const mustWait = kind === 'refund_failed' && order.status === 'disputed';
  const confirmation = {
    title: 'Mark this as resolved?',
    content: 'The order leaves this list. No money moves, and nobody’s access changes.',
    okText: 'Mark as resolved',
    danger: false,
  };

  return (
    <li className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 py-3">
      <div className="min-w-0 flex-1 basis-72 wrap-anywhere">
        <p className="font-medium">{title}</p>
        <p className="text-sm text-muted">{mustWait ? WAIT_FOR_DISPUTE : advice}</p>
        {reason && <p className="mt-1 text-sm">Stripe’s reason: {reason}</p>}
        <p className="mt-1 text-sm">
          Order <OrderLink order={order} /> · <BuyerAddress order={order} /> ·{' '}
          <DateTime at={since} />
        </p>
      </div>
      <div className="flex flex-wrap gap-2">
        {order.status === 'mismatched' && <MismatchRefundButton order={order} />}
        <Permitted to="orders:write">
          <ActionButton
            action={() => resolveOrderProblems(order.id)}
            confirmation={confirmation}
            successMessage="Marked as resolved"
          >
            Mark as resolved
          </ActionButton>
        </Permitted>
      </div>
    </li>
  );
}
