import { STATUS_CODES } from 'node:http';
import ts from 'typescript';
import type { RouteSources } from './operation';
import { BYTES } from './requests';

const TEXT = { type: 'string' };

/** The headers that matter to a caller, where a handler sets them. */
const HEADERS: Record<string, object> = {
  'x-total-count': {
    description: 'How many there are on all pages together.',
    required: true,
    schema: { type: 'integer', minimum: 0 },
  },
  'content-disposition': { description: "The file's name.", schema: TEXT },
  'content-range': {
    description: 'The part that is sent, if `Range` asked for one.',
    schema: TEXT,
  },
  'set-cookie': { description: 'A cookie to send with later calls.', schema: TEXT },
};

/** The answers of a call that succeeds, by status. */
export function describeSuccesses(routeSources: RouteSources): Record<number, object> {
  const { route, effects } = routeSources;
  const headers = Object.fromEntries(
    Object.entries(HEADERS).filter(([name]) => effects.headers.has(name)),
  );
  if (effects.redirect) headers.location = { required: true, schema: TEXT };

  const content =
    effects.redirect || route.status === 204 ? undefined : describeContent(routeSources);
  return Object.fromEntries(
    [effects.redirect ?? route.status, ...effects.statuses].map((status) => [
      status,
      {
        description: STATUS_CODES[status],
        ...(Object.keys(headers).length > 0 && { headers }),
        content,
      },
    ]),
  );
}

function describeContent(routeSources: RouteSources): Record<string, object> {
  const { route, effects, tags, checker, types, contract } = routeSources;
  const content: Record<string, object> = {};

  for (const type of effects.mediaTypes) {
    content[type] = { schema: type.startsWith('text/') ? TEXT : BYTES };
  }

  const answers = tags.get('answers');
  const streams = tags.get('streams');
  const signature = checker.getSignatureFromDeclaration(route.handler);
  const answer = answers
    ? contract(answers)
    : signature && checker.getAwaitedType(signature.getReturnType());

  if (answer && !(answer.flags & ts.TypeFlags.VoidLike) && effects.mediaTypes.size === 0) {
    content['application/json'] = { schema: types.describe(answer) };
  }
  if (streams) {
    // OpenAPI 3.1 cannot describe the items of a stream, so this borrows the keyword of 3.2.
    const data = {
      ...TEXT,
      contentMediaType: 'application/json',
      contentSchema: types.describe(contract(streams)),
    };
    const schema = {
      ...TEXT,
      description: `Server-sent events. The \`data\` of each is a ${streams} in JSON.`,
    };
    const item = { type: 'object', properties: { data } };
    content['text/event-stream'] = { schema, 'x-itemSchema': item };
  }

  if (Object.keys(content).length > 0) return content;
  throw new Error('It returns nothing. Give it @HttpCode(204), or an @answers or @streams tag');
}
