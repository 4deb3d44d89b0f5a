import { normalEmail, type OrderTerms, type QuoteInput } from '@academy/contracts';
import { Clock, Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { enoughFor, releasable, usesOf } from '../coupons/coupon-holds';
import { CouponUses } from '../coupons/coupon-uses';
import { CouponRow } from '../coupons/coupon.projection';
import { Offers } from '../offer/offer.service';
import { IS_BUYERS, keysOf, OrderBook, type Buyer, type StoredOrder } from '../orders/order.repository';
import { OPEN_STATUSES } from '../orders/order-state';
import { Provider } from '../provider/payment.provider';
import { badCoupon, priceOf, type OfferedCoupon } from './pricing';

interface Quoted {
  terms: OrderTerms;
  /** The unpaid orders of this account or browser, which a new one would take the place of. */
  unpaid: StoredOrder[];
  /** Other unpaid orders, which must be cancelled before the coupon has enough uses. */
  holds: StoredOrder[];
}

/** What the provider has refused during one checkout. */
export interface Refused {
  /** Orders that it would not cancel, which therefore keep their coupon. */
  keptOrderIds: string[];
  /** A sum that it found too small to charge. */
  tooSmall?: number;
}

/** Money that is on its way in another address is that of someone else who used this browser. */
const UNPAID = `${IS_BUYERS} and status = any($3)
  and (buyer_id = $1 or status = 'pending' or email = coalesce($4, email))`;

@Injectable()
export class Quotes {
  constructor(
    private readonly db: Database,
    private readonly offers: Offers,
    private readonly book: OrderBook,
    private readonly uses: CouponUses,
    private readonly provider: Provider,
    private readonly clock: Clock,
  ) {}

  /** What a new order would cost, and what is in its way. */
  async for(input: QuoteInput, buyer: Buyer, refused?: Refused): Promise<Quoted> {
    const { seats, couponCode } = input;
    const email = input.email ? normalEmail(input.email) : null;
    const now = this.clock.now();
    const unpaid = await this.book.where(UNPAID, [...keysOf(buyer), OPEN_STATUSES, email]);
    const { price } = await this.offers.current();
    const termsWith = (coupon?: OfferedCoupon) => ({
      ...price,
      ...priceOf(price, seats, now.toISOString(), coupon),
      seats,
      mode: this.provider.mode,
    });
    if (!couponCode) return { terms: termsWith(), unpaid, holds: [] };

    const coupon = await this.coupon(couponCode, unpaid);
    const holds = releasable(await this.holdsOn(coupon, unpaid), email, now).filter(
      ({ id }) => !refused?.keptOrderIds.includes(id),
    );
    const terms = termsWith({ ...coupon, uses: coupon.uses - usesOf(holds) });
    if (terms.amount === refused?.tooSmall) terms.amount = 0;
    const missing = coupon.uses + terms.couponUses - (coupon.maxUses ?? Infinity);
    return { terms, unpaid, holds: enoughFor(missing, holds) };
  }

  private async holdsOn({ code, maxUses }: OfferedCoupon, except: StoredOrder[]) {
    if (maxUses === null) return [];
    return this.book.where(
      'coupon_code = $1 and status = any($2) and mode = $3 and id <> all($4)',
      [code, OPEN_STATUSES, this.provider.mode, except.map(({ id }) => id)],
    );
  }

  private async coupon(code: string, replaced: StoredOrder[]): Promise<OfferedCoupon> {
    const row = await this.db.repository(CouponRow).findOneBy({ code });
    if (!row) throw badCoupon();

    const ids = replaced.map(({ id }) => id);
    return { ...row.terms, withdrawn: row.withdrawn, uses: await this.uses.of(code, ids) };
  }
}
