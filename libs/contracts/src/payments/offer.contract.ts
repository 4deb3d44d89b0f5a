import type { Call, OpenCall } from '../call';
import type { DomainEvent } from '../event';
import {
  Clearable,
  exactEmail,
  Field,
  line,
  Nested,
  number,
  oneOf,
  Optional,
  text,
  Tidy,
  Trimmed,
  whole,
} from '../input/fields';
import { Version } from '../input/version';
import { CURRENCY_CODES, type Currency } from './money';

// Amounts here are in major units: 89 is $89.

/** The built-in sandbox, Stripe with test keys, or Stripe with live keys. */
export type PaymentMode = 'sandbox' | 'test' | 'live';

/** The one thing that is for sale. */
export interface Offer {
  id: string;
  name: string;
  /** Of one seat. */
  price: number;
  currency: Currency;
  /** 0 if there is no guarantee. */
  guaranteeDays: number;
  maxSeats: number;
  mode: PaymentMode;
  /** Stripe's, unless the mode is `sandbox`. */
  publishableKey: string | null;
  /** False while payments are not set up for whoever is asking. */
  forSale: boolean;
}

export interface Seller {
  name: string;
  address: string | null;
  vatNumber: string | null;
  email: string | null;
}

export const PLAN_ID = 'lifetime';
export const MAX_SEATS = 100;

const money = number({ min: 0.01, max: 1_000_000 });
const Capitals = () =>
  Tidy((value) => (typeof value === 'string' ? value.trim().toUpperCase() : value));

export class SellerInput {
  @Field(line({ max: 200 })) @Trimmed() name!: string;
  @Field(text({ max: 500 })) @Trimmed() @Clearable() address?: string | null;
  @Field(line({ max: 40 })) @Trimmed() @Clearable() vatNumber?: string | null;
  @Field(exactEmail) @Trimmed() @Clearable() email?: string | null;
}

/** Fields that are not sent are kept. */
export class OfferChange {
  @Version() version?: number;
  @Field(line({ max: 100 })) @Trimmed() @Optional() name?: string;
  @Field(money) @Optional() price?: number;
  @Field(oneOf(CURRENCY_CODES)) @Capitals() @Optional() currency?: Currency;
  @Field(whole({ max: 180 })) @Optional() guaranteeDays?: number;
  @Nested(() => SellerInput) @Optional() seller?: SellerInput;
}

// Amounts here are in minor units: 8900 is $89. Addresses and companies stay in erasable tables.

export interface Price {
  name: string;
  unitPrice: number;
  currency: Currency;
  guaranteeDays: number;
}

export type OfferEvent =
  | DomainEvent<'academy.payments.offer-changed.v1', Price>
  | DomainEvent<'academy.payments.academy-went-live.v1', Record<string, never>>;

declare module '../call' {
  interface Calls {
    'payments.offer': OpenCall<null, Offer>;

    'payments.read-offer': Call<null, Offer & { seller: Seller; version: number }>;
    'payments.change-offer': Call<OfferChange, Offer & { seller: Seller; version: number }>;
  }
}

declare module '../event' {
  interface Events {
    offer: OfferEvent;
  }
}
