import type { OrderEvent, RequestContext } from '@academy/contracts';
import { hashOfToken, Mail, newToken, Settings, type Message } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountMail } from '../account-mail/account-mail.service';
import { UNNAMED_SELLER } from '../offer/offer.service';
import {
  duplicateText,
  freeDuplicateText,
  mismatchRefundText,
  refundFailedText,
  refundHeldText,
  refundText,
} from './refund.mail';
import { isForTeam } from '../teams/team';
import { OrderBook, type StoredOrder } from './order.repository';
import type { OrderState } from './order-state';
import { claimText, paymentFailedText, receiptText, welcomeText } from './order.mail';

type Text = Omit<Message, 'to'>;

interface Change {
  before: OrderState;
  order: StoredOrder;
}

const pricingPathOf = ({ teamId }: OrderState) => (teamId ? `/pricing?team=${teamId}` : '/pricing');

/** Tells a buyer what has happened to their order: at their account's address, once it has an owner. */
@Injectable()
export class OrderMail {
  constructor(
    private readonly mail: Mail,
    private readonly accountMail: AccountMail,
    private readonly book: OrderBook,
    private readonly settings: Settings,
  ) {}

  async announce(events: OrderEvent[], change: Change, context: RequestContext): Promise<void> {
    const { buyerId, email } = change.order;
    if (!buyerId && !email) return;

    for (const event of events) {
      for (const text of await this.textsFor(event, change)) {
        if (buyerId) await this.accountMail.queue(buyerId, text, context);
        else if (email) await this.mail.queue({ to: email, ...text }, context);
      }
    }
  }

  private async textsFor({ type, data }: OrderEvent, { before, order }: Change): Promise<Text[]> {
    switch (type) {
      case 'academy.payments.order-paid.v1':
        if (order.refundCause) return order.amount > 0 ? [this.receipt(order)] : [];
        return [
          order.buyerId ? this.welcome(order) : await this.claimLink(order),
          ...(order.amount > 0 ? [this.receipt(order)] : []),
        ];
      case 'academy.payments.claim-link-sent.v1':
        return [await this.claimLink(order)];
      case 'academy.payments.refund-owed.v1':
        if (order.amount === 0)
          return order.buyerId ? [] : [freeDuplicateText(order, await this.newClaimUrl(order))];
        return data.cause === 'duplicate'
          ? [duplicateText(order, data.amount, this.settings.signInLink('/courses'))]
          : [];
      case 'academy.payments.mismatch-refunded.v1':
        return [mismatchRefundText(order)];
      case 'academy.payments.order-refunded.v1':
        return [refundText(order, data.amount)];
      case 'academy.payments.refund-held.v1':
        return [refundHeldText(order, data.amount, data.heldFor)];
      case 'academy.payments.refund-failed.v1':
        return [refundFailedText(order, data.amount)];
      // In these, the buyer was told to wait. Any other failure is on their screen.
      case 'academy.payments.payment-failed.v1':
      case 'academy.payments.order-cancelled.v1':
        return before.status === 'pending'
          ? []
          : [paymentFailedText(order, this.settings.address + pricingPathOf(order))];
      case 'academy.payments.refund-request-closed.v1':
        return before.refundRequests
          .filter(({ refundId, reason }) => refundId === data.refundId && reason !== 'admin')
          .flatMap(({ amount }) => (data.accepted ? [] : refundFailedText(order, amount)));
      default:
        return [];
    }
  }

  private welcome(order: StoredOrder): Text {
    return welcomeText(order, this.settings.signInLink(isForTeam(order) ? '/team' : '/courses'));
  }

  private receipt(order: StoredOrder): Text {
    const page = this.settings.signInLink(`/receipt/${order.id}`);
    return receiptText(order, order.seller ?? UNNAMED_SELLER, page);
  }

  private async claimLink(order: StoredOrder): Promise<Text> {
    return claimText(order, await this.newClaimUrl(order));
  }

  /** Only its hash is kept, so a new link replaces the one before. */
  private async newClaimUrl(order: StoredOrder): Promise<string> {
    const token = newToken();
    await this.book.setDetails(order.id, { claimHash: hashOfToken(token) });
    return this.settings.signInLink(`/claim?token=${token}`);
  }
}
