import {
  invalid,
  refuseStale,
  type OfferChange,
  type OfferEvent,
  type PaymentMode,
  type SavedOffer,
} from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';
import { parsePrice } from '../amounts';

export interface OfferState extends Omit<SavedOffer, 'unitPrice'> {
  /** The main course's. Null in an academy that started empty, until an admin gives one. */
  unitPrice: number | null;
  /** Whether the price is still the one that comes with the shipped course. */
  hasShippedPrice: boolean;
  /** Goes up with each change, also one of the seller alone. */
  version: number;
  /** Whether it has ever run with live keys. Taking them away again does not undo that. */
  live: boolean;
}

type Changes = Pick<OfferChange, 'version' | 'price' | 'currency' | 'guaranteeDays'> & {
  onSale?: boolean;
};

export type OfferCommand =
  { type: 'change'; changes: Changes } | { type: 'drop-shipped-price' } | { type: 'go-live' };

/** Whether an order made in this mode gives access, uses up a coupon and is revenue. */
export const modeCounts = (mode: PaymentMode, { live }: OfferState) => !live || mode === 'live';

export const offerDecider: Decider<OfferState, OfferCommand, OfferEvent> = {
  initial: {
    unitPrice: 8900,
    hasShippedPrice: true,
    currency: 'USD',
    guaranteeDays: 30,
    onSale: true,
    version: 1,
    live: false,
  },

  decide(command, state) {
    if (command.type === 'go-live') {
      return state.live ? [] : [{ type: 'academy.payments.academy-went-live.v1', data: {} }];
    }
    if (command.type === 'drop-shipped-price') {
      return state.hasShippedPrice
        ? [{ type: 'academy.payments.shipped-price-dropped.v1', data: {} }]
        : [];
    }
    refuseStale('offer', command.changes.version, state.version);
    return [
      { type: 'academy.payments.offer-saved.v1', data: applyChanges(state, command.changes) },
    ];
  },

  evolve(state, { type, data }) {
    if (type === 'academy.payments.academy-went-live.v1') return { ...state, live: true };

    const version = state.version + 1;
    if (type === 'academy.payments.shipped-price-dropped.v1') {
      return { ...state, unitPrice: null, hasShippedPrice: false, version };
    }
    const { unitPrice, currency, guaranteeDays } = data;
    const price = unitPrice !== undefined && { unitPrice, hasShippedPrice: false };
    const onSale = 'onSale' in data ? data.onSale : true;
    return { ...state, ...price, currency, guaranteeDays, onSale, version };
  },
};

export const offerStream = { name: 'offer', decider: offerDecider, owner: 'offer' };

function applyChanges(before: OfferState, changes: Changes): SavedOffer {
  const {
    guaranteeDays = before.guaranteeDays,
    currency = before.currency,
    onSale = before.onSale,
    price,
  } = changes;
  const terms = { currency, guaranteeDays, onSale };
  if (price !== undefined) return { ...terms, unitPrice: parsePrice(price, currency) };
  if (currency !== before.currency && before.unitPrice !== null) {
    throw invalid({ price: 'Is required with a new currency' });
  }
  return terms;
}
