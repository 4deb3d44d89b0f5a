import { Type } from 'class-transformer';
import {
  IsIn,
  IsInt,
  IsNumber,
  IsObject,
  IsOptional,
  IsString,
  Max,
  Min,
  ValidateNested,
} from 'class-validator';
import type { Call, OpenCall } from '../call';
import type { DomainEvent } from '../event';
import {
  EmptyToNull,
  IsExactEmail,
  IsOptionalNotNull,
  IsSingleLine,
  IsVersion,
  Length,
  ToUpperCase,
  Trim,
} from '../input';
import { CURRENCY_CODES, type Currency } from './money';

// Inputs and answers have amounts in major units (89 is $89), and events in minor units (8900).

export const PLAN_ID = 'lifetime';
export const MAX_SEATS = 100;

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

export class SellerInput {
  @Trim()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  name!: string;

  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsString()
  @Length(1, 500)
  address?: string | null;

  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsString()
  @Length(1, 40)
  @IsSingleLine()
  vatNumber?: string | null;

  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsExactEmail()
  email?: string | null;
}

/** Fields that are not sent are kept. */
export class OfferChange {
  @IsVersion()
  version?: number;

  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(1, 100)
  @IsSingleLine()
  name?: string;

  @IsOptionalNotNull()
  @IsNumber()
  @Min(0.01)
  @Max(1_000_000)
  price?: number;

  @IsOptionalNotNull()
  @Trim()
  @ToUpperCase()
  @IsIn(CURRENCY_CODES)
  currency?: Currency;

  @IsOptionalNotNull()
  @IsInt()
  @Min(0)
  @Max(180)
  guaranteeDays?: number;

  @IsOptionalNotNull()
  @IsObject()
  @ValidateNested()
  @Type(() => SellerInput)
  seller?: SellerInput;
}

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
