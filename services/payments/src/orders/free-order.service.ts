import type { OrderTerms } from '@academy/contracts';
import { Clock, MINUTE } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { OrderBook, type StoredOrder } from './order.repository';

type FreeOrder = Pick<OrderTerms, 'couponCode' | 'seats' | 'teamId'> &
  Pick<StoredOrder, 'buyerId' | 'email'>;

const REPEATED_FOR = MINUTE;

/** A visitor may have no cookie yet, and so goes by their address. */
const SAME_ORDER = `coupon_code is not distinct from $1 and placed_at > $2 and status = 'paid'
  and (state->>'amount')::int = 0 and (state->>'seats')::int = $3
  and (buyer_id = $4 or ($4 is null and buyer_id is null and email = $5))
  and state->>'teamId' is not distinct from $6`;

/** A free order has no payment that would tell a repeat from a second order. */
@Injectable()
export class FreeOrders {
  constructor(
    private readonly book: OrderBook,
    private readonly clock: Clock,
  ) {}

  /** The order that a request repeats. One with a key of its own is meant as a new order. */
  async repeatedBy(
    wanted: FreeOrder,
    { hasIdempotencyKey }: { hasIdempotencyKey: boolean },
  ): Promise<StoredOrder | undefined> {
    if (hasIdempotencyKey) return undefined;
    const [order] = await this.book.where(SAME_ORDER, [
      wanted.couponCode,
      this.clock.after(-REPEATED_FOR),
      wanted.seats,
      wanted.buyerId,
      wanted.email,
      wanted.teamId,
    ]);
    return order;
  }
}
