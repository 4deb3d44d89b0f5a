import type { JsonSchema } from '@academy/contracts';
import { Settings } from '@academy/platform';
import { Controller, Get } from '@nestjs/common';
import { AnySiteMayRead } from '../routing/allow-any-origin.decorator';
import { EventTypeParam } from '../http/input';
import { Public } from '../routing/context.decorator';
import { asyncApi } from './asyncapi';
import published from './event-schemas.json' with { type: 'json' };

/** `npm run schemas` writes them. */
const schemas: Record<string, JsonSchema> = published;

/** @tag integrations */
@Controller('api')
export class EventSchemasController {
  constructor(private readonly settings: Settings) {}

  /** @summary Read the AsyncAPI document of the public events */
  @Public()
  @Get('asyncapi.json')
  @AnySiteMayRead()
  document() {
    return asyncApi(schemas, this.settings);
  }

  /** @summary Read the JSON Schema of a public event */
  @Public()
  @Get('event-schemas/:type')
  @AnySiteMayRead()
  schema(@EventTypeParam('type') type: string): JsonSchema {
    return {
      $schema: 'http://json-schema.org/draft-07/schema#',
      $id: `${this.settings.address}/api/event-schemas/${type}`,
      ...schemas[type],
    };
  }
}
