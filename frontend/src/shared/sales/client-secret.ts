import { useLocation } from 'react-router-dom';

// A payment's secret travels in the state of the history entry. That outlasts a reload and Back,
// and unlike an address it is not copied, logged or sent to another site.

/** A client secret is `<payment id>_secret_<more>`. */
export const toPaymentId = (clientSecret: string) => clientSecret.replace(/_secret_.*/s, '');

/** The history state that carries a secret to `useClientSecret`. */
export const withSecret = (clientSecret: string) => ({ clientSecret });

export function useClientSecret(): string | null {
  return (useLocation().state as { clientSecret?: string } | null)?.clientSecret ?? null;
}
