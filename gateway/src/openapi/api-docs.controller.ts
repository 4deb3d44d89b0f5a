import { Controller, Get, Header } from '@nestjs/common';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { Authorize } from '../routing';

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
const ONE_DAY = 'public, max-age=86400';

/**
 * Swagger UI. It loads nothing from anywhere else.
 * @undocumented
 */
@Controller('api/docs')
export class ApiDocsController {
  private readonly packagedFiles = new Map<string, Buffer>();

  @Get()
  @Authorize('public')
  @Header('content-type', 'text/html; charset=utf-8')
  @Header('content-security-policy', POLICY)
  getPage() {
    return PAGE;
  }

  @Get('start.js')
  @Authorize('public')
  @Header('content-type', SCRIPT)
  getStartScript() {
    return START;
  }

  @Get('page.css')
  @Authorize('public')
  @Header('content-type', CSS)
  getPageStyles() {
    return STYLES;
  }

  @Get('swagger-ui.css')
  @Authorize('public')
  @Header('content-type', CSS)
  @Header('cache-control', ONE_DAY)
  getViewerStyles() {
    return this.readPackaged('swagger-ui.css');
  }

  @Get('swagger-ui-bundle.js')
  @Authorize('public')
  @Header('content-type', SCRIPT)
  @Header('cache-control', ONE_DAY)
  getViewerScript() {
    return this.readPackaged('swagger-ui-bundle.js');
  }

  private async readPackaged(name: string): Promise<Buffer> {
    const bytes =
      this.packagedFiles.get(name) ??
      (await readFile(createRequire(import.meta.url).resolve(`swagger-ui-dist/${name}`)));
    this.packagedFiles.set(name, bytes);
    return bytes;
  }
}
