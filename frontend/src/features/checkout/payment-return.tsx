import type { ReactNode } from 'react';
import { Navigate, useLocation, useSearchParams } from 'react-router-dom';

/** The embedded form's return address is the dashboard, but its payment has yet to be verified. */
export function PaymentReturn({ children }: { children: ReactNode }) {
  const [params] = useSearchParams();
  const state: unknown = useLocation().state;
  return params.has('payment_intent') ? (
    <Navigate to={`/payment-success?${params}`} state={state} replace />
  ) : (
    children
  );
}
