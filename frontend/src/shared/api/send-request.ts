import { ApiError, ConnectionError, isSignedOut } from './errors';
import { signInAgain } from './logged-out';

/** A connection that drops without a word would otherwise leave a request waiting for minutes. */
const TIMEOUT_MS = 20_000;
const LARGE_BODY_TIMEOUT_MS = 15 * 60_000;
const LONG_WORK_TIMEOUT_MS = 120 * 60_000;

/** As much text as a long module has. */
const LARGE_BODY_LENGTH = 500_000;

export interface ApiRequest {
  method: string;
  path: string;
  /** JSON, or a file. */
  body?: string | Blob;
}

export interface RequestOptions {
  /** Lets the request outlive the page. */
  keepalive?: boolean;
  /** A 401 is an ordinary answer here, and not the end of a sign-in. */
  mayBeSignedOut?: boolean;
  /** For a write that stores its own key, so that the key outlasts the page. */
  idempotencyKey?: string;
  /** The server may work for many minutes before it answers. */
  isLongWork?: boolean;
}

export async function sendRequest(request: ApiRequest, options: RequestOptions) {
  const { response, text } = await fetchText(request, options);
  if (response.ok) {
    const json: unknown = text === '' ? null : JSON.parse(text);
    return { json, headers: response.headers };
  }

  const error = new ApiError(response.status, text || response.statusText);
  if (isSignedOut(error) && !options.mayBeSignedOut) signInAgain();
  throw error;
}

async function fetchText(request: ApiRequest, options: RequestOptions) {
  try {
    const response = await fetch(request.path, {
      method: request.method,
      body: request.body,
      headers: buildHeaders(request, options),
      credentials: 'include',
      keepalive: options.keepalive,
      signal: AbortSignal.timeout(chooseTimeout(request, options)),
    });
    return { response, text: await response.text() };
  } catch (cause) {
    throw new ConnectionError(`No answer from ${request.path}`, { cause });
  }
}

function buildHeaders({ body }: ApiRequest, { idempotencyKey }: RequestOptions) {
  const headers: Record<string, string> = {};
  if (body instanceof Blob) headers['Content-Type'] = 'application/octet-stream';
  else if (body) headers['Content-Type'] = 'application/json';
  if (idempotencyKey) headers['Idempotency-Key'] = idempotencyKey;
  return headers;
}

function chooseTimeout({ body = '' }: ApiRequest, { isLongWork }: RequestOptions) {
  if (isLongWork) return LONG_WORK_TIMEOUT_MS;
  const isLarge = body instanceof Blob || body.length > LARGE_BODY_LENGTH;
  return isLarge ? LARGE_BODY_TIMEOUT_MS : TIMEOUT_MS;
}
