import { Controller, Get } from '@nestjs/common';
import { Authorize } from '../routing';
import { SignInCookieService } from '../sign-in/sign-in-cookie.service';

interface OpenApiDocument {
  openapi: string;
  info: object;
  paths: object;
  components: object;
}

/** @tag OpenAPI */
@Controller('api/openapi.json')
export class OpenApiController {
  constructor(private readonly cookie: SignInCookieService) {}

  /** @summary Read this document */
  @Get()
  @Authorize('public')
  async read(): Promise<OpenApiDocument> {
    // `npm run schemas` writes it. It is loaded only when someone asks.
    const { default: document } = await import('./openapi.json');
    document.components.securitySchemes.signIn.name = this.cookie.name;
    return document;
  }
}
