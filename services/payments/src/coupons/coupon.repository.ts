import type { CouponTerms, Paging } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { CouponEntity } from './coupon.entity';

@Injectable()
export class CouponRepository {
  constructor(private readonly db: Database) {}

  findByCode(code: string): Promise<CouponEntity | null> {
    return this.db.repository(CouponEntity).findOneBy({ code });
  }

  /** Newest first, with the number of them all. */
  list({ limit, offset }: Paging): Promise<[CouponEntity[], number]> {
    return this.db
      .repository(CouponEntity)
      .findAndCount({ order: { createdAt: 'DESC', code: 'ASC' }, take: limit, skip: offset });
  }

  async create(terms: CouponTerms, createdAt: Date): Promise<void> {
    await this.db
      .repository(CouponEntity)
      .insert({ code: terms.code, terms, withdrawn: false, createdAt });
  }

  async markWithdrawn(code: string): Promise<void> {
    await this.db.repository(CouponEntity).update(code, { withdrawn: true });
  }

  /**
   * An unpaid order holds its uses until it is cancelled, so the last one is never sold twice. An
   * order that the academy does not keep gives them back. A free one does so once it is claimed, or
   * the coupon would tell a stranger, at no cost, whether an address is a customer's.
   */
  async countUses(code: string, isLive: boolean, exceptOrderIds: string[]): Promise<number> {
    const [row] = await this.db.query<{ uses: number | null }>(
      `select sum((state->>'couponUses')::int)::int as uses from payments.orders
       where coupon_code = $1 and status <> 'cancelled' and id <> all($2) and (mode = 'live' or not $3)
         and (state->>'refundCause' is null or ((state->>'amount')::int = 0 and buyer_id is null))`,
      [code, exceptOrderIds, isLive],
    );
    return row?.uses ?? 0;
  }
}
