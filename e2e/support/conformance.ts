import { Client } from '@academy/testing';
import addFormats from 'ajv-formats';
import { Ajv2020 } from 'ajv/dist/2020.js';

/** Makes a function that lists the ways in which an answer departs from an OpenAPI document. */
export function conformanceTo(document) {
  const ajv = addFormats(
    new Ajv2020({
      strict: false,
      inlineRefs: false,
      validateSchema: false,
      code: { optimize: false },
    }),
  );
  ajv.addSchema({ $id: 'api', components: document.components });
  const validators = new Map();

  function findProblems(schema, value) {
    const text = JSON.stringify(schema).replaceAll('"#/components/', '"api#/components/');
    if (!validators.has(text)) validators.set(text, ajv.compile(JSON.parse(text)));
    const validate = validators.get(text);
    return validate(value) ? [] : [ajv.errorsText(validate.errors, { dataVar: 'body' })];
  }

  // As in the router, a fixed part of a path wins over a parameter.
  const operations = listOperations(document)
    .map((each) => ({
      ...each,
      pattern: new RegExp(`^${each.path.replaceAll(/\{\w+\}/g, '[^/]*')}$`),
    }))
    .sort((one, other) => one.path.split('{').length - other.path.split('{').length);

  return (method, address, { status, headers, type, body, text }) => {
    const path = address.split('?')[0];
    const operation = operations.find((each) => each.method === method && each.pattern.test(path));
    if (!operation) return [];

    const listed = operation.responses[status] ?? operation.responses[`${String(status)[0]}XX`];
    if (!listed) return ['The status is not listed'];
    const answer = listed.$ref
      ? document.components.responses[listed.$ref.split('/').at(-1)]
      : listed;

    const expected = Object.entries(answer.headers ?? {});
    const missing = expected.find(([name, { required }]) => required && !(name in headers));
    if (missing) return [`${missing[0]} is missing`];
    if ('x-total-count' in headers && !answer.headers?.['x-total-count']) {
      return ['x-total-count is not listed'];
    }

    if (!answer.content) return text ? ['No body is listed'] : [];
    const media = answer.content[type] ?? answer.content['*/*'];
    if (!media) return [`The type "${type}" is not listed`];

    if (type === 'text/event-stream') {
      const { contentSchema } = media['x-itemSchema'].properties.data;
      const events = text.match(/(?<=^data: ).*/gm) ?? [];
      return events.flatMap((data) => findProblems(contentSchema, JSON.parse(data)));
    }
    return type === 'application/json' && answer.content[type]
      ? findProblems(media.schema, body)
      : [];
  };
}

let academyCheck;

/** The same for the academy at `ACADEMY_URL`. A worker compiles its schemas once, for all its files. */
export async function conformanceToAcademy() {
  academyCheck ??= conformanceTo(
    await new Client(process.env.ACADEMY_URL).read('/api/openapi.json'),
  );
  return academyCheck;
}

export const listOperations = ({ paths }) =>
  Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      name: `${method.toUpperCase()} ${path}`,
      method,
      path,
    })),
  );
