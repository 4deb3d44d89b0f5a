import type { FieldErrors } from '@academy/api-types';

/** A JSON value, a `Response`, or a function from the request to either. */
type Answer = object | null | ((body: never, init: RequestInit) => unknown);

/** Answers by method and path, as in `GET /api/stats`. */
export type Answers = Record<string, Answer>;

export const refusal = (statusCode: number, code: string, message = code, fields?: FieldErrors) =>
  Response.json({ statusCode, code, message, fields }, { status: statusCode });

export const unauthorized = () => refusal(401, 'unauthorized', 'Unauthorized');

/** One page of a longer list. */
export const aPage = (items: object[], total = items.length) =>
  Response.json(items, { headers: { 'x-total-count': String(total) } });

export const noContent = () => new Response(null, { status: 204 });

export function noConnection(): never {
  throw new TypeError('Failed to fetch');
}

/** Stands in for the server at `fetch`. A test changes `answers` as its story goes on. */
export class FakeApi {
  online = true;
  /** The requests that reached the server, in order. */
  readonly requests: { route: string; body: unknown }[] = [];

  constructor(readonly answers: Answers) {
    globalThis.fetch = (path, init) => this.answer(`${init?.method} ${path as string}`, init ?? {});
  }

  listBodies(route: string) {
    return this.requests.filter((request) => request.route === route).map(({ body }) => body);
  }

  get writes() {
    return this.requests.map(({ route }) => route).filter((route) => !route.startsWith('GET'));
  }

  private async answer(route: string, init: RequestInit): Promise<Response> {
    if (!this.online) noConnection();
    const body: unknown = typeof init.body === 'string' ? JSON.parse(init.body) : undefined;
    this.requests.push({ route, body });

    const answer = this.answers[route];
    if (answer === undefined) return refusal(404, 'not_found', `No answer for ${route}`);
    const result: unknown =
      typeof answer === 'function' ? await answer(body as never, init) : answer;
    return result instanceof Response ? result.clone() : Response.json(result);
  }
}
