import { invalidLink, normalEmail, type CallRequest, type Verification } from '@academy/contracts';
import { HandleCall, hashOfToken } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Ledger } from '../lock/payments.lock';
import { buyerIn, OrderBook, type StoredOrder } from '../orders/order.repository';
import { OrderViews } from '../orders/order.view';
import { Orders } from '../orders/order.service';
import { Reconciliation } from '../reconciliation/reconciliation.service';
import { Claims } from './claim.service';

@Controller()
export class ClaimsController {
  constructor(
    private readonly ledger: Ledger,
    private readonly book: OrderBook,
    private readonly orders: Orders,
    private readonly views: OrderViews,
    private readonly claims: Claims,
    private readonly reconciliation: Reconciliation,
  ) {}

  @HandleCall('payments.verify')
  async verify(request: CallRequest<'payments.verify'>) {
    const find = () => this.book.ownPayment(request.input.paymentIntentId, buyerIn(request));
    const { id, paidAt } = await find();
    // A paid order is answered at once, even with the provider down.
    if (!paidAt) await this.reconciliation.check(id, request);

    return this.ledger.write(async () => {
      const order = await find();
      // People share browsers, so an order in another address is left to its mailed link.
      const isTheirs = order.buyerId !== null || order.email === normalEmail(request.input.email);
      if (!order.paidAt || !isTheirs)
        return { success: false, order: this.views.forShopper(order) };
      return this.verdict(await this.claims.claim(order.id, request.actor, request));
    });
  }

  @HandleCall('payments.claim-by-link')
  claimByLink(request: CallRequest<'payments.claim-by-link'>) {
    const { actor, input } = request;

    return this.ledger.write(async () => {
      // Its own buyer may come again: signing in to follow the link can be what claimed it.
      const [order] = await this.book.where('claim_hash = $1 and coalesce(buyer_id, $2) = $2', [
        hashOfToken(input.token),
        actor.id,
      ]);
      if (!order) throw invalidLink();
      return this.verdict(await this.claims.claim(order.id, actor, request));
    });
  }

  @HandleCall('payments.resend-claim')
  async resend(request: CallRequest<'payments.resend-claim'>) {
    const command = { type: 'send-claim-link', readdressed: false } as const;
    return this.views.of(await this.orders.execute(request.input.orderId, command, request));
  }

  /** Whatever could claim the order before no longer can. */
  @HandleCall('payments.reassign')
  reassign(request: CallRequest<'payments.reassign'>) {
    const { orderId, email, buyer } = request.input;

    return this.ledger.write(async () => {
      await this.book.get(orderId);
      const cleared = { browserHash: null, claimHash: null };
      await this.book.setDetails(orderId, { ...cleared, email: normalEmail(email) });

      return this.views.of(
        await (buyer
          ? this.claims.claim(orderId, buyer, request)
          : this.orders.execute(orderId, { type: 'send-claim-link', readdressed: true }, request)),
      );
    });
  }

  private async verdict(order: StoredOrder): Promise<Verification> {
    return { success: await this.orders.givesAccess(order), order: this.views.of(order) };
  }
}
