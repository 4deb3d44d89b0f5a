import type { Outgoing } from '../webhook.client';
import { isSuccess, type Format, type Occasion } from './delivery-format';
import { STATEMENT_TYPES, statementOf, type Stated } from './xapi-statements';

function toStatements(
  { webhook }: Occasion,
  query: Record<string, string>,
): Omit<Outgoing, 'method'> {
  const url = new URL(webhook.url);
  // Stores give out their address with and without this.
  url.pathname = url.pathname.replace(/(\/statements)?\/*$/, '/statements');
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);

  const headers = {
    authorization: `Basic ${Buffer.from(`${webhook.username}:${webhook.secret}`).toString('base64')}`,
    'content-type': 'application/json',
    'x-experience-api-version': '1.0.3',
  };
  return { url, headers };
}

export const recordStore: Format = {
  types: STATEMENT_TYPES,

  request: (event, occasion) => ({
    method: 'PUT',
    ...toStatements(occasion, { statementId: event.id }),
    body: JSON.stringify(statementOf(event as Stated, occasion.address)),
  }),

  /** It only reads, as a statement can never be taken out of a store. */
  test: (occasion) => ({ method: 'GET', ...toStatements(occasion, { limit: '1' }) }),

  /** A 409 says that it has the statement already. */
  accepts: (status) => isSuccess(status) || status === 409,
};
