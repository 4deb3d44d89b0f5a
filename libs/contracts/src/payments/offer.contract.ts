import { Type } from 'class-transformer';
import {
  ArrayMaxSize,
  IsArray,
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
import type { Call } from '../call';
import type { DomainEvent } from '../event';
import {
  EmptyToNull,
  IsExactEmail,
  IsOptionalNotNull,
  IsSingleLine,
  IsSlug,
  IsVersion,
  Length,
  ToUpperCase,
  Trim,
} from '../input';
import { applyDecorators } from '../input/apply-decorators';
import { CURRENCY_CODES, type Currency } from './money';

// Inputs and answers have amounts in major units (89 is $89), and events in minor units (8900).

export const MAX_SEATS = 100;

/** The built-in sandbox, Stripe with test keys, or Stripe with live keys. */
export type PaymentMode = 'sandbox' | 'test' | 'live';

/** What holds for every product. */
export interface SalesTerms {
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

/** A product, as it is offered to a buyer. */
export interface Offer extends SalesTerms {
  /** The product's. */
  id: string;
  name: string;
  /** Of one seat. */
  price: number;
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

export const IsPrice = () => applyDecorators(IsNumber(), Min(0.01), Max(1_000_000));

export class ProductPrice {
  @IsSlug()
  productId!: string;

  @IsPrice()
  price!: number;
}

/** `name` and `price` are the main course's. Fields that are not sent are kept. */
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
  @IsPrice()
  price?: number;

  @IsOptionalNotNull()
  @Trim()
  @ToUpperCase()
  @IsIn(CURRENCY_CODES)
  currency?: Currency;

  /** With a new currency, the price in it of every other product that has one and is not off sale. */
  @IsOptionalNotNull()
  @IsArray()
  @ArrayMaxSize(1000)
  @IsObject({ each: true })
  @ValidateNested({ each: true })
  @Type(() => ProductPrice)
  prices?: ProductPrice[];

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

/** The academy's currency and guarantee, and the main product. */
export interface SavedOffer extends Omit<Price, 'name' | 'unitPrice'> {
  /** Only if this change names a price. */
  unitPrice?: number;
  onSale: boolean;
}

/** `GET /api/admin/offer`, before the gateway has added the main course's title. */
export interface UnnamedOffer extends Omit<Offer, 'name' | 'price'> {
  /** Null in an academy that started empty, until the main course is given one. */
  price: number | null;
  seller: Seller;
  version: number;
}

export type OfferEvent =
  // Only in the logs of releases with one course, whose title was this `name`.
  | DomainEvent<'academy.payments.offer-changed.v1', Price>
  | DomainEvent<'academy.payments.offer-saved.v1', SavedOffer>
  | DomainEvent<'academy.payments.shipped-price-dropped.v1', Record<string, never>>
  | DomainEvent<'academy.payments.academy-went-live.v1', Record<string, never>>;

declare module '../call' {
  interface Calls {
    'payments.read-offer': Call<null, UnnamedOffer>;
    'payments.change-offer': Call<Omit<OfferChange, 'name'>, UnnamedOffer>;
  }
}

declare module '../event' {
  interface Events {
    offer: OfferEvent;
  }
}
