import { normalizeEmail, type OrderTerms, type QuoteInput } from '@academy/contracts';
import { Clock } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { countUses, findReleasableHolds, takeEnoughHolds } from '../coupons/coupon-holds';
import { CouponRepository } from '../coupons/coupon.repository';
import { CouponService } from '../coupons/coupon.service';
import type { Buyer, StoredOrder } from '../orders/stored-order';
import { PaymentProvider } from '../provider/payment.provider';
import { CheckoutRepository } from './checkout.repository';
import { calculatePrice, invalidCoupon, type OfferedCoupon } from './pricing';
import type { SoldProduct } from './sale.service';

interface PricedOrder {
  terms: OrderTerms;
  /** The unpaid orders of this account or browser that share a course with it, and that it would replace. */
  unpaid: StoredOrder[];
  /** Other unpaid orders, which must be cancelled before the coupon has enough uses. */
  holds: StoredOrder[];
}

/** What the provider has refused during one checkout. */
export interface ProviderRefusals {
  /** Orders that it would not cancel, which therefore keep their coupon. */
  keptOrderIds: string[];
  /** A sum that it found too small to charge. */
  tooSmall?: number;
}

@Injectable()
export class QuoteService {
  constructor(
    private readonly provider: PaymentProvider,
    private readonly clock: Clock,
    private readonly checkoutRepository: CheckoutRepository,
    private readonly couponRepository: CouponRepository,
    private readonly coupons: CouponService,
  ) {}

  /** What a new order would cost, and what is in its way. */
  async calculate(
    product: SoldProduct,
    input: QuoteInput,
    buyer: Buyer,
    refusals?: ProviderRefusals,
  ): Promise<PricedOrder> {
    const { seats, couponCode } = input;
    const email = input.email ? normalizeEmail(input.email) : null;
    const now = this.clock.now();
    const unpaid = await this.checkoutRepository.listUnpaid(buyer, email, product.courseIds);
    const termsWith = (coupon?: OfferedCoupon) => ({
      ...product,
      ...calculatePrice(product, seats, now.toISOString(), coupon),
      seats,
      mode: this.provider.mode,
    });
    if (!couponCode) return { terms: termsWith(), unpaid, holds: [] };

    const coupon = await this.getCoupon(couponCode, unpaid);
    const holds = findReleasableHolds(await this.listHolds(coupon, unpaid), email, now).filter(
      ({ id }) => !refusals?.keptOrderIds.includes(id),
    );
    const terms = termsWith({ ...coupon, uses: coupon.uses - countUses(holds) });
    if (terms.amount === refusals?.tooSmall) terms.amount = 0;
    const missing = coupon.uses + terms.couponUses - (coupon.maxUses ?? Infinity);
    return { terms, unpaid, holds: takeEnoughHolds(missing, holds) };
  }

  private async listHolds({ code, maxUses }: OfferedCoupon, except: StoredOrder[]) {
    if (maxUses === null) return [];
    const exceptIds = except.map(({ id }) => id);
    return this.checkoutRepository.listCouponHolds(code, this.provider.mode, exceptIds);
  }

  private async getCoupon(code: string, replaced: StoredOrder[]): Promise<OfferedCoupon> {
    const row = await this.couponRepository.findByCode(code);
    if (!row) throw invalidCoupon();

    const ids = replaced.map(({ id }) => id);
    return {
      ...row.terms,
      withdrawn: row.withdrawn,
      uses: await this.coupons.countUses(code, ids),
    };
  }
}
