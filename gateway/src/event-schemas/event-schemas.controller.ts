import type { JsonSchema } from '@academy/contracts';
import { Settings } from '@academy/platform';
import { Controller, Get, Param } from '@nestjs/common';
import { ParseEventTypePipe } from '../http/param.pipe';
import { AllowAnyOrigin, Authorize } from '../routing';
import { asyncApi } from './asyncapi';
import published from './event-schemas.json' with { type: 'json' };

/** `npm run schemas` writes them. */
const schemas: Record<string, JsonSchema> = published;

/** @tag Integrations */
@Controller('api')
export class EventSchemasController {
  constructor(private readonly settings: Settings) {}

  /**
   * @summary Read the AsyncAPI document of the public events
   * @operationId eventSchemasDocument
   */
  @Get('asyncapi.json')
  @Authorize('public')
  @AllowAnyOrigin()
  getAsyncApi() {
    return asyncApi(schemas, this.settings);
  }

  /**
   * @summary Read the JSON Schema of a public event
   * @operationId eventSchemasSchema
   */
  @Get('event-schemas/:type')
  @Authorize('public')
  @AllowAnyOrigin()
  getSchema(@Param('type', ParseEventTypePipe) type: string): JsonSchema {
    return {
      $schema: 'http://json-schema.org/draft-07/schema#',
      $id: `${this.settings.address}/api/event-schemas/${type}`,
      ...schemas[type],
    };
  }
}
