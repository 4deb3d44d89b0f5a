import {
  toMajor,
  type OrderEvent,
  type OrderStep,
  type OrderStepName,
  type Seat,
} from '@academy/contracts';
import type { Database } from '@academy/platform';
import type { OrderState } from '../orders/order-state';
import { Invitation } from '../seats/invitation.entity';

export async function historyOf(db: Database, order: OrderState): Promise<OrderStep[]> {
  const events = await db.query<OrderEvent & { time: Date }>(
    'select type, data, time from payments.events where stream = $1 order by version',
    [`order-${order.id}`],
  );
  // An accepted request and the end of a hold are each followed by what became of the refund.
  const telling = events.filter(
    ({ type, data }) =>
      !('accepted' in data && data.accepted) && type !== 'academy.payments.refund-hold-ended.v1',
  );

  return telling.map(({ type, data, time }) => ({
    name: type.split('.')[2] as OrderStepName,
    at: time.toISOString(),
    ...('amount' in data && { amount: toMajor(data.amount, order.currency) }),
    ...('reason' in data && { reason: data.reason }),
    ...('heldFor' in data && { heldFor: data.heldFor }),
    ...('seat' in data && { seat: data.seat }),
  }));
}

export async function seatsOf(db: Database, { id, seats, holders }: OrderState): Promise<Seat[]> {
  const invitations = await db.repository(Invitation).findBy({ orderId: id });

  return Array.from({ length: seats }, (_, index) => {
    const isIts = ({ seat }: { seat: number }) => seat === index + 1;
    const sent = invitations.find(isIts);
    return {
      number: index + 1,
      holderId: holders.find(isIts)?.userId ?? null,
      invitation: sent ? { email: sent.email, sentAt: sent.sentAt.toISOString() } : null,
    };
  });
}
