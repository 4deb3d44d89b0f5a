import { MAIN_COURSE_ID, type OrderEvent, type RequestContext } from '@academy/contracts';
import { hashOfToken, MailQueue, newToken, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { UnaddressedMessage } from '../account-mail/account-mail.repository';
import { AccountMailService } from '../account-mail/account-mail.service';
import { SellerService } from '../offer/seller.service';
import { isForTeam } from '../seats/seat';
import { OrderDetailsRepository } from './order-details.repository';
import type { OrderState } from './order-state';
import { claimMail, paymentFailedMail, receiptMail, welcomeMail } from './order.mail';
import { RefundCauseService } from './refund-cause.service';
import {
  duplicateMail,
  freeDuplicateMail,
  mismatchRefundMail,
  refundFailedMail,
  refundHeldMail,
  refundMail,
} from './refund.mail';
import type { StoredOrder } from './stored-order';

interface Change {
  before: OrderState;
  order: StoredOrder;
}

const pricingPath = ({ teamId, productId }: OrderState) =>
  teamId ? `/pricing?team=${teamId}` : `/pricing?product=${productId}`;

/** It names even the main course, since the app would open the one that was last studied. */
const coursePath = ({ courseIds: [first = MAIN_COURSE_ID] }: OrderState) =>
  `/courses?course=${first}`;

/** Tells a buyer what has happened to their order: at their account's address, once it has an owner. */
@Injectable()
export class OrderMailService {
  constructor(
    private readonly mail: MailQueue,
    private readonly accountMail: AccountMailService,
    private readonly settings: Settings,
    private readonly orderDetails: OrderDetailsRepository,
    private readonly sellers: SellerService,
    private readonly refundCauses: RefundCauseService,
  ) {}

  async queueForEvents(
    events: OrderEvent[],
    change: Change,
    context: RequestContext,
  ): Promise<void> {
    const { buyerId, email } = change.order;
    if (!buyerId && !email) return;

    for (const event of events) {
      for (const message of await this.composeMessages(event, change)) {
        if (buyerId) await this.accountMail.queue(buyerId, message, context);
        else if (email) await this.mail.queue({ to: email, ...message }, context);
      }
    }
  }

  private async composeMessages(
    { type, data }: OrderEvent,
    { before, order }: Change,
  ): Promise<UnaddressedMessage[]> {
    switch (type) {
      case 'academy.payments.order-paid.v1':
        if (order.refundCause) return order.amount > 0 ? [await this.receipt(order)] : [];
        return [
          order.buyerId ? this.welcome(order) : await this.firstClaimLink(order),
          ...(order.amount > 0 ? [await this.receipt(order)] : []),
        ];
      case 'academy.payments.claim-link-sent.v1':
        return [claimMail(order, await this.newClaimUrl(order))];
      case 'academy.payments.refund-owed.v1':
        if (order.amount === 0)
          return order.buyerId ? [] : [freeDuplicateMail(order, await this.newClaimUrl(order))];
        return data.cause === 'duplicate'
          ? [duplicateMail(order, data.amount, this.settings.signInLink(coursePath(order)))]
          : [];
      case 'academy.payments.mismatch-refunded.v1':
        return [mismatchRefundMail(order)];
      case 'academy.payments.order-refunded.v1':
        return [refundMail(order, data.amount)];
      case 'academy.payments.refund-held.v1':
        return [refundHeldMail(order, data.amount, data.heldFor)];
      case 'academy.payments.refund-failed.v1':
        return [refundFailedMail(order, data.amount)];
      // In these, the buyer was told to wait. Any other failure is on their screen.
      case 'academy.payments.payment-failed.v1':
      case 'academy.payments.order-cancelled.v1':
        return before.status === 'pending'
          ? []
          : [paymentFailedMail(order, this.settings.address + pricingPath(order))];
      case 'academy.payments.refund-request-closed.v1':
        if (data.accepted) return [];
        return before.refundRequests
          .filter(({ refundId, reason }) => refundId === data.refundId && reason !== 'admin')
          .map(({ amount }) => refundFailedMail(order, amount));
      default:
        return [];
    }
  }

  private welcome(order: StoredOrder): UnaddressedMessage {
    return welcomeMail(
      order,
      this.settings.signInLink(isForTeam(order) ? '/team' : coursePath(order)),
    );
  }

  private async receipt(order: StoredOrder): Promise<UnaddressedMessage> {
    const page = this.settings.signInLink(`/receipt/${order.id}`);
    return receiptMail(order, order.seller ?? (await this.sellers.get()), page);
  }

  /** The checkout could not tell a visitor what their address has. A mail to that address can. */
  private async firstClaimLink(order: StoredOrder): Promise<UnaddressedMessage> {
    const isPaidForOne = order.amount > 0 && !isForTeam(order);
    const owned = isPaidForOne ? await this.refundCauses.listAlreadyOwned(order) : [];
    return claimMail(order, await this.newClaimUrl(order), owned.length);
  }

  /** Only its hash is kept, so a new link replaces the one before. */
  private async newClaimUrl(order: StoredOrder): Promise<string> {
    const token = newToken();
    await this.orderDetails.save(order.id, { claimHash: hashOfToken(token) });
    return this.settings.signInLink(`/claim?token=${token}`);
  }
}
