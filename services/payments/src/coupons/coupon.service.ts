import {
  invalid,
  type CallRequest,
  type Coupon,
  type CouponInput,
  type CouponTerms,
  type InputOf,
  type RequestContext,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Injectable } from '@nestjs/common';
import { parseAmount } from '../amounts';
import { PaymentsLock } from '../lock/payments.lock';
import { OfferService } from '../offer/offer.service';
import { couponStream, type CouponCommand } from './coupon.decider';
import { CouponRepository } from './coupon.repository';
import { toCouponView } from './coupon.view';

@Injectable()
export class CouponService {
  constructor(
    private readonly store: EventStore,
    private readonly lock: PaymentsLock,
    private readonly offers: OfferService,
    private readonly couponRepository: CouponRepository,
  ) {}

  async list(input: InputOf<'payments.list-coupons'>) {
    const [rows, total] = await this.couponRepository.list(input);

    const coupons: Coupon[] = [];
    for (const { code, terms, withdrawn } of rows) {
      coupons.push(toCouponView(terms, await this.countUses(code), withdrawn));
    }
    return { coupons, total };
  }

  async create(request: CallRequest<'payments.create-coupon'>) {
    const { code, productId = null, expiresAt, maxUses = null } = request.input;
    const terms = {
      code,
      productId,
      off: await this.parseDiscount(request.input),
      expiresAt: expiresAt ? new Date(expiresAt).toISOString() : null,
      maxUses,
    };
    await this.execute(code, { type: 'create', terms }, request);
    return toCouponView(terms, 0, false);
  }

  async withdraw(request: CallRequest<'payments.withdraw-coupon'>) {
    const code = request.input.code.toUpperCase();
    await this.execute(code, { type: 'withdraw', code }, request);
  }

  async countUses(code: string, exceptOrderIds: string[] = []): Promise<number> {
    const { live } = await this.offers.load();
    return this.couponRepository.countUses(code, live, exceptOrderIds);
  }

  private execute(code: string, command: CouponCommand, context: RequestContext) {
    return this.lock.run(() => this.store.execute(couponStream(code), command, context));
  }

  private async parseDiscount({ percentOff, amountOff }: CouponInput): Promise<CouponTerms['off']> {
    if (percentOff && !amountOff) return { percent: percentOff };
    if (!amountOff || percentOff) throw invalid({ percentOff: 'Give either this or amountOff' });

    const { currency } = await this.offers.load();
    return { amount: parseAmount('amountOff', amountOff, currency), currency };
  }
}
