import type { JsonSchema } from '@academy/contracts';
import { findExportedType, createProgram } from '../schemas/program';
import { TypeSchemas } from '../schemas/type-schemas';
import { InputSchemas } from './input-schemas';
import { getTag } from './names';
import { describeOperation, type Sources } from './operation';
import { findRoutes, type Route } from './routes';

const CONTRACTS = 'libs/contracts/src/index.ts';
const SCHEMAS = '#/components/schemas/';

const INFO = {
  title: 'Academy API',
  version: '1',
  description:
    'Routes under `/api/v1` take an API key. The others take the cookie that signing in sets, ' +
    'unless they are public, and those under `/api/admin` need the admin role. ' +
    'Unknown fields of a request are dropped, and an answer may gain fields.',
};

const SECURITY_SCHEMES = {
  signIn: {
    type: 'apiKey',
    in: 'cookie',
    name: 'academy_sign_in',
    description: '`POST /api/auth/login` sets it. A browser that is signed in sends it by itself.',
  },
  apiKey: {
    type: 'http',
    scheme: 'bearer',
    description: 'An admin makes keys in the back office.',
  },
};

export function describeApi(): object {
  const program = createProgram('gateway/src/index.ts', CONTRACTS);
  const checker = program.getTypeChecker();
  const inputs = new InputSchemas(checker, SCHEMAS);
  // An input class that comes back as an answer has its defaults filled in, so it is another schema.
  const renameClass = (name: string) => `Saved${name.replace(/Input$/, '')}`;
  const types = new TypeSchemas(checker, { refPrefix: SCHEMAS, renameClass });
  const contract = (name: string) => findExportedType(program, CONTRACTS, name);

  const routes = findRoutes(program).sort((one, other) => compare(one.path, other.path));
  const paths = describePaths(routes, { checker, inputs, types, contract });
  const responses = describeErrors(types.describe(contract('ErrorBody')));

  const clash = Object.keys(inputs.definitions).find((name) => name in types.definitions);
  if (clash) throw new Error(`An input class and an answer are both named ${clash}`);
  const schemas = Object.entries({ ...inputs.definitions, ...types.definitions });

  const tags = [...new Set(routes.map(getTag))].sort();
  const isAdmin = (tag: string) => Number(tag.startsWith('Admin'));

  return {
    openapi: '3.1.0',
    info: INFO,
    tags: tags.sort((one, other) => isAdmin(one) - isAdmin(other)).map((name) => ({ name })),
    paths,
    components: {
      securitySchemes: SECURITY_SCHEMES,
      responses,
      schemas: Object.fromEntries(schemas.sort(([one], [other]) => compare(one, other))),
    },
  };
}

/** The same in every locale. */
const compare = (one: string, other: string) => Number(one > other) - Number(one < other);

function describePaths(routes: Route[], sources: Sources) {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    try {
      paths[route.path] = {
        ...paths[route.path],
        [route.method]: describeOperation(route, sources),
      };
    } catch (cause) {
      throw new Error(`Cannot describe ${route.method.toUpperCase()} ${route.path}`, { cause });
    }
  }
  return paths;
}

function describeErrors(schema: JsonSchema) {
  const content = { 'application/json': { schema } };
  const retryAfter = { description: 'With a 429: seconds to wait.', schema: { type: 'integer' } };
  return {
    Unauthorized: { description: 'The sign-in, key or password is missing or wrong.', content },
    Forbidden: { description: 'The caller is no admin, or is a page of another site.', content },
    Refused: {
      description: 'Refused, and nothing has changed. `code` says why.',
      headers: { 'retry-after': retryAfter },
      content,
    },
    Failed: { description: 'Failed. A write may or may not have happened.', content },
  };
}
