import { setTimeout as sleep } from 'node:timers/promises';

/** How often a call may have had its effect. */
export const ALLOWED = { done: [1], failed: [0], unknown: [0, 1] };

/**
 * Makes calls, and records how each ended:
 * `done` was acknowledged, `failed` certainly had no effect, and `unknown` may or may not have.
 */
export class History {
  calls = [];
  /** What is broken now, which is noted on each call that runs wholly within it. */
  fault = 'none';
  #turn = 0;

  constructor(private readonly urls) {}

  nextUrl() {
    return this.urls[this.#turn++ % this.urls.length];
  }

  /** `what` describes the call for the checker, with the `refusals` that would be no fault. */
  async call(user, what, method, path, body) {
    const fault = this.fault;
    const result = await send(this.nextUrl() + path, method, user.cookie, body);
    const call = { user, ...what, ...result, fault: fault === this.fault ? fault : 'changing' };
    this.calls.push(call);
    return call;
  }

  /** Repeats a call until it is answered, as the app does with unsaved work. */
  async callUntilAnswered(...request) {
    for (let tries = 0; tries < 120; tries++) {
      const call = await this.call(...request);
      if (call.status < 500) return call;
      await sleep(1000);
    }
    throw new Error(`${request[2]} ${request[3]} was never answered`);
  }

  /** Registers, and gives the account's id and cookie. */
  async register(user, kind, details) {
    const post = (what, path) => this.callUntilAnswered(user, what, 'POST', path, details);
    let call = await post({ kind, refusals: [409] }, '/api/auth/register');
    // An earlier try, whose answer never came, had worked.
    if (call.status === 409) call = await post({ kind: 'sign-in' }, '/api/auth/login');
    return { id: call.answer.id, cookie: call.cookie };
  }

  count(test) {
    return this.calls.filter(test).length;
  }
}

function toOutcome({ ok, status }) {
  if (ok) return 'done';
  return status < 500 ? 'failed' : 'unknown';
}

async function send(url, method, cookie = '', body) {
  try {
    const response = await fetch(url, {
      method,
      headers: { cookie, 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(30_000),
    });
    const { status, headers } = response;
    return {
      outcome: toOutcome(response),
      status,
      requestId: headers.get('x-request-id'),
      answer: await response.json(),
      cookie: headers.getSetCookie()[0]?.split(';')[0],
    };
  } catch (error) {
    return { outcome: error.cause?.code === 'ECONNREFUSED' ? 'failed' : 'unknown' };
  }
}
