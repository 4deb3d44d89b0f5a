import type { StripeAccount } from './account';
import { newDomain } from './objects';
import { Rejection } from './rejection';

const PAGING = 'limit|starting_after';

/** The parameters that each route takes here. Stripe takes more, and refuses any that it does not know. */
const ROUTES: Record<string, string | undefined> = {
  'POST /v1/payment_intents': String.raw`amount|currency|description|metadata\[\w+\]|automatic_payment_methods\[enabled\]|excluded_payment_method_types\[\d+\]`,
  'GET /v1/payment_intents': String.raw`${PAGING}|created\[gte\]`,
  'GET /v1/payment_intents/:id': '',
  'POST /v1/payment_intents/:id/cancel': '',
  'POST /v1/refunds': String.raw`amount|payment_intent|metadata\[\w+\]`,
  'GET /v1/refunds': `${PAGING}|payment_intent`,
  'GET /v1/disputes': `${PAGING}|payment_intent`,
  'GET /v1/payment_method_domains': `${PAGING}|domain_name`,
};

/** Small, so that a client which reads only the first page is found out. */
const PAGE = 2;

const countCharacters = (text: string) => Array.from(text).length;

/** Stripe takes 50 keys of 40 characters, with values of 500. An empty value sets nothing. */
function parseMetadata(form: URLSearchParams): Record<string, string> {
  const entries = [...form]
    .filter(([name, value]) => name.startsWith('metadata[') && value)
    .map(([name, value]) => [name.slice('metadata['.length, -']'.length), value] as const);
  const isTooLong = entries.some(([key, value]) => key.length > 40 || countCharacters(value) > 500);
  if (isTooLong || entries.length > 50) throw new Rejection(undefined, 'The metadata is too long.');
  return Object.fromEntries(entries);
}

function requireKnown(route: string, form: URLSearchParams): void {
  const parameters = ROUTES[route];
  if (parameters === undefined)
    throw new Rejection(undefined, `Unrecognized request URL (${route}).`, 404);

  const unknown = [...form.keys()].find((name) => !new RegExp(`^(${parameters})$`).test(name));
  if (unknown) throw new Rejection('parameter_unknown', `Received unknown parameter: ${unknown}`);
}

function page(url: string, oldestFirst: { id: string }[], form: URLSearchParams) {
  const limit = Number(form.get('limit') ?? 10);
  if (!(limit >= 1 && limit <= 100)) {
    throw new Rejection('parameter_invalid_integer', 'The limit must be from 1 to 100.');
  }
  const all = oldestFirst.toReversed();
  const rest = all.slice(all.findIndex(({ id }) => id === form.get('starting_after')) + 1);
  const data = rest.slice(0, Math.min(limit, PAGE));
  return { object: 'list', url, data, has_more: rest.length > data.length };
}

/** The part of Stripe's API that the academy uses. `request` is as in `POST /v1/refunds`. */
export function answer(account: StripeAccount, request: string, form: URLSearchParams): object {
  const id = /pi_\w+/.exec(request)?.[0] ?? '';
  const route = request.replace(/pi_\w+/, ':id');
  requireKnown(route, form);

  const field = (name: string) => form.get(name) ?? '';
  const list = (all: { id: string }[]) => page(request.replace('GET ', ''), all, form);
  const ofIntent = (each: { payment_intent: string }) =>
    !form.has('payment_intent') || each.payment_intent === field('payment_intent');

  switch (route) {
    case 'POST /v1/payment_intents':
      if (countCharacters(field('description')) > 1000)
        throw new Rejection(undefined, 'The description is too long.');
      return account.create(Number(field('amount')), field('currency'), parseMetadata(form));
    case 'GET /v1/payment_intents': {
      const since = Number(field('created[gte]'));
      if (!Number.isInteger(since))
        throw new Rejection('parameter_invalid_integer', 'Invalid timestamp.');
      return list([...account.intents.values()].filter(({ created }) => created >= since));
    }
    case 'GET /v1/payment_intents/:id':
      return account.intent(id);
    case 'POST /v1/payment_intents/:id/cancel':
      return account.cancel(id);
    case 'POST /v1/refunds':
      return account.refund(field('payment_intent'), Number(field('amount')), parseMetadata(form));
    case 'GET /v1/refunds':
      return list(account.refunds.filter(ofIntent));
    case 'GET /v1/disputes':
      return list(account.disputes.filter(ofIntent));
    default:
      return list(account.domains.filter((name) => name === field('domain_name')).map(newDomain));
  }
}
