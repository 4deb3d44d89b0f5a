import { normalizeEmail, type PaymentMode, type OwnershipProofs } from '@academy/contracts';
import { Database, hashOfToken } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { selectOrders } from '../orders/order.repository';
import type { StoredOrder } from '../orders/stored-order';

/** Paid as a visitor with the address `$1`. A duplicate is among them, refunded or not. */
const UNCLAIMED = `email = $1 and buyer_id is null
  and (status = 'paid' or state->>'refundCause' is not null)`;

/** Finds the orders that wait for an account. Lists are newest first. */
@Injectable()
export class ClaimRepository {
  constructor(private readonly db: Database) {}

  /** Those in the caller's address that it is verified for, or that this browser placed. */
  listClaimable({ email, verifiedEmail, browserToken }: OwnershipProofs): Promise<StoredOrder[]> {
    return selectOrders(this.db, `${UNCLAIMED} and (email = $2 or browser_hash = $3)`, [
      normalizeEmail(email),
      verifiedEmail,
      browserToken && hashOfToken(browserToken),
    ]);
  }

  listUnclaimedInBrowser(
    email: string,
    browserToken: string | null,
    mode: PaymentMode,
  ): Promise<StoredOrder[]> {
    return selectOrders(this.db, `${UNCLAIMED} and browser_hash = $2 and mode = $3`, [
      email,
      browserToken && hashOfToken(browserToken),
      mode,
    ]);
  }

  /** Its own buyer may come again: signing in to follow the link can be what claimed it. */
  async findByLink(token: string, userId: string): Promise<StoredOrder | undefined> {
    const [order] = await selectOrders(this.db, 'claim_hash = $1 and coalesce(buyer_id, $2) = $2', [
      hashOfToken(token),
      userId,
    ]);
    return order;
  }
}
