import { Client } from '@academy/testing';
import { Validator } from '@seriousme/openapi-schema-validator';
import addFormats from 'ajv-formats';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { conformanceTo, listOperations } from '../support/conformance';
import { PUBLIC_ROUTES, routes, WRITTEN_BODIES } from '../support/routes';

const url = process.env.ACADEMY_URL;
const visitor = new Client(url);
const document = await visitor.read('/api/openapi.json');
const operations = listOperations(document);
const { schemas, securitySchemes } = document.components;

const findOperation = (name) => operations.find((operation) => operation.name === name);
const resolved = (schema) => (schema.$ref ? schemas[schema.$ref.split('/').at(-1)] : schema);

function saysNothing(reference) {
  const { type, anyOf, items, properties, additionalProperties, description } = resolved(reference);
  if (anyOf) return anyOf.some(saysNothing);
  if (type === 'array') return saysNothing(items);
  return type === 'object' ? !(properties ?? additionalProperties ?? description) : !type;
}

it('a published validator accepts the document', async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
});

it('has exactly the routes that the tests call, each under an id of its own', () => {
  const names = operations.map(({ name }) => name);
  expect(names).toEqual(routes.map(({ name }) => name));
  expect(names).toEqual(expect.arrayContaining([...PUBLIC_ROUTES, ...Object.keys(WRITTEN_BODIES)]));
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
});

it('no schema of a request or an answer is empty', () => {
  const empty = operations.filter(({ parameters = [], requestBody, responses }) => {
    const bodies = [requestBody, ...Object.values(responses)].map((each) => each?.content ?? {});
    return [...parameters, ...bodies.flatMap(Object.values)].some(({ schema }) =>
      saysNothing(schema),
    );
  });
  expect(empty.map(({ name }) => name)).toEqual([]);
});

it('says who may call each route', async () => {
  const SECURITY = { anyone: [], 'signed in': [{ signIn: [] }], admin: [{ signIn: ['admin'] }] };
  for (const { name, who } of routes) {
    const security = SECURITY[who] ?? [{ apiKey: [who] }];
    expect([name, findOperation(name).security]).toEqual([name, security]);
  }
  expect((await Client.learner(url)).cookie.split('=')[0]).toBe(securitySchemes.signIn.name);
});

it("its schemas are sound, and take each route's well-formed body", () => {
  const ajv = addFormats(new Ajv2020({ allowUnionTypes: true, inlineRefs: false }));
  expect(Object.keys(schemas).filter((name) => !ajv.validateSchema(schemas[name]))).toEqual([]);

  ajv.addKeyword('components').addSchema({ components: { schemas } }, 'api');
  for (const { name, body } of routes.filter(({ body }) => body)) {
    const { $ref } = findOperation(name).requestBody.content['application/json'].schema;
    ajv.validate(`api${$ref}`, body());
    expect([name, ajv.errors]).toEqual([name, null]);
  }
});

it('inputs have the limits of their rules', () => {
  expect(schemas.Registration.required.sort()).toEqual(['email', 'firstName', 'password']);
  expect(schemas.Registration.properties).toMatchObject({
    email: { type: 'string', format: 'email' },
    password: { type: 'string', minLength: 8, maxLength: 256 },
    lastName: { type: ['string', 'null'], maxLength: 100 },
  });
  expect(schemas.ContentInput.properties.sections).toMatchObject({
    items: { $ref: '#/components/schemas/SectionInput' },
    maxItems: 100,
  });
  expect(findOperation('GET /api/admin/users/{id}/timeline').parameters).toMatchObject([
    { name: 'id', in: 'path', required: true, schema: { format: 'uuid' } },
    { name: 'limit', in: 'query', schema: { type: 'integer', maximum: 1000, default: 100 } },
    { name: 'offset', in: 'query' },
  ]);
});

it("the suite's check of answers notices one that is off the document", async () => {
  const { status, headers, type } = await visitor.get('/health/live');
  const check = (changes) =>
    conformanceTo(document)('get', '/health/live', { status, headers, type, ...changes });

  expect(check({ body: { status: 1 } })).toEqual(['body/status must be string']);
  expect(check({ status: 201 })).toEqual(['The status is not listed']);
  expect(check({ type: 'text/html' })).toEqual(['The type "text/html" is not listed']);
});

it('the viewer needs only what the academy serves', async () => {
  const { text, headers } = await visitor.get('/api/docs').expect(200);
  expect(headers['content-security-policy']).toMatch(/^default-src 'self';/);

  const files = text.match(/(?<=(src|href)=")(?!data:)[^"]+/g);
  expect(files).toHaveLength(4);
  for (const file of files)
    await visitor
      .get(file)
      .expect(200)
      .expect('content-type', /^text\//);
});
