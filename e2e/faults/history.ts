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

  /** `what` describes the call for the checker. */
  async call(user, what, method, path, body) {
    const fault = this.fault;
    const url = this.urls[this.#turn++ % this.urls.length] + path;
    const result = await send(url, method, user.cookie, body);
    const call = { user, ...what, ...result, fault: fault === this.fault ? fault : 'changing' };
    this.calls.push(call);
    return call;
  }

  count(test) {
    return this.calls.filter(test).length;
  }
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
    const outcome = response.ok ? 'done' : status < 500 ? 'failed' : 'unknown';
    return {
      outcome,
      status,
      requestId: headers.get('x-request-id'),
      answer: await response.json(),
      cookie: headers.getSetCookie()[0]?.split(';')[0],
    };
  } catch (error) {
    return { outcome: error.cause?.code === 'ECONNREFUSED' ? 'failed' : 'unknown' };
  }
}
