import type { FastifyInstance } from 'fastify';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

const POLICY =
  "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const PAGE = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>API reference</title>
    <link rel="icon" href="data:," />
    <link rel="stylesheet" href="/api/docs/swagger-ui.css" />
    <link rel="stylesheet" href="/api/docs/page.css" />
  </head>
  <body>
    <main id="viewer"></main>
    <script src="/api/docs/swagger-ui-bundle.js"></script>
    <script src="/api/docs/start.js"></script>
  </body>
</html>`;

const START = `SwaggerUIBundle({
  dom_id: '#viewer',
  url: '/api/openapi.json',
  validatorUrl: null,
  deepLinking: true,
  docExpansion: 'none',
  defaultModelsExpandDepth: 0,
});`;

/** The column of links is always empty, and would not fit on a phone. */
const STYLES = `body { margin: 0 }
.swagger-ui .response-col_links { display: none }
.swagger-ui .headers td, .swagger-ui .headers th { padding-right: 8px }`;

const CSS = 'text/css; charset=utf-8';
const SCRIPT = 'text/javascript; charset=utf-8';
const PACKAGED = { 'swagger-ui.css': CSS, 'swagger-ui-bundle.js': SCRIPT };

/** Swagger UI at `/api/docs`. It loads nothing from anywhere else. */
export function serveViewer(server: FastifyInstance): void {
  server.get('/api/docs', (_, reply) =>
    reply.header('content-security-policy', POLICY).type('text/html; charset=utf-8').send(PAGE),
  );
  server.get('/api/docs/start.js', (_, reply) => reply.type(SCRIPT).send(START));
  server.get('/api/docs/page.css', (_, reply) => reply.type(CSS).send(STYLES));

  for (const [name, type] of Object.entries(PACKAGED)) {
    let bytes: Buffer | undefined;
    server.get(`/api/docs/${name}`, async (_, reply) => {
      bytes ??= await readFile(createRequire(import.meta.url).resolve(`swagger-ui-dist/${name}`));
      return reply.header('cache-control', 'public, max-age=86400').type(type).send(bytes);
    });
  }
}
