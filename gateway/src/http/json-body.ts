import { invalid } from '@academy/contracts';
import type { FastifyInstance } from 'fastify';

export const BODY_LIMIT = 64 * 1024;
const MODULE_BODY_LIMIT = 2 * 1024 * 1024;

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Bodies are JSON and nothing else, which also keeps other sites' forms out. */
export function acceptJson(server: FastifyInstance): void {
  server.removeAllContentTypeParsers();
  server.addContentTypeParser<Buffer>(
    'application/json',
    { parseAs: 'buffer' },
    (_, bytes, done) => {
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

  server.addHook('onRoute', (route) => {
    if (route.url.startsWith('/api/admin/modules')) route.bodyLimit = MODULE_BODY_LIMIT;
  });
}
