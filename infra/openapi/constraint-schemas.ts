import { IS_NOT_BLANK, IS_SINGLE_LINE, type Constraint, type JsonSchema } from '@academy/contracts';
import {
  ARRAY_MAX_SIZE,
  ARRAY_MIN_SIZE,
  IS_ARRAY,
  IS_BOOLEAN,
  IS_DIVISIBLE_BY,
  IS_IN,
  IS_INT,
  IS_LENGTH,
  IS_NUMBER,
  IS_OBJECT,
  IS_STRING,
  IS_UUID,
  MATCHES,
  MAX,
  MAX_LENGTH,
  MIN,
  MIN_LENGTH,
} from 'class-validator';

/** The JSON Schema keywords for each of the common decorators, from its arguments. */
const KEYWORDS: Partial<Record<string, (args: unknown[]) => JsonSchema>> = {
  [IS_STRING]: () => ({ type: 'string' }),
  [IS_LENGTH]: ([min, max]) => ({ ...(min !== 0 && { minLength: min }), maxLength: max }),
  [MIN_LENGTH]: ([minLength]) => ({ minLength }),
  [MAX_LENGTH]: ([maxLength]) => ({ maxLength }),
  [IS_NOT_BLANK]: () => ({ pattern: '\\S', examples: ['Text'] }),
  [IS_SINGLE_LINE]: () => ({ pattern: '^[^\\x00-\\x1f\\x7f-\\x9f\\u2028\\u2029]+$' }),
  // The pattern is published as it is, so it can have no flags.
  [MATCHES]: ([pattern]) => ({ type: 'string', pattern: (pattern as RegExp).source }),
  [IS_IN]: ([choices]) => ({ type: 'string', enum: [...(choices as string[])] }),
  // Ids are compared as text, so every input has `IsLowercase` beside `IsUUID`.
  [IS_UUID]: () => ({
    type: 'string',
    description: 'Must be a UUID in lower case.',
    format: 'uuid',
    pattern: '^[0-9a-f-]{36}$',
  }),
  [IS_INT]: () => ({ type: 'integer' }),
  [IS_NUMBER]: () => ({ type: 'number' }),
  [MIN]: ([minimum]) => ({ minimum }),
  [MAX]: ([maximum]) => ({ maximum }),
  [IS_DIVISIBLE_BY]: ([multipleOf]) => ({ multipleOf }),
  [IS_BOOLEAN]: () => ({ type: 'boolean' }),
  [IS_OBJECT]: () => ({ type: 'object' }),
  [IS_ARRAY]: () => ({ type: 'array' }),
  [ARRAY_MIN_SIZE]: ([minItems]) => ({ minItems }),
  [ARRAY_MAX_SIZE]: ([maxItems]) => ({ maxItems }),
};

/** As much of these checks as a JSON Schema can say. A later check's keyword replaces an earlier one's. */
export function checksToSchema(checks: Constraint[]): JsonSchema {
  const schema: JsonSchema = {};
  for (const { name = '', constraints, message, context } of checks) {
    const description = typeof message === 'string' ? { description: `${message}.` } : {};
    const ownKeywords = (context as { schema?: JsonSchema } | undefined)?.schema;
    Object.assign(schema, KEYWORDS[name]?.(constraints), description, ownKeywords);
  }
  return schema;
}
