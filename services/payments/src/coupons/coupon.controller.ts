import {
  invalid,
  toMajor,
  type CallRequest,
  type Coupon,
  type CouponInput,
  type CouponTerms,
  type RequestContext,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { HandleCall, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { readAmount } from '../amounts';
import { Ledger } from '../lock/payments.lock';
import { Offers } from '../offer/offer.service';
import { coupon, type CouponCommand } from './coupon.decider';
import { CouponUses } from './coupon-uses';
import { CouponRow } from './coupon.projection';

@Controller()
export class CouponsController {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly ledger: Ledger,
    private readonly offers: Offers,
    private readonly uses: CouponUses,
  ) {}

  @HandleCall('payments.list-coupons')
  async list({ input: { limit, offset } }: CallRequest<'payments.list-coupons'>) {
    const [rows, total] = await this.db
      .repository(CouponRow)
      .findAndCount({ order: { createdAt: 'DESC', code: 'ASC' }, take: limit, skip: offset });

    const coupons: Coupon[] = [];
    for (const { code, terms, withdrawn } of rows) {
      coupons.push(viewOf(terms, await this.uses.of(code), withdrawn));
    }
    return { coupons, total };
  }

  @HandleCall('payments.create-coupon')
  async create(request: CallRequest<'payments.create-coupon'>) {
    const { code, expiresAt, maxUses = null } = request.input;
    const terms = {
      code,
      off: await this.discountIn(request.input),
      expiresAt: expiresAt ? new Date(expiresAt).toISOString() : null,
      maxUses,
    };
    await this.execute(code, { type: 'create', terms }, request);
    return viewOf(terms, 0, false);
  }

  @HandleCall('payments.withdraw-coupon')
  async withdraw(request: CallRequest<'payments.withdraw-coupon'>) {
    const code = request.input.code.toUpperCase();
    await this.execute(code, { type: 'withdraw', code }, request);
  }

  private execute(code: string, command: CouponCommand, context: RequestContext) {
    const stream = { name: `coupon-${code}`, decider: coupon, owner: code };
    return this.ledger.write(() => this.store.execute(stream, command, context));
  }

  private async discountIn({ percentOff, amountOff }: CouponInput): Promise<CouponTerms['off']> {
    if (percentOff && !amountOff) return { percent: percentOff };
    if (!amountOff || percentOff) throw invalid({ percentOff: 'Give either this or amountOff' });

    const { currency } = (await this.offers.current()).price;
    return { amount: readAmount('amountOff', amountOff, currency), currency };
  }
}

function viewOf({ off, ...terms }: CouponTerms, uses: number, withdrawn: boolean): Coupon {
  const discount =
    'percent' in off
      ? { percentOff: off.percent, amountOff: null, currency: null }
      : { percentOff: null, amountOff: toMajor(off.amount, off.currency), currency: off.currency };
  return { ...terms, ...discount, uses, withdrawn };
}
