import {
  toMajor,
  type Currency,
  type OrderEvent,
  type OrderStep,
  type OrderStepName,
  type RecordedEvent,
} from '@academy/contracts';

export function toOrderHistory(
  events: RecordedEvent<OrderEvent>[],
  currency: Currency,
): OrderStep[] {
  // An accepted request and the end of a hold are each followed by what became of the refund.
  const shown = events.filter(
    ({ type, data }) =>
      !('accepted' in data && data.accepted) && type !== 'academy.payments.refund-hold-ended.v1',
  );

  return shown.map(({ type, data, time }) => ({
    name: type.split('.')[2] as OrderStepName,
    at: time,
    ...('amount' in data && { amount: toMajor(data.amount, currency) }),
    ...('reason' in data && { reason: data.reason }),
    ...('heldFor' in data && { heldFor: data.heldFor }),
    ...('seat' in data && { seat: data.seat }),
  }));
}
