import { IsIn, IsLowercase, IsOptional, IsString, IsUUID } from 'class-validator';
import type { Account } from '../accounts/account.contract';
import type { Call } from '../call';
import { CourseFilter } from '../catalogue/course.input';
import { Paging } from '../common/paging.input';
import {
  EmptyToNull,
  IsDay,
  IsEmailAddress,
  IsOptionalNotNull,
  IsSingleLine,
  IsSlug,
  Length,
  Trim,
} from '../input';
import type { OrderSums } from './checkout.contract';
import type { PaymentMode, Seller } from './offer.contract';
import type { RefundCause, RefundHold } from './refund.contract';
import type { Seat } from './team.contract';

// Amounts here are in major units: 89 is $89.

export const ORDER_STATUSES = [
  'pending',
  'awaiting_funds',
  'processing',
  'paid',
  'cancelled',
  'mismatched',
  'refunded',
  'disputed',
  'charged_back',
] as const;
/** An order that is refunded in part stays `paid`. */
export type OrderStatus = (typeof ORDER_STATUSES)[number];

/** Whom a receipt is made out to. */
export interface BilledTo {
  email: string | null;
  company: string | null;
  address: string | null;
  vatNumber: string | null;
}

export interface Order extends OrderSums, BilledTo {
  id: string;
  status: OrderStatus;
  mode: PaymentMode;
  productId: string;
  productName: string;
  /** Those that the product had when it was ordered. */
  courseIds: string[];
  paymentIntentId: string | null;
  /** Null until a visitor's order is claimed. */
  buyerId: string | null;
  refunded: number;
  /** Asked for, and not yet sent by the provider. */
  refundPending: number;
  /** Set while the provider has accepted a pending refund, and cannot send it yet. */
  refundHeldFor?: RefundHold;
  /** Set while the buyer's bank asks about the payment. No money has moved, and access goes on. */
  hasInquiry?: boolean;
  /** Set if the academy gives the payment back unasked. The order then opens nothing. */
  refundCause?: RefundCause;
  /** Set only while the buyer can still use the guarantee. */
  refundableUntil: string | null;
  /** Null until it is paid, and for a free order. */
  receiptNumber: string | null;
  createdAt: string;
  paidAt: string | null;
  /** The date on its receipt, such as 2027-01-31: the day of the payment in UTC. */
  paidOn: string | null;
  /** The team that it added seats to. */
  teamId: string | null;
}

/** What someone who may resend an order's claim link, and not read orders, is told of it. */
export type UnclaimedOrder = Pick<Order, 'id' | 'email' | 'productName' | 'paidAt'>;

/** `GET /api/admin/revenue`. */
export class SalesFilter extends CourseFilter {
  @IsOptionalNotNull()
  @IsSlug()
  productId?: string;
}

export class OrderFilter extends Paging implements SalesFilter {
  /** Keeps the orders that have this course, alone or in a bundle. */
  @IsOptionalNotNull()
  @IsSlug()
  courseId?: string;

  @IsOptionalNotNull()
  @IsSlug()
  productId?: string;

  @IsOptionalNotNull()
  @IsIn(ORDER_STATUSES)
  status?: OrderStatus;

  @IsOptionalNotNull()
  @IsIn(['true', 'false'])
  unclaimed?: 'true' | 'false';

  @IsOptionalNotNull()
  @Trim()
  @IsEmailAddress()
  email?: string;

  @IsOptionalNotNull()
  @IsUUID()
  @IsLowercase()
  buyerId?: string;

  /** Their own orders, and those in which they hold a seat. */
  @IsOptionalNotNull()
  @IsUUID()
  @IsLowercase()
  userId?: string;

  /** Part of an address, company, VAT number, receipt number, coupon, payment's id or order's id. */
  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsString()
  @Length(1, 254)
  @IsSingleLine()
  search?: string | null;

  /** The first and last day, in UTC, of the payment or else of the order. */
  @IsOptionalNotNull()
  @IsDay()
  from?: string;

  @IsOptionalNotNull()
  @IsDay()
  to?: string;
}

export type OrderSearch = Omit<OrderFilter, keyof Paging>;

export interface OrderRef {
  orderId: string;
}

/** Something that happened to an order. */
export interface OrderStep {
  /** The name of its event, such as `order-refunded`. */
  name: OrderStepName;
  at: string;
  amount?: number;
  /** Why a refund was asked for. */
  reason?: 'guarantee' | 'admin';
  heldFor?: RefundHold;
  seat?: number;
}

export type OrderStepName =
  | 'order-placed'
  | 'payment-opened'
  | 'funds-awaited'
  | 'payment-processing'
  | 'payment-failed'
  | 'payment-mismatched'
  | 'mismatch-refunded'
  | 'order-cancelled'
  | 'order-paid'
  | 'refund-requested'
  | 'refund-owed'
  | 'refund-request-closed'
  | 'order-refunded'
  | 'refund-failed'
  | 'refund-held'
  | 'inquiry-opened'
  | 'inquiry-closed'
  | 'dispute-opened'
  | 'disputed-amount-changed'
  | 'dispute-won'
  | 'dispute-lost'
  | 'order-claimed'
  | 'claim-link-sent'
  | 'seat-taken'
  | 'course-withdrawn'
  | 'seat-released';

export interface OrderRecord {
  order: Order;
  /** As it stood at the time of payment. */
  seller: Seller | null;
  seats: Seat[];
  /** Oldest first. A refund's request shows as closed only if the provider refused it. */
  history: OrderStep[];
  givesAccess: boolean;
  /** What can be refunded here, which is nothing once the academy has left the order's mode. */
  refundable: number;
}

export type OrderParty = Pick<Account, 'id' | 'firstName' | 'lastName' | 'email'>;

/** `GET /api/admin/orders/{id}/record`. */
export interface NamedOrderRecord extends OrderRecord {
  /** The buyer and the holders of seats, without any whose account has been deleted. */
  people: OrderParty[];
}

declare module '../call' {
  interface Calls {
    'payments.order-record': Call<{ orderId: string }, OrderRecord>;
    'payments.list-orders': Call<OrderFilter, { orders: Order[]; total: number }>;
    'payments.read-order': Call<OrderRef, Order>;
  }
}
