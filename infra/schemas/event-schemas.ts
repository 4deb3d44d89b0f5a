import type { JsonSchema } from '@academy/contracts';
import { readDescription } from './doc-comments';
import { findExportedType, createProgram } from './program';
import { TypeSchemas } from './type-schemas';

const CONTRACT = 'libs/contracts/src/admin/public.events.ts';

/** What has been published, and what the gateway serves. */
export const PUBLISHED_SCHEMAS_FILE = 'gateway/src/event-schemas/event-schemas.json';

export type EventSchemas = Record<string, JsonSchema>;

/** The schema of each public event, envelope and all, as the contracts have it now. */
export function buildEventSchemas(): EventSchemas {
  const program = createProgram(CONTRACT);
  const checker = program.getTypeChecker();
  const schemas = new TypeSchemas(checker);
  const { properties, required = [] } = schemas.inline(
    findExportedType(program, CONTRACT, 'Envelope'),
  );

  return Object.fromEntries(
    findExportedType(program, CONTRACT, 'PublicEventData')
      .getProperties()
      .map((event) => [
        event.name,
        {
          description: readDescription(checker, event),
          type: 'object',
          properties: {
            ...properties,
            type: { type: 'string', const: event.name },
            data: schemas.inline(checker.getTypeOfSymbol(event)),
          },
          required: [...required, 'type', 'data'],
        },
      ]),
  );
}
