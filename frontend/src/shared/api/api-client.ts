import { buildUrl, type AnyParams } from './api-url';
import { withIdempotencyKey } from './idempotency';
import type { Answer, Input, Method, OptionalIfEmpty, PagedPath, Path } from './operations';
import { sendRequest, type RequestOptions } from './send-request';

export interface Page<Item> {
  items: Item[];
  /** How many there are on all pages together. */
  total: number;
}

type Options<M extends Method, P extends Path<M>> = OptionalIfEmpty<Input<M, P> & RequestOptions>;

type AnyOptions = AnyParams & RequestOptions & { body?: unknown };

function serialize(body: unknown) {
  return body === undefined || body instanceof Blob ? body : JSON.stringify(body);
}

function call(method: Method, template: string, options: AnyOptions = {}) {
  const request = {
    method: method.toUpperCase(),
    path: buildUrl(template, options),
    body: serialize(options.body),
  };
  if (method === 'get' || options.idempotencyKey) return sendRequest(request, options);
  return withIdempotencyKey(request, (idempotencyKey) =>
    sendRequest(request, { ...options, idempotencyKey }),
  );
}

function createMethod<M extends Method>(method: M) {
  function send<P extends Path<M>>(path: P, ...options: Options<M, P>): Promise<Answer<M, P>>;
  async function send(path: string, options?: AnyOptions): Promise<unknown> {
    const { json } = await call(method, path, options);
    return json;
  }
  return send;
}

function getPage<P extends PagedPath>(
  path: P,
  ...options: Options<'get', P>
): Promise<Page<Answer<'get', P> extends (infer Item)[] ? Item : never>>;
async function getPage(path: string, options?: AnyOptions): Promise<unknown> {
  const { json, headers } = await call('get', path, options);
  return { items: json, total: Number(headers.get('x-total-count')) };
}

/**
 * The academy's API. The compiler checks each call's path, parameters, body and answer against the
 * OpenAPI document. A call resolves with the answer, or throws `ApiError` or `ConnectionError`.
 *
 * @example api.put('/api/modules/{id}/bookmark', { path: { id }, body: { sectionId } })
 */
export const api = {
  get: createMethod('get'),
  getPage,
  post: createMethod('post'),
  put: createMethod('put'),
  patch: createMethod('patch'),
  delete: createMethod('delete'),
};
