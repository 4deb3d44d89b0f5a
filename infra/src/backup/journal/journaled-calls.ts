import type { CallName, RequestContext } from '@academy/contracts';

const LEARNERS_CALLS: ReadonlySet<string> = new Set<CallName>([
  'accounts.sign-out',
  'accounts.change-password',
  'accounts.reset-password',
  'accounts.sign-out-device',
  'accounts.sign-out-other-devices',
  'accounts.add-authenticator',
  'accounts.add-passkey',
  'accounts.remove-factor',
  'accounts.renew-recovery-codes',
  'accounts.pass-second-step',
  'accounts.verify-email',
  'accounts.erase-own',
  'accounts.unsubscribe',
  'payments.receive-webhook',
  'payments.verify',
  'payments.read-checkout',
  'payments.pay-in-sandbox',
  'payments.use-guarantee',
  'payments.claim-by-link',
  'payments.accept-invitation',
  'payments.withdraw-invitation',
  'mentor.clear',
]);

/** These calls are answered once their entries are on disk. Any other's follow within a second. */
export const waitsForJournal = (call: string, { action }: RequestContext) =>
  action !== undefined || LEARNERS_CALLS.has(call);
