import { newEmail } from '@academy/testing';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';

export const document = JSON.parse(readFileSync('gateway/src/openapi/openapi.json', 'utf8'));

const FORMATS = {
  email: newEmail,
  uuid: randomUUID,
  'date-time': () => '2027-01-01T00:00:00Z',
};

/** Follows a reference, and takes the first of several choices. */
function resolve(schema) {
  if (schema.$ref) return resolve(document.components.schemas[schema.$ref.split('/').at(-1)]);
  return schema.anyOf ? resolve(schema.anyOf[0]) : schema;
}

/** A value that the schema allows. An object has every field. */
export function createSample(reference) {
  const schema = resolve(reference);
  if (schema.enum) return schema.enum[0];

  switch ([schema.type].flat()[0]) {
    case 'object':
      return Object.fromEntries(
        Object.entries(schema.properties ?? {}).map(([key, field]) => [key, createSample(field)]),
      );
    case 'array':
      return Array.from({ length: schema.minItems || 1 }, () => createSample(schema.items));
    case 'integer':
    case 'number':
      return schema.minimum ?? 1;
    case 'boolean':
      return false;
    case 'null':
      return null;
    default:
      return createText(schema);
  }
}

function createText({ format, examples = ['Text'], minLength = 0 }) {
  return format in FORMATS ? FORMATS[format]() : examples[0].padEnd(minLength, '-sample');
}

/** The schema of the value at a path such as `['sections', '0', 'title']`. */
export function findSchema(reference, path) {
  const schema = resolve(reference);
  if (path.length === 0) return schema;
  return findSchema(schema.items ?? schema.properties[path[0]], path.slice(1));
}
