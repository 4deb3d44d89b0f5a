import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Offers } from '../offer/offer.service';

@Injectable()
export class CouponUses {
  constructor(
    private readonly db: Database,
    private readonly offers: Offers,
  ) {}

  /**
   * An unpaid order holds its uses until it is cancelled, so the last one is never sold twice. An
   * order that the academy does not keep gives them back. A free one does so once it is claimed, or
   * the coupon would tell a stranger, at no cost, whether an address is a customer's.
   */
  async of(code: string, exceptOrderIds: string[] = []): Promise<number> {
    const { live } = await this.offers.current();
    const [row] = await this.db.query<{ uses: number | null }>(
      `select sum((state->>'couponUses')::int)::int as uses from payments.orders
       where coupon_code = $1 and status <> 'cancelled' and id <> all($2) and (mode = 'live' or not $3)
         and (state->>'refundCause' is null or ((state->>'amount')::int = 0 and buyer_id is null))`,
      [code, exceptOrderIds, live],
    );
    return row?.uses ?? 0;
  }
}
