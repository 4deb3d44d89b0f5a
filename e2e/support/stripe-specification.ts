import { Ajv } from 'ajv';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MODULE = 'github.com/stripe/stripe-mock@v0.203.0';

/** Stripe's OpenAPI document, from stripe-mock's module. Nothing is built, so an old Go will do. */
export function stripeSpecification() {
  const answer = execFileSync('go', ['mod', 'download', '-json', MODULE], { cwd: tmpdir() });
  return JSON.parse(readFileSync(join(JSON.parse(answer).Dir, 'embedded/openapi/spec3.json')));
}

/**
 * An OpenAPI 3.0 schema as JSON Schema. Unlike in stripe-mock, an object takes no unknown field at
 * any depth. A field that can be expanded is an id, since the academy expands none.
 */
function strictly(schema) {
  if (schema['x-expansionResources']) return { type: ['string', 'null'] };
  const { nullable, properties, items, anyOf, $ref, ...rest } = schema;
  const strict = {
    ...(properties && { properties: eachStrictly(properties), additionalProperties: false }),
    ...(items && { items: strictly(items) }),
    ...(anyOf && { anyOf: anyOf.map(strictly) }),
    ...($ref && { $ref: $ref.split('/').at(-1) }),
    ...rest,
  };
  return nullable ? { anyOf: [{ type: 'null' }, strict] } : strict;
}

const eachStrictly = (schemas) =>
  Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [name, strictly(schema)]));

/** Reads `a[b]=1&c[0]=x` as `{ a: { b: '1' }, c: ['x'] }`. */
function parametersIn(form) {
  const parameters = {};
  for (const [name, value] of new URLSearchParams(form)) {
    const keys = name.replaceAll(']', '').split('[');
    let parent = parameters;
    for (const [index, key] of keys.slice(0, -1).entries()) {
      parent[key] ??= /^\d+$/.test(keys[index + 1]) ? [] : {};
      parent = parent[key];
    }
    parent[keys.at(-1)] = value;
  }
  return parameters;
}

function getParameterSchema({ requestBody, parameters = [] }, method) {
  if (method === 'POST') return requestBody.content['application/x-www-form-urlencoded'].schema;
  const query = parameters.filter((each) => each.in === 'query');
  return {
    type: 'object',
    properties: Object.fromEntries(query.map(({ name, schema }) => [name, schema])),
  };
}

/** Makes functions that list the ways in which something departs from Stripe's specification. */
export function conformanceToStripe({ paths, components }) {
  const options = {
    strict: false,
    validateFormats: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
  };
  // A form holds only text.
  const forms = new Ajv({ ...options, coerceTypes: true });
  const answers = new Ajv(options);
  for (const [name, schema] of Object.entries(components.schemas))
    answers.addSchema(strictly(schema), name);

  const validators = new Map();

  function findProblems(ajv, schema, value) {
    const key = JSON.stringify(schema);
    if (!validators.has(key)) validators.set(key, ajv.compile(strictly(schema)));
    const validate = validators.get(key);
    if (validate(value)) return [];
    return validate.errors.map(
      ({ instancePath, message, params }) => `${instancePath} ${message} ${JSON.stringify(params)}`,
    );
  }

  function findOperation(route) {
    const [method, path] = route.replace(/pi_\w+/, '{intent}').split(' ');
    return { method, operation: paths[path]?.[method.toLowerCase()] };
  }

  return {
    checkRequest({ route, form }) {
      const { method, operation } = findOperation(route);
      if (!operation) return ['There is no such route'];
      return findProblems(forms, getParameterSchema(operation, method), parametersIn(form));
    },
    checkAnswer({ route, status, body }) {
      const { responses } = findOperation(route).operation;
      const { schema } = (responses[status] ?? responses.default).content['application/json'];
      return findProblems(answers, schema, JSON.parse(body));
    },
    ofObject: (object) => findProblems(answers, { $ref: object.object }, object),
  };
}
