import type { ErrorBody, FieldErrors } from '@academy/api-types';

/** The server, or a proxy in front of it, answered with an error. */
export class ApiError extends Error {
  readonly body: ErrorBody | null;

  constructor(
    readonly status: number,
    text: string,
  ) {
    super(`${status}: ${text}`);
    this.body = parseErrorBody(text);
  }
}

/** No whole answer arrived, so a write may or may not have happened. */
export class ConnectionError extends Error {}

/** A form's own refusal, which is shown beside the fields as the server's would be. */
export class FieldsError extends Error {
  constructor(readonly fields: FieldErrors) {
    super('Some fields are not right');
  }
}

function parseErrorBody(text: string): ErrorBody | null {
  try {
    const body = JSON.parse(text) as Partial<ErrorBody> | null;
    return typeof body?.message === 'string' ? (body as ErrorBody) : null;
  } catch {
    return null;
  }
}

export const hasStatus = (error: unknown, ...statuses: number[]) =>
  error instanceof ApiError && statuses.includes(error.status);

export const hasCode = (error: unknown, code: string) =>
  error instanceof ApiError && error.body?.code === code;

export const isSignedOut = (error: unknown) =>
  hasStatus(error, 401) && !hasCode(error, 'invalid_credentials');

/** For a `catch`. A malformed id is a 400, and what belongs to someone else is a 404 too. */
export function nullIfNotFound(error: unknown): null {
  if (hasStatus(error, 400, 404)) return null;
  throw error;
}

/** The same request may well succeed a little later. */
export const isTemporary = (error: unknown) =>
  error instanceof ConnectionError || hasStatus(error, 429, 502, 503, 504);

export function toFieldErrors(error: unknown): FieldErrors {
  if (error instanceof FieldsError) return error.fields;
  return (error instanceof ApiError ? error.body?.fields : undefined) ?? {};
}

/** A sentence for the learner. */
export function explain(error: unknown): string {
  if (hasCode(error, 'invalid_credentials')) return 'The e-mail address or password is not right.';
  if (error instanceof ApiError && error.body && error.status !== 500) return error.body.message;
  if (isTemporary(error))
    return 'We cannot reach the academy. Check your connection and try again.';
  return 'Something went wrong on our side. Please try again.';
}
