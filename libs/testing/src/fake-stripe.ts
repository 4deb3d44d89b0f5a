import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import Stripe from 'stripe';
import { requireAddress } from './require-address';
import { StripeAccount } from './stripe/account';
import { answer } from './stripe/api';
import type { StripeEvent } from './stripe/objects';
import { Rejection } from './stripe/rejection';

const WEBHOOK_SECRET = 'whsec_fake';

interface Reply {
  status: number;
  body: string;
}

/** `route` is as in `POST /v1/refunds`, and `form` is the request's body or query. */
interface Exchange extends Reply {
  route: string;
  form: string;
}

/** A status does nothing. The others carry the request out, and then lose or delay the answer. */
type Fault = 400 | 403 | 429 | 500 | 'no answer' | 'cut off' | Promise<unknown>;

/** A stateful stand-in for Stripe, on loopback, for the real SDK to talk to. */
export class FakeStripe extends StripeAccount {
  /** Each as in `POST /v1/refunds`. */
  readonly requests: string[] = [];
  readonly exchanges: Exchange[] = [];
  private faults: { route: RegExp; fault: Fault; times: number }[] = [];
  private readonly byKey = new Map<string, Reply & { request: string }>();
  private readonly server = createServer((...exchange) => void this.serve(...exchange));

  async start(): Promise<this> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return this;
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  settings(mode: 'test' | 'live' = 'test') {
    return {
      STRIPE_API_URL: `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`,
      STRIPE_SECRET_KEY: `sk_${mode}_fake`,
      STRIPE_PUBLISHABLE_KEY: `pk_${mode}_fake`,
      STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
    };
  }

  injectFault(route: RegExp, fault: Fault, times = Infinity): void {
    this.faults.push({ route, fault, times });
  }

  recover(): void {
    this.faults = [];
    this.refundStatus = 'succeeded';
    this.isBalanceEmpty = false;
    this.settlementCurrency = 'usd';
  }

  /** Stripe does after a day. */
  forgetKeys(): void {
    this.byKey.clear();
  }

  /** Sends a webhook, and gives the status of the answer. */
  async deliver(
    academyUrl: string,
    event: StripeEvent,
    { secret = WEBHOOK_SECRET, secondsAgo = 0 } = {},
  ): Promise<number> {
    // Indented, as Stripe sends it, so that it verifies only if the very bytes are kept.
    const payload = JSON.stringify(event, null, 2);
    const timestamp = Math.floor(Date.now() / 1000) - secondsAgo;
    const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp });

    const path = '/api/stripe/webhook';
    const response = await fetch(requireAddress(academyUrl, path) + path, {
      method: 'POST',
      headers: { 'content-type': 'application/json; charset=utf-8', 'stripe-signature': signature },
      body: payload,
    });
    await response.text();
    return response.status;
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path, query = ''] = (request.url ?? '').split('?');
    const route = `${request.method} ${path}`;
    const form = await text(request).catch(() => undefined);
    if (form === undefined) return;
    this.requests.push(route);

    const due = this.faults.find((each) => each.route.test(route) && each.times-- > 0);
    const { status, body } = this.reply(request, route, form || query, due?.fault);
    this.exchanges.push({ route, form: form || query, status, body });
    const fault = await due?.fault;

    if (fault === 'cut off') response.destroy();
    else if (fault !== 'no answer') response.writeHead(status).end(body);
  }

  private reply({ headers }: IncomingMessage, route: string, form: string, fault?: Fault) {
    const apiKey = headers.authorization?.replace('Bearer ', '') ?? '';
    // Stripe's messages quote the ends of the key. These quote all of it, so that a leak is found.
    if (!/^sk_(test|live)_fake$/.test(apiKey)) {
      return failure(new Rejection(undefined, `Invalid API Key provided: ${apiKey}`, 401));
    }
    if (fault === 400) return failure(new Rejection(undefined, 'Your account cannot do this now.'));
    if (fault === 403) {
      return failure(
        new Rejection(undefined, `The key '${apiKey}' has no permission for ${route}.`, 403),
      );
    }
    if (fault === 429) return failure(new Rejection('rate_limit', 'Too many requests.', 429));

    const key = headers['idempotency-key'];
    if (String(key).length > 255) return failure(new Rejection(undefined, 'The key is too long.'));
    const request = `${route} ${form}`;
    const before = this.byKey.get(String(key));
    if (before?.request === request) return before;
    if (before)
      return failure(
        new Rejection(
          undefined,
          'This key was used for another request.',
          400,
          'idempotency_error',
        ),
      );

    const reply = attempt(() => {
      if (fault === 500) throw new Rejection(undefined, 'Something went wrong.', 500, 'api_error');
      return answer(this, route, new URLSearchParams(form));
    });
    // Even a 500 is given again to whoever repeats the key.
    if (key) this.byKey.set(String(key), { ...reply, request });
    return reply;
  }
}

const failure = ({ status, type, code, message }: Rejection): Reply => ({
  status,
  body: JSON.stringify({ error: { type, code, message } }),
});

function attempt(work: () => object): Reply {
  try {
    return { status: 200, body: JSON.stringify(work()) };
  } catch (error) {
    if (error instanceof Rejection) return failure(error);
    throw error;
  }
}
