import files from '@fastify/static';
import { NotFoundException } from '@nestjs/common';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MANIFEST_PATH, manifestOf } from './manifest';
import { fillPage } from './fill-page';
import type { Known } from './page-head';
import { policyWith } from '../http/security-headers';

/** The API, and files that are not there, such as /robots.txt. */
const NOT_A_SCREEN = /^\/(api|health|assets|artwork|[^/?]+\.\w+)(\/|\?|$)/;

/** Serves the SPA's files, and its page at any other address. In development Vite does that. */
export async function serveWebApp(
  server: FastifyInstance,
  root: string,
  headOf: (request: FastifyRequest) => Promise<Known>,
): Promise<void> {
  if (!existsSync(join(root, 'index.html'))) return;
  const assets = join(root, 'assets');
  const page = readFileSync(join(root, 'index.html'), 'utf8');

  await server.register(files, {
    root,
    // A route for each file, so that no address is ever turned into a path.
    wildcard: false,
    globIgnore: ['**/*.br', '**/*.gz', 'index.html'],
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply, path) {
      // An asset's name holds a hash of its content.
      const forGood = path.startsWith(assets);
      reply.header('cache-control', forGood ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });

  server.get(MANIFEST_PATH, async (request, reply) => {
    const { texts } = await headOf(request);
    reply.header('cache-control', 'no-cache');
    // Not the shipped name, which an installed app would then take.
    if (!texts) return reply.code(503).send();
    return reply.type('application/manifest+json').send(manifestOf(texts.brand));
  });

  server.get('/*', async (request, reply) => {
    if (NOT_A_SCREEN.test(request.url)) throw new NotFoundException();

    const known = await headOf(request);
    const nonce = randomUUID();
    reply.header('content-security-policy', policyWith(nonce));
    reply.header('cache-control', 'no-cache').type('text/html; charset=utf-8');
    return fillPage(page, request.url, nonce, known);
  });
}
