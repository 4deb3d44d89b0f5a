import { type Actor, normalEmail, type Proofs, type RequestContext } from '@academy/contracts';
import { hashOfToken, Log } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Ledger } from '../lock/payments.lock';
import { OrderBook, type StoredOrder } from '../orders/order.repository';
import { Orders } from '../orders/order.service';

/** Paid as a visitor with the address `$1`. A duplicate is among them, refunded or not. */
export const UNCLAIMED = `email = $1 and buyer_id is null
  and (status = 'paid' or state->>'refundCause' is not null)`;

/** Hands an order that was paid without an account to an account, once. */
@Injectable()
export class Claims {
  constructor(
    private readonly ledger: Ledger,
    private readonly book: OrderBook,
    private readonly orders: Orders,
    private readonly log: Log,
  ) {}

  claim(
    orderId: string,
    { id: buyerId, role }: Pick<Actor, 'id' | 'role'>,
    context: RequestContext,
  ): Promise<StoredOrder> {
    return this.ledger.write(async () => {
      await this.book.setDetails(orderId, { browserHash: null });
      return this.orders.execute(
        orderId,
        { type: 'claim', buyerId, needsSeat: role !== 'admin' },
        context,
      );
    });
  }

  /** Claims the orders in the caller's address that it is verified for, or that this browser placed. */
  async claimWaiting(
    proofs: Proofs,
    context: RequestContext<Pick<Actor, 'id' | 'role'>>,
  ): Promise<void> {
    const { email, verifiedEmail, browserToken } = proofs;
    const waiting = () =>
      this.book.where(`${UNCLAIMED} and (email = $2 or browser_hash = $3)`, [
        normalEmail(email),
        verifiedEmail,
        browserToken && hashOfToken(browserToken),
      ]);
    // Nearly always there is nothing, and no turn need be taken.
    if ((await waiting()).length === 0) return;

    await this.ledger.write(async () => {
      // Oldest first, so that of two payments the later one is the duplicate.
      for (const { id } of (await waiting()).reverse())
        await this.claim(id, context.actor, context);
    });
  }

  /** For a read, which must be answered even if a claim fails. Call it outside any transaction. */
  async tryClaimWaiting(
    proofs: Proofs,
    context: RequestContext<Pick<Actor, 'id' | 'role'>>,
  ): Promise<void> {
    try {
      await this.claimWaiting(proofs, context);
    } catch (err) {
      this.log.error('An order could not be claimed', { userId: context.actor.id, err });
    }
  }
}
