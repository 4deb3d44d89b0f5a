import type { JsonSchema } from '@academy/contracts';
import { fieldSchema } from './input-schemas';
import type { RouteSources } from './operation';

export const BYTES = { type: 'string', format: 'binary' };

const IDEMPOTENCY_KEY = parameter('header', 'Idempotency-Key', {
  type: 'string',
  pattern: '^[ -~]{1,255}$',
  description:
    'A random value. A repeat with the same one gets the first answer, and does nothing.',
});

export function describeParameters({ route, inputs, checker }: RouteSources): object[] {
  const inPath = Array.from(route.path.matchAll(/(?<=\{)\w+/g), ([name]) => {
    const pipe = route.arguments.find((each) => each.pipe && each.name === name)?.pipe;
    return parameter('path', name, pipe && fieldSchema(pipe, 'value'), true);
  });

  const others = route.arguments.flatMap(({ source, name, type, declaration }) => {
    if (source === 'HEADERS' && name) return [parameter('header', name)];
    if (source !== 'QUERY') return [];
    if (name) return [parameter('query', name)];

    const { properties = {}, required = [] } = inputs.inline(
      type,
      checker.getTypeAtLocation(declaration),
    );
    return Object.entries(properties).map(([key, schema]) =>
      parameter('query', key, withoutNull(schema), required.includes(key)),
    );
  });
  return [...inPath, ...others, ...(route.method === 'get' ? [] : [IDEMPOTENCY_KEY])];
}

export function describeRequestBody({ route, inputs, checker, tags }: RouteSources) {
  const body = route.arguments.find(({ source }) => source === 'BODY');
  if (body) {
    const schema = inputs.reference(body.type, checker.getTypeAtLocation(body.declaration));
    // No body at all is read as an empty object.
    const required = inputs.definitions[body.type.name]?.required !== undefined;
    return { required, content: { 'application/json': { schema } } };
  }
  if (route.body?.kind === 'file' && route.body.megabytes > 0) {
    return { required: true, content: { 'application/octet-stream': { schema: BYTES } } };
  }
  const description = tags.get('takes');
  if (!description) return undefined;
  return {
    required: true,
    content: { 'application/json': { schema: { type: 'object', description } } },
  };
}

function parameter(
  place: string,
  name: string,
  { description, ...schema }: JsonSchema = { type: 'string' },
  required = false,
) {
  return { name, in: place, description, ...(required && { required }), schema };
}

/** An address has no way to say `null`. */
function withoutNull({ type, enum: choices, default: usual, ...schema }: JsonSchema): JsonSchema {
  return {
    type: Array.isArray(type) ? type[0] : type,
    enum: choices?.filter((choice) => choice !== null),
    ...schema,
    default: usual ?? undefined,
  };
}
