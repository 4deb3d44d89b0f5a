import { newEmail, openLiveStream, PASSWORD } from '@academy/testing';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { listOperations } from './conformance';
import * as sample from './sample-bodies';
import { createSample, document } from './schema-samples';

/** The only routes that a visitor may call. */
export const PUBLIC_ROUTES = [
  'GET /health/live',
  'GET /health/ready',
  'GET /api/openapi.json',
  'GET /api/site',
  'GET /api/courses',
  'GET /api/courses/by-slug/{slug}',
  'GET /api/courses/by-module/{id}',
  'GET /api/login',
  'GET /api/logout',
  'GET /api/auth/sso',
  'GET /api/auth/sso/callback',
  'POST /api/auth/register',
  'POST /api/auth/login',
  'GET /api/auth/second-step',
  'POST /api/auth/second-step',
  'POST /api/auth/passkey-options',
  'POST /api/auth/passkey',
  'POST /api/auth/setup',
  'POST /api/auth/forgot-password',
  'POST /api/auth/reset-password',
  'GET /api/site/texts',
  'GET /api/products',
  'GET /api/products/{id}',
  'GET /api/subscription-plans',
  'POST /api/quote',
  'POST /api/create-payment-intent',
  'POST /api/create-subscription',
  'GET /api/checkout/{id}',
  'POST /api/sandbox/payments/{id}',
  'POST /api/stripe/webhook',
  'GET /api/reminders/unsubscribe/{token}',
  'POST /api/reminders/unsubscribe/{token}',
  'GET /api/certificates/{id}',
  'GET /api/certificates/{id}/status',
  'GET /api/signing-keys/{id}',
  'GET /api/files/{id}',
  'GET /api/asyncapi.json',
  'GET /api/event-schemas/{type}',
];

/**
 * Who should be let in, judged by the address alone. It must not read the permission that the
 * route declares, since that is what the tests check.
 */
function expectedCaller({ name, method, path }) {
  if (path.startsWith('/api/admin')) return 'admin';
  if (path.startsWith('/api/v1/events')) return 'events:read';
  if (path.startsWith('/api/v1/')) return method === 'get' ? 'learners:read' : 'access:write';
  return PUBLIC_ROUTES.includes(name) ? 'anyone' : 'signed in';
}

const shippedText = (name) => () =>
  parse(readFileSync(`services/catalogue/content/site/${name}.yaml`, 'utf8'));

/**
 * A route's body is made from its schema. These are written out instead, where that body would
 * break a rule that the schema cannot show, or change what the suite's other files read.
 */
export const WRITTEN_BODIES = {
  'POST /api/auth/login': () => ({ email: 'admin@example.com', password: 'admin-password' }),
  'POST /api/quote': sample.basket,
  'POST /api/create-payment-intent': sample.purchase,
  'POST /api/create-subscription': () => ({ ...sample.purchase(), planId: 'lifetime' }),
  'PATCH /api/profile': () => ({ firstName: 'Admin', lastName: 'Lee', timeZone: 'UTC' }),
  'PUT /api/profile/password': () => ({ currentPassword: 'wrong', newPassword: PASSWORD }),
  'PUT /api/admin/two-step-policy': () => ({ requiredOfStaff: false }),
  'POST /api/progress': () => ({
    moduleId: 'how-ai-works',
    sectionIds: ['fluent-and-wrong'],
    sectionsCompleted: [0],
    videoWatched: true,
    timeSpent: 1,
  }),
  'POST /api/onboarding': sample.onboardingAnswers,
  'PUT /api/leaderboard/visibility': () => ({ visible: true }),
  'POST /api/ai-mentor/chat': sample.question,
  'POST /api/admin/modules': sample.fullModule,
  'PUT /api/admin/modules/{id}': sample.fullModule,
  'PUT /api/admin/module-order': () => ({ moduleIds: [randomUUID(), randomUUID()] }),
  'POST /api/admin/categories': () => ({ name: 'AI Implementation' }),
  'POST /api/admin/tools': sample.tool,
  'PUT /api/admin/tools/{id}': sample.tool,
  'POST /api/admin/case-studies': sample.caseStudy,
  'PUT /api/admin/case-studies/{id}': sample.caseStudy,
  'POST /api/admin/templates': () => ({ ...sample.template(), fileUrl: '/a.pdf' }),
  'PUT /api/admin/templates/{id}': sample.template,
  'PUT /api/admin/site/brand': shippedText('brand'),
  'PUT /api/admin/site/landing': shippedText('landing'),
  'PUT /api/admin/site/pricing': shippedText('pricing'),
  'PUT /api/admin/site/faq': shippedText('faq'),
  'PUT /api/admin/site/contact': sample.contact,
  'PUT /api/admin/site/services': sample.servicesText,
  'PUT /api/admin/site/terms': sample.legalText,
  'PUT /api/admin/site/privacy': sample.legalText,
  'PUT /api/admin/offer': sample.offer,
  'POST /api/admin/products': () => ({
    name: 'A bundle',
    price: 149,
    courseIds: ['main'],
    onSale: false,
  }),
  'PUT /api/admin/products/{id}': () => ({ name: 'A bundle', price: 149, courseIds: ['main'] }),
  'POST /api/admin/coupons': sample.coupon,
  'POST /api/admin/orders/{id}/reassign': () => ({ email: newEmail() }),
  'POST /api/admin/quests': sample.sampleQuest,
  'POST /api/admin/challenges': sample.sampleChallenge,
  'POST /api/admin/webhooks': sample.webhook,
  'PATCH /api/admin/webhooks/{id}': sample.webhook,
};

/** Well-formed, and naming nothing wherever the schema allows a random id. */
function createParameter({ schema }) {
  const id = randomUUID();
  return schema.pattern && new RegExp(schema.pattern).test(id) ? id : createSample(schema);
}

function toRoute(operation) {
  const { name, method, path: pattern, parameters = [], requestBody } = operation;
  // Stripe's event is described, but has no input class to refer to.
  const content = requestBody?.content['application/json'];
  const schema = content?.schema.$ref ? content.schema : undefined;

  /** With `id`, that stands for every value in the path. */
  function path(id) {
    let address = pattern;
    const query = new URLSearchParams();
    for (const parameter of parameters.filter(({ required }) => required)) {
      const value = createParameter(parameter);
      if (parameter.in === 'path') address = address.replace(`{${parameter.name}}`, id ?? value);
      else query.set(parameter.name, value);
    }
    return query.size > 0 ? `${address}?${query}` : address;
  }

  const body = WRITTEN_BODIES[name] ?? (schema && (() => createSample(schema)));
  return { name, who: expectedCaller(operation), method, pattern, parameters, path, schema, body };
}

/** Every route of the OpenAPI document, so a new one is tested without being listed here. */
export const routes = listOperations(document).map(toRoute);

/** Whether this client gets past the route's guard, with input that names nothing. */
export async function outcome(client, { name, method, path, body }) {
  let status;
  if (name === 'GET /api/live') {
    const stream = await openLiveStream(client);
    status = stream.response.statusCode;
    stream.close();
  } else {
    ({ status } = await client.send(method, path(), body?.()));
  }
  return status === 401 || status === 403 || status >= 500 ? status : 'let in';
}
