import type { EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { causedBy } from '@academy/platform';
import { RefundService } from './refund.service';

const OWED = 'academy.payments.refund-owed.v1';

/** Sends the refunds that nobody asked for. */
@Reaction()
export class OwedRefundReaction implements Reaction<typeof OWED> {
  readonly types = [OWED] as const;

  constructor(private readonly refunds: RefundService) {}

  async react(events: EventOf<typeof OWED>[]): Promise<void> {
    for (const event of events) {
      const { orderId, refundId } = event.data;
      await this.refunds.schedule({ orderId, refundId }, causedBy(event));
    }
  }
}
