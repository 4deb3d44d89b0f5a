/** @typedef {{ selector: string, message: string }} Restriction */

/** @type {(pattern: string, message: string) => Restriction} */
const forbidText = (pattern, message) => ({
  selector: `:matches(Literal[value=/${pattern}/], TemplateElement[value.raw=/${pattern}/])`,
  message,
});

export const USE_NUMBER_FIELD =
  'It reads 7,5 as 75, or clamps. Use `NumberField`, or `NumberItem` in the back office.';

export const numberInputs = [
  { selector: 'JSXAttribute[name.name="type"] Literal[value="number"]', message: USE_NUMBER_FIELD },
];

export const needlessSpreads = [
  {
    selector: 'SpreadElement > :matches(ObjectExpression, ArrayExpression).argument',
    message: 'Write the items in place, and let the formatter break the lines.',
  },
];

/** @type {(schemas: string[]) => string} */
const tableIn = (schemas) => `\\b(from|join|into|update)\\s+(${schemas.join('|')})\\.\\w`;

const USE_A_REPOSITORY = 'Only a `noun.repository.ts` holds SQL, and reads or writes tables.';

/** @type {(schemas: string[]) => Restriction[]} */
export const databaseAccess = (schemas) => [
  {
    selector: 'CallExpression > MemberExpression.callee[property.name=/^(query|repository)$/]',
    message: USE_A_REPOSITORY,
  },
  forbidText(tableIn(schemas), USE_A_REPOSITORY),
];

/** @type {(schemas: string[]) => Restriction[]} */
export const otherServicesTables = (schemas) => [
  forbidText(tableIn(schemas), "Keep a copy of another service's data from its events."),
];

export const unnamedColumns = [
  forbidText(
    '\\b(select|distinct|returning)\\s+\\*|(select|distinct|returning|,)\\s+\\w+\\.\\*',
    'Name the columns.',
  ),
  forbidText('\\binsert into \\S+(\\s+as \\w+)?\\s+(values|select)\\b', 'Name the columns.'),
];

export const answerCasts = [
  {
    selector:
      'TSAsExpression > :matches(AwaitExpression, CallExpression[callee.object.name="api"]).expression',
    message: "An answer's type comes from the OpenAPI document. Mend the route's type instead.",
  },
];

export const apiCalls = [
  {
    selector: 'ImportSpecifier[imported.name="api"]',
    message: "Put the request in the feature's `queries.ts`.",
  },
];

export const eventLogReads = [
  forbidText(
    '\\b(from|join|into|update)\\s+\\w+\\.(events|inbox|outbox)\\b|^\\.(events|inbox|outbox)\\s',
    'Only the toolkit reads the log, so that events are upcast. Use `EventLog` or a projection.',
  ),
];

export const ownAccessRules = [
  {
    selector:
      'MemberExpression[property.name=/^(includes|some)$/] > ' +
      'MemberExpression.object[object.name="actor"][property.name=/^(courseIds|taughtCourseIds)$/]',
    message: 'Ask `decideAccess`, which alone knows who may open what.',
  },
];

export const undeclaredRoutes = [
  {
    selector:
      'CallExpression > MemberExpression.callee[object.name="server"]' +
      '[property.name=/^(get|post|put|patch|delete|all|route)$/]',
    message: 'Add a route to a controller, where it must declare its permission.',
  },
];

export const moduleCycles = [
  { selector: 'Identifier[name="forwardRef"]', message: 'Split the modules that need each other.' },
];
