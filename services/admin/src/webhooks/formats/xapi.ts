import type { OutgoingRequest } from '../webhook.client';
import { isSuccess, type DeliveryFormat, type SendContext } from './delivery-format';
import { STATEMENT_TYPES, toStatement, type StatementEvent } from './xapi-statements';

function toStatements(
  { webhook }: SendContext,
  query: Record<string, string>,
): Omit<OutgoingRequest, 'method'> {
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

export const xapiFormat: DeliveryFormat = {
  types: STATEMENT_TYPES,

  request: (event, context) => ({
    method: 'PUT',
    ...toStatements(context, { statementId: event.id }),
    body: JSON.stringify(toStatement(event as StatementEvent, context.address)),
  }),

  /** It only reads, as a statement can never be taken out of a store. */
  test: (context) => ({ method: 'GET', ...toStatements(context, { limit: '1' }) }),

  /** A 409 says that it has the statement already. */
  accepts: (status) => isSuccess(status) || status === 409,
};
