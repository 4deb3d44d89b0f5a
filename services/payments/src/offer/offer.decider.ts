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

export interface OfferState extends SavedOffer {
  /** Goes up with each change, also one of the seller alone. */
  version: number;
  /** Whether it has ever run with live keys. Taking them away again does not undo that. */
  live: boolean;
}

type Changes = Pick<OfferChange, 'version' | 'price' | 'currency' | 'guaranteeDays'> & {
  onSale?: boolean;
};

export type OfferCommand = { type: 'change'; changes: Changes } | { type: 'go-live' };

/** Whether an order made in this mode gives access, uses up a coupon and is revenue. */
export const modeCounts = (mode: PaymentMode, { live }: OfferState) => !live || mode === 'live';

export const offerDecider: Decider<OfferState, OfferCommand, OfferEvent> = {
  initial: {
    unitPrice: 8900,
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
    refuseStale('offer', command.changes.version, state.version);
    return [
      { type: 'academy.payments.offer-saved.v1', data: applyChanges(state, command.changes) },
    ];
  },

  evolve(state, { type, data }) {
    if (type === 'academy.payments.academy-went-live.v1') return { ...state, live: true };
    const { unitPrice, currency, guaranteeDays } = data;
    const onSale = 'onSale' in data ? data.onSale : true;
    return { ...state, unitPrice, currency, guaranteeDays, onSale, version: state.version + 1 };
  },
};

export const offerStream = { name: 'offer', decider: offerDecider, owner: 'offer' };

function applyChanges(before: SavedOffer, changes: Changes): SavedOffer {
  const {
    guaranteeDays = before.guaranteeDays,
    currency = before.currency,
    onSale = before.onSale,
    price,
  } = changes;
  if (currency !== before.currency && price === undefined) {
    throw invalid({ price: 'Is required with a new currency' });
  }
  const unitPrice = price === undefined ? before.unitPrice : parsePrice(price, currency);
  return { unitPrice, currency, guaranteeDays, onSale };
}
