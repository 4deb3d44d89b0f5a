import { declareRoute } from './route-declaration';

interface BodyLimit {
  megabytes: number;
}

/**
 * JSON that may be larger than the usual 64 KiB. Guards run after a body has been read, so for a
 * very large one `authorizeFirst` also checks the route's admin permission before that.
 */
export const JsonBody = (options: BodyLimit & { authorizeFirst?: boolean }) =>
  declareRoute({ body: { kind: 'json', ...options } });

/** JSON that is left as bytes in `request.body`, for a signature that covers them. */
export const RawBody = (limit: BodyLimit) => declareRoute({ body: { kind: 'raw', ...limit } });

/** A bare file. It stays unread until the handler calls `streamFileBody`, so after the guard. */
export const FileBody = (limit: BodyLimit) => declareRoute({ body: { kind: 'file', ...limit } });

/** No body, on a route that clients call with the same `Content-Type` as they sent the file with. */
export const EmptyFileBody = () => FileBody({ megabytes: 0 });

/** Also accepts a form, whose fields are dropped. Every other route refuses forms. */
export const FormBody = () => declareRoute({ body: { kind: 'form' } });
