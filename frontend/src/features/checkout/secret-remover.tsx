import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { withSecret } from '../../shared/sales/client-secret';

const SECRETS = ['client_secret', 'payment_intent_client_secret'];
/** These come with a secret. Only the server's word on them is believed. */
const UNTRUSTED_PARAMS = ['amount', 'redirect_status'];

/** The query without its secret, or null if it has none, even in the address to return to. */
function withoutSecret(search: string): URLSearchParams | null {
  const params = new URLSearchParams(search);
  const [, path, query = ''] = /^([^?]*)\?(.*)$/s.exec(params.get('returnTo') ?? '') ?? [];
  const returnQuery = query ? withoutSecret(query) : null;
  if (!returnQuery && !SECRETS.some((name) => params.has(name))) return null;

  if (returnQuery) params.set('returnTo', `${path}?${returnQuery}`.replace(/\?$/, ''));
  for (const name of [...SECRETS, ...UNTRUSTED_PARAMS]) params.delete(name);
  return params;
}

/** Moves a payment's secret from any address into the history's state, before a screen is shown. */
export function SecretRemover({ children }: { children: ReactNode }) {
  const { pathname, search, hash } = useLocation();
  const clean = withoutSecret(search);
  if (!clean) return children;

  const params = new URLSearchParams(search);
  const secret = SECRETS.map((name) => params.get(name)).find(Boolean);
  const to = { pathname, search: clean.toString(), hash };
  return <Navigate to={to} state={secret && withSecret(secret)} replace />;
}
