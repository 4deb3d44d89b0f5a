import { Controller, Get, Injectable, type INestApplication } from '@nestjs/common';
import { Public } from '../sign-in/decorators';

/** Lists the routes. Swagger is slow to load, so that waits until someone asks. */
@Injectable()
export class OpenApi {
  private app?: INestApplication;
  private made?: object;

  describe(app: INestApplication): void {
    this.app = app;
  }

  async document(): Promise<object> {
    const { DocumentBuilder, SwaggerModule } = await import('@nestjs/swagger');
    if (!this.app) throw new Error('The gateway has not started');

    const about = new DocumentBuilder().setTitle('AI Business Academy').setVersion('1').build();
    return (this.made ??= SwaggerModule.createDocument(this.app, about));
  }
}

@Controller('api/openapi.json')
export class OpenApiController {
  constructor(private readonly openApi: OpenApi) {}

  @Public()
  @Get()
  read() {
    return this.openApi.document();
  }
}
