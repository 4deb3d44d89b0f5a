import { conflict, notFound, type CouponEvent, type CouponTerms } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

export type CouponCommand =
  { type: 'create'; terms: CouponTerms } | { type: 'withdraw'; code: string };

/** A code is never used for a second coupon, since orders and receipts name it. */
export const couponDecider: Decider<
  'unknown' | 'active' | 'withdrawn',
  CouponCommand,
  CouponEvent
> = {
  initial: 'unknown',

  decide(command, state) {
    if (command.type === 'create') {
      if (state !== 'unknown') {
        throw conflict('coupon_exists', 'This code has been used for a coupon already.', {
          code: 'Has been used for a coupon already',
        });
      }
      return [{ type: 'academy.payments.coupon-created.v1', data: command.terms }];
    }
    if (state === 'unknown') throw notFound('Coupon');
    if (state === 'withdrawn') return [];
    return [{ type: 'academy.payments.coupon-withdrawn.v1', data: { code: command.code } }];
  },

  evolve: (_, { type }) => (type === 'academy.payments.coupon-created.v1' ? 'active' : 'withdrawn'),
};

export const couponStream = (code: string) => ({
  name: `coupon-${code}`,
  decider: couponDecider,
  owner: code,
});
