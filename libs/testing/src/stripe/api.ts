import { Rejection, type StripeAccount } from './account';

const PARAMETERS = {
  intent: /^(amount|currency|description|metadata\[\w+\]|automatic_payment_methods\[enabled\])$/,
  intents: /^(created\[gte\]|limit|starting_after)$/,
  refund: /^(amount|payment_intent|metadata\[\w+\])$/,
};

/** Small, so that a client which reads only the first page is found out. */
const PAGE = 2;

/** Stripe takes 50 keys of 40 characters, with values of 500. An empty value sets nothing. */
function metadataIn(form: URLSearchParams): Record<string, string> {
  const entries = [...form].flatMap(([name, value]) =>
    name.startsWith('metadata[') && value ? [[name.slice(9, -1), value] as const] : [],
  );
  const isTooLong = entries.some(
    ([key, value]) => key.length > 40 || Array.from(value).length > 500,
  );
  if (isTooLong || entries.length > 50) throw new Rejection('parameter_invalid_string');
  return Object.fromEntries(entries);
}

/** The part of Stripe's API that the academy uses. `route` is as in `POST /v1/refunds`. */
export function answer(account: StripeAccount, route: string, form: URLSearchParams): object {
  const field = (name: string) => form.get(name) ?? '';
  const metadata = metadataIn(form);
  function takesOnly(known: RegExp) {
    if ([...form.keys()].some((name) => !known.test(name)))
      throw new Rejection('parameter_unknown');
  }
  const ofIntent = (each: { payment_intent: string }) =>
    each.payment_intent === field('payment_intent');
  function page(all: { id: string }[]) {
    if (Number(field('limit')) > 100) throw new Rejection('parameter_invalid_integer');
    const its = all.toReversed();
    const rest = its.slice(its.findIndex(({ id }) => id === field('starting_after')) + 1);
    return { object: 'list', data: rest.slice(0, PAGE), has_more: rest.length > PAGE };
  }

  const id = /pi_\w+/.exec(route)?.[0] ?? '';
  switch (route.replace(/pi_\w+/, ':id')) {
    case 'POST /v1/payment_intents':
      takesOnly(PARAMETERS.intent);
      return account.create(Number(field('amount')), field('currency'), metadata);
    case 'GET /v1/payment_intents': {
      takesOnly(PARAMETERS.intents);
      const since = Number(field('created[gte]'));
      if (!Number.isInteger(since)) throw new Rejection('parameter_invalid_integer');
      return page([...account.intents.values()].filter(({ created }) => created >= since));
    }
    case 'GET /v1/payment_intents/:id':
      return account.intent(id);
    case 'POST /v1/payment_intents/:id/cancel':
      return account.cancel(id);
    case 'POST /v1/refunds':
      takesOnly(PARAMETERS.refund);
      return account.refund(field('payment_intent'), Number(field('amount')), metadata);
    case 'GET /v1/refunds':
      return page(account.refunds.filter(ofIntent));
    case 'GET /v1/disputes':
      return page(account.disputes.filter(ofIntent));
    default:
      throw new Rejection('url_invalid', 404);
  }
}
