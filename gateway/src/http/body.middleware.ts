import { invalid, Refusal } from '@academy/contracts';
import { errorCodes, type FastifyInstance, type FastifyRequest } from 'fastify';
import { createHash } from 'node:crypto';
import { extendBodyDeadline } from './body-deadline';
import { hashBody } from './idempotency';

export const BODY_LIMIT = 64 * 1024;
const LARGE_BODY_LIMIT = 2 * 1024 * 1024;

/** Its signature covers the very bytes, so they are not parsed. */
const WEBHOOK = '/api/stripe/webhook';
const TAKE_LARGE_BODIES = [
  '/api/admin/module-order',
  '/api/admin/case-studies',
  '/api/admin/site',
  WEBHOOK,
];

/** Their body is a file. It is left unread until the route has checked who sends it. */
const TAKES_FILE = /^\/api\/admin\/(uploads$|imports\/)/;
const FILE_TYPE = 'application/octet-stream';

/** Mail programs post a form to it, whose content says nothing. */
const UNSUBSCRIBE = '/api/reminders/unsubscribe/:token';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Bodies are JSON, or a bare file, which also keeps other sites' forms out. */
export function acceptJson(server: FastifyInstance): void {
  server.removeAllContentTypeParsers();
  server.addContentTypeParser<Buffer>(
    'application/json',
    { parseAs: 'buffer' },
    (request, bytes, done) => {
      hashBody(request, bytes);
      if (request.routeOptions.url === WEBHOOK) {
        done(null, bytes);
        return;
      }
      let body: unknown;
      try {
        body = bytes.length > 0 ? JSON.parse(utf8.decode(bytes)) : undefined;
      } catch {
        done(invalid({ body: 'Must be valid JSON, in UTF-8' }));
        return;
      }
      done(null, body);
    },
  );

  server.addContentTypeParser(
    ['application/x-www-form-urlencoded', 'multipart/form-data'],
    { parseAs: 'buffer' },
    ({ routeOptions: { url } }, _, done) => {
      done(url === UNSUBSCRIBE ? null : new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE());
    },
  );

  server.addContentTypeParser(FILE_TYPE, ({ routeOptions: { url = '' } }, _, done) => {
    done(TAKES_FILE.test(url) ? null : new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE());
  });

  server.addHook('onRoute', (route) => {
    if (TAKES_FILE.test(route.url)) {
      route.onRequest = ({ headers: { 'content-type': type = FILE_TYPE } }, _, done) => {
        const problem = `Must be sent as ${FILE_TYPE}`;
        done(type === FILE_TYPE ? undefined : refusedBody(415, 'unsupported_type', problem));
      };
    }
    if (TAKE_LARGE_BODIES.some((path) => route.url.startsWith(path))) {
      route.bodyLimit = LARGE_BODY_LIMIT;
    }
  });
}

/** The body of a route that matches `TAKES_FILE`, as it arrives. */
export async function* streamFileBody(request: FastifyRequest, megabytes: number) {
  const { raw, headers } = request;
  const limit = megabytes * 1024 * 1024;
  const tooLarge = () => refusedBody(413, 'too_large', `Must be at most ${megabytes} MB`);
  if (Number(headers['content-length']) > limit) throw tooLarge();

  const hash = request.idempotencyKey ? createHash('sha256') : undefined;
  let size = 0;
  try {
    // Destroying the request would close the connection before the refusal is sent.
    for await (const chunk of raw.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > limit) break;
      hash?.update(chunk);
      extendBodyDeadline(raw);
      yield chunk;
    }
  } catch {
    throw invalid({ body: 'Did not arrive whole' });
  } finally {
    raw.resume();
  }

  if (size > limit) throw tooLarge();
  if (size === 0) throw invalid({ body: 'Must not be empty' });
  request.bodyHash = hash?.digest('base64url');
}

export async function readFileBody(request: FastifyRequest, megabytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of streamFileBody(request, megabytes)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

const refusedBody = (statusCode: number, code: string, problem: string) =>
  new Refusal(statusCode, code, `body: ${problem}`, { body: problem });
