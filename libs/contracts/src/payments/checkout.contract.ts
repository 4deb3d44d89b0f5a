import { IsIn, IsInt, IsLowercase, IsOptional, IsUUID, Max, Min } from 'class-validator';
import type { OpenCall } from '../call';
import {
  EmptyToNull,
  IsEmailAddress,
  IsOptionalNotNull,
  IsSlug,
  ToUpperCase,
  Trim,
} from '../input';
import type { Actor } from '../request-context';
import { BillingDetails } from './billing.contract';
import { IsCouponCode } from './coupon.contract';
import type { Currency } from './money';
import { MAX_SEATS } from './offer.contract';
import type { Order } from './order.contract';
import { MAIN_PRODUCT_ID } from './product-id';
import type { Sale } from './product.contract';

// Amounts here are in major units: 89 is $89.

/** What an order comes to. */
export interface OrderSums {
  seats: number;
  unitPrice: number;
  discount: number;
  /** What is charged. */
  amount: number;
  currency: Currency;
  couponCode: string | null;
}

/** `POST /api/quote`. */
export interface Quote extends OrderSums {
  productId: string;
  productName: string;
  courseIds: string[];
  /** Those that the buyer has already. A visitor is told only of what this browser paid for with `email`. */
  ownedCourses: { id: string; title: string }[];
}

/** `POST /api/create-payment-intent`. */
export interface Checkout {
  /** Null if a coupon has made the order free: it is then already paid. */
  clientSecret: string | null;
  paymentIntentId: string;
  orderId: string;
  amount: number;
  currency: Currency;
}

export class Basket {
  /** The main course's own, if it is left out. */
  @IsOptionalNotNull()
  @IsSlug()
  productId?: string;

  @IsInt()
  @Min(1)
  @Max(MAX_SEATS)
  seats = 1;

  @IsOptional()
  @Trim()
  @ToUpperCase()
  @EmptyToNull()
  @IsCouponCode()
  couponCode?: string | null;
}

export class QuoteInput extends Basket {
  /** A visitor's, so that their own unpaid order does not count against a coupon. */
  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsEmailAddress()
  email?: string | null;
}

/** An `amount` or a `description` is dropped, like any field that is not here. */
export class Purchase extends BillingDetails implements Basket {
  /** If it is left out, that of the team, or else the main course's own. */
  @IsOptionalNotNull()
  @IsSlug()
  productId?: string;

  @IsInt()
  @Min(1)
  @Max(MAX_SEATS)
  seats = 1;

  @IsOptional()
  @Trim()
  @ToUpperCase()
  @EmptyToNull()
  @IsCouponCode()
  couponCode?: string | null;

  /** Adds the seats to a team that the buyer manages. */
  @IsOptionalNotNull()
  @IsUUID()
  @IsLowercase()
  teamId?: string;

  /** Required of a visitor. */
  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsEmailAddress()
  email?: string | null;
}

export class PlanPurchase extends Purchase {
  @IsOptionalNotNull()
  @IsIn([MAIN_PRODUCT_ID])
  planId?: string;
}

export class PaymentRef {
  @IsSlug()
  paymentIntentId!: string;
}

export class SandboxAttempt {
  @IsIn(['succeed', 'decline'])
  outcome!: 'succeed' | 'decline';
}

/** The secret in a buyer's cookie, which marks the orders that were placed in that browser. */
export interface InBrowser {
  browserToken: string | null;
}

/** What shows that an order which was placed without an account is the caller's. */
export interface OwnershipProofs extends InBrowser {
  /** The address that they go by, which anyone could have typed. */
  email: string;
  verifiedEmail: string | null;
}

/** Only the gateway can tell whether a request may use the sandbox. */
interface SandboxPermission {
  sandboxAllowed: boolean;
}

interface PurchaseContext {
  sale: Sale;
  /** A visitor's is `learner`. */
  role: Actor['role'];
  /** The account that has a visitor's address. Nothing in the answer depends on it. */
  addressOwner: Pick<Actor, 'id' | 'role'> | null;
  hasIdempotencyKey: boolean;
}

declare module '../call' {
  interface Calls {
    'payments.quote': OpenCall<
      QuoteInput & Omit<OwnershipProofs, 'email'> & Pick<PurchaseContext, 'sale' | 'role'>,
      Quote
    >;
    'payments.buy': OpenCall<
      Purchase & OwnershipProofs & SandboxPermission & PurchaseContext,
      Checkout
    >;
    'payments.read-checkout': OpenCall<PaymentRef & InBrowser, Order>;
    'payments.pay-in-sandbox': OpenCall<
      PaymentRef & SandboxAttempt & SandboxPermission,
      { status: 'succeeded' | 'declined' }
    >;
    /** `body` is in base64, as the signature covers its very bytes. */
    'payments.receive-webhook': OpenCall<{ body: string; signature: string }, null>;
  }
}
