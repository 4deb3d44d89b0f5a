import {
  invalid,
  minimumCharge,
  MAX_CHARGE,
  refuseStale,
  SHIPPED_COURSE_NAME,
  toMajor,
  type OfferChange,
  type OfferEvent,
  type PaymentMode,
  type Price,
} from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';
import { formatAmount, parseAmount } from '../amounts';

export interface OfferState {
  price: Price;
  /** Goes up with each change, also one of the seller alone. */
  version: number;
  /** Whether it has ever run with live keys. Taking them away again does not undo that. */
  live: boolean;
}

export type OfferCommand = { type: 'change'; changes: OfferChange } | { type: 'go-live' };

/** Whether an order made in this mode gives access, uses up a coupon and is revenue. */
export const modeCounts = (mode: PaymentMode, { live }: OfferState) => !live || mode === 'live';

export const offerDecider: Decider<OfferState, OfferCommand, OfferEvent> = {
  initial: {
    price: {
      name: SHIPPED_COURSE_NAME,
      unitPrice: 8900,
      currency: 'USD',
      guaranteeDays: 30,
    },
    version: 1,
    live: false,
  },

  decide(command, state) {
    if (command.type === 'go-live') {
      return state.live ? [] : [{ type: 'academy.payments.academy-went-live.v1', data: {} }];
    }
    refuseStale('offer', command.changes.version, state.version);
    return [
      {
        type: 'academy.payments.offer-changed.v1',
        data: applyChanges(state.price, command.changes),
      },
    ];
  },

  evolve: (state, { type, data }) =>
    type === 'academy.payments.offer-changed.v1'
      ? { ...state, price: data, version: state.version + 1 }
      : { ...state, live: true },
};

export const offerStream = { name: 'offer', decider: offerDecider, owner: 'offer' };

function applyChanges(before: Price, changes: OfferChange): Price {
  const {
    name = before.name,
    guaranteeDays = before.guaranteeDays,
    currency = before.currency,
    price = toMajor(before.unitPrice, before.currency),
  } = changes;
  if (currency !== before.currency && changes.price === undefined) {
    throw invalid({ price: 'Is required with a new currency' });
  }

  const unitPrice = parseAmount('price', price, currency);
  if (unitPrice < minimumCharge(currency)) {
    throw invalid({ price: `Must be at least ${formatAmount(minimumCharge(currency), currency)}` });
  }
  if (unitPrice > MAX_CHARGE) {
    throw invalid({ price: `Must be at most ${formatAmount(MAX_CHARGE, currency)}` });
  }
  return { name, unitPrice, currency, guaranteeDays };
}
