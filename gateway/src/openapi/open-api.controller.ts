import { Controller, Get } from '@nestjs/common';
import { Public } from '../routing/context.decorator';
import { SignInCookie } from '../sign-in/sign-in-cookie.service';

interface OpenApiDocument {
  openapi: string;
  info: object;
  paths: object;
  components: object;
}

@Controller('api/openapi.json')
export class OpenApiController {
  constructor(private readonly cookie: SignInCookie) {}

  /** @summary Read this document */
  @Public()
  @Get()
  async read(): Promise<OpenApiDocument> {
    // `npm run schemas` writes it. It is loaded only when someone asks.
    const { default: document } = await import('./openapi.json');
    document.components.securitySchemes.signIn.name = this.cookie.name;
    return document;
  }
}
