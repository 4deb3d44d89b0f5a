import type { LinkToken, Paging } from '../accounts/inputs';
import type { Actor, Call, OpenCall, RequestContext } from '../call';
import type {
  AdminRefund,
  BillingDetails,
  CouponInput,
  InvitationInput,
  OfferChange,
  OrderFilter,
  PaymentRef,
  Purchase,
  QuoteInput,
  SandboxAttempt,
} from './inputs';
import type {
  Billing,
  Checkout,
  Coupon,
  Offer,
  Order,
  Quote,
  Receipt,
  Revenue,
  Seat,
  Seller,
  Verification,
} from './views';

/** The secret in a buyer's cookie, which marks the orders that were placed in that browser. */
export interface InBrowser {
  browserToken: string | null;
}

/** What shows that an order which was placed without an account is the caller's. */
export interface Proofs extends InBrowser {
  /** The address that they go by, which anyone could have typed. */
  email: string;
  verifiedEmail: string | null;
}

/** Only the gateway can tell whether a request may use the sandbox. */
interface MaySandbox {
  sandboxAllowed: boolean;
}

interface PurchaseContext {
  hasAccess: boolean;
  /** The account that has a visitor's address. Nothing in the answer depends on it. */
  addressOwner: Pick<Actor, 'id' | 'role'> | null;
  hasIdempotencyKey: boolean;
}

interface OrderRef {
  orderId: string;
}

interface SeatRef extends OrderRef {
  seat: number;
}

/** A `Membership`, before the gateway has looked up its owner's address. */
export interface HeldSeat {
  ownerId: string | null;
  company: string | null;
}

export interface PaymentsCalls {
  'payments.offer': OpenCall<null, Offer>;
  'payments.quote': OpenCall<QuoteInput & InBrowser, Quote>;
  'payments.buy': OpenCall<Purchase & Proofs & MaySandbox & PurchaseContext, Checkout>;
  'payments.read-checkout': OpenCall<PaymentRef & InBrowser, Order>;
  'payments.pay-in-sandbox': OpenCall<
    PaymentRef & SandboxAttempt & MaySandbox,
    { status: 'succeeded' | 'declined' }
  >;
  /** `body` is in base64, as the signature covers its very bytes. */
  'payments.take-webhook': OpenCall<{ body: string; signature: string }, null>;

  'payments.verify': Call<PaymentRef & Proofs, Verification>;
  'payments.claim-by-link': Call<LinkToken, Verification>;
  /** Claims what is waiting for the caller, and says whether they have access. */
  'payments.check-access': Call<Proofs, boolean, RequestContext<Pick<Actor, 'id' | 'role'>>>;

  'payments.billing': Call<Proofs, Omit<Billing, 'memberships'> & { seats: HeldSeat[] }>;
  'payments.receipt': Call<OrderRef, Receipt>;
  'payments.change-billing': Call<OrderRef & BillingDetails, Order>;
  'payments.use-guarantee': Call<OrderRef, Order>;

  'payments.teams': Call<Proofs, { orderId: string; seats: Seat[] }[]>;
  'payments.invite': Call<SeatRef & InvitationInput & { ownerEmail: string }, { link: string }>;
  'payments.withdraw-invitation': Call<SeatRef, null>;
  'payments.read-invitation': Call<LinkToken, HeldSeat>;
  'payments.accept-invitation': Call<LinkToken, HeldSeat>;

  'payments.read-offer': Call<null, Offer & { seller: Seller; version: number }>;
  'payments.change-offer': Call<OfferChange, Offer & { seller: Seller; version: number }>;
  'payments.list-orders': Call<OrderFilter, { orders: Order[]; total: number }>;
  'payments.read-order': Call<OrderRef, Order>;
  'payments.refund': Call<OrderRef & AdminRefund, Order>;
  'payments.resend-claim': Call<OrderRef, Order>;
  'payments.reassign': Call<
    OrderRef & { email: string; buyer?: Pick<Actor, 'id' | 'role'> },
    Order
  >;
  'payments.revenue': Call<null, Revenue[]>;
  'payments.grant': OpenCall<{ userId: string }, null>;
  'payments.revoke': Call<{ userId: string }, null>;
  'payments.list-coupons': Call<Paging, { coupons: Coupon[]; total: number }>;
  'payments.create-coupon': Call<CouponInput, Coupon>;
  'payments.withdraw-coupon': Call<{ code: string }, null>;
}
