import type { Offer, Order } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { CircleCheck, Hourglass, SearchX, TimerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { combineQueries } from '../../shared/api/combine-queries';
import { successPath } from '../../shared/sales/payment';
import { offerQuery, orderQuery } from '../../shared/sales/queries';
import { ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { Waiting } from '../../shared/ui/waiting';

interface Props {
  paymentId: string;
  heading: 'h1' | 'h3';
  /** The way to a new order. */
  startAgain: (order: Order | null) => ReactNode;
  children: (order: Order, offer: Offer) => ReactNode;
}

/** Loads an order that is waiting for its payment, or shows why it cannot be paid. */
export function PayableOrder({ paymentId, heading, startAgain, children }: Props) {
  const placed = useQuery(orderQuery(paymentId));
  const productId = placed.data?.productId;
  const plan = useQuery({ ...offerQuery(productId ?? ''), enabled: productId !== undefined });
  // An order that cannot be found has no product to wait for.
  const offered = placed.data === null ? { ...plan, data: null } : plan;
  const load = combineQueries(placed, offered, (order, offer) => ({ order, offer }));

  function show(order: Order | null, offer: Offer | null) {
    if (!order) {
      return (
        <Message
          icon={SearchX}
          heading={heading}
          title="We cannot find this order"
          text="An order can be paid only in the browser, or by the account, that placed it."
        >
          {startAgain(order)}
        </Message>
      );
    }
    const isUnpaid = order.status === 'pending' || order.status === 'awaiting_funds';
    if (isUnpaid && order.mode === offer?.mode) return children(order, offer);

    if (isUnpaid || order.status === 'cancelled') {
      const reason = offer
        ? 'It was left for too long, or is no longer needed.'
        : `${order.productName} is no longer on sale.`;
      return (
        <Message
          icon={TimerOff}
          tone="warning"
          heading={heading}
          title="This order has expired"
          text={`${reason} You have not been charged for it.`}
        >
          {startAgain(order)}
        </Message>
      );
    }

    const isPaid = order.status === 'paid';
    return (
      <Message
        icon={isPaid ? CircleCheck : Hourglass}
        tone={isPaid ? 'success' : 'brand'}
        heading={heading}
        title={isPaid ? 'This order is already paid' : 'A payment has been made for this order'}
        text="There is no need to pay it again."
      >
        <ButtonLink to={successPath(paymentId)}>Continue</ButtonLink>
      </Message>
    );
  }

  return (
    <Loaded
      load={load}
      what="your order"
      heading={heading}
      placeholder={<Waiting>Loading your order...</Waiting>}
    >
      {({ order, offer }) => show(order, offer)}
    </Loaded>
  );
}
