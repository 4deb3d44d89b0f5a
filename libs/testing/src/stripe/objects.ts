import { randomBytes } from 'node:crypto';

// Stripe's objects, with the fields that its specification requires and those that the academy reads.

export type Metadata = Record<string, string>;

interface StripeObject<Name> {
  id: string;
  object: Name;
  /** In seconds. */
  created: number;
}

export interface Intent extends StripeObject<'payment_intent'> {
  livemode: boolean;
  client_secret: string;
  status: string;
  amount: number;
  amount_received: number;
  currency: string;
  metadata: Metadata;
  next_action: { type: string } | null;
}

interface IntentRef {
  payment_intent: string;
  status: string;
  amount: number;
  currency: string;
  metadata: Metadata;
}

export interface Refund extends StripeObject<'refund'>, IntentRef {
  pending_reason?: string;
  failure_reason?: string;
}

export interface Dispute extends StripeObject<'dispute'>, IntentRef {
  is_charge_refundable: boolean;
  payment_method_details: { type: 'card'; card: { case_type: string } };
}

export interface StripeEvent extends StripeObject<'event'> {
  type: string;
  data: { object: Intent | Refund | Dispute };
}

export const newId = (prefix: string) => `${prefix}_${randomBytes(12).toString('hex')}`;

export const toUnixSeconds = (time: Date) => Math.floor(time.getTime() / 1000);

export const newObject = <Name>(object: Name, prefix: string): StripeObject<Name> => ({
  id: newId(prefix),
  object,
  created: toUnixSeconds(new Date()),
});

export function newDispute(intent: Intent, amount: number, caseType: string) {
  return {
    ...newObject('dispute' as const, 'du'),
    livemode: intent.livemode,
    payment_intent: intent.id,
    charge: intent.id.replace('pi_', 'ch_'),
    status: '',
    amount,
    currency: intent.currency,
    metadata: {},
    reason: 'general',
    is_charge_refundable: false,
    balance_transactions: [],
    enhanced_eligibility_types: [],
    evidence: { enhanced_evidence: {} },
    evidence_details: {
      enhanced_eligibility: {},
      has_evidence: false,
      past_due: false,
      submission_count: 0,
    },
    payment_method_details: {
      type: 'card' as const,
      card: { brand: 'visa', network: 'visa', case_type: caseType },
    },
  };
}

export function newDomain(name: string) {
  const wallets = ['amazon_pay', 'apple_pay', 'google_pay', 'klarna', 'link', 'paypal'];
  return {
    ...newObject('payment_method_domain', 'pmd'),
    livemode: false,
    domain_name: name,
    enabled: true,
    ...Object.fromEntries(wallets.map((wallet) => [wallet, { status: 'active' }])),
  };
}

/** What an action holds besides its type. Only vouchers have anything that the academy reads. */
export function buildNextAction(type: string, expiresAt: Date): { type: string } {
  const expiry = toUnixSeconds(expiresAt);
  const details: Record<string, object | undefined> = {
    oxxo_display_details: { expires_after: expiry },
    boleto_display_details: { expires_at: expiry },
    konbini_display_details: { expires_at: expiry, stores: {} },
    multibanco_display_details: { expires_at: expiry },
  };
  return { type, ...(details[type] && { [type]: details[type] }) };
}
