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

export const databaseAccess = [
  {
    selector:
      'CallExpression > MemberExpression.callee[property.name=/^(query|repository)$/]' +
      ':matches([object.name="db"], [object.property.name="db"])',
    message: 'Only a `noun.repository.ts` reads or writes tables.',
  },
];

export const unnamedColumns = [
  forbidText('\\b(select|returning)\\s+(\\w+\\.)?\\*', 'Name the columns.'),
  forbidText('\\binsert into \\S+(\\s+as \\w+)?\\s+(values|select)\\b', 'Name the columns.'),
];

export const eventLogReads = [
  forbidText(
    '\\b(from|join)\\s+\\w+\\.(events|inbox|outbox)\\b|^\\.(events|inbox|outbox)\\s',
    'Only the toolkit reads the log, so that events are upcast. Use `EventLog` or a projection.',
  ),
];

export const ownAccessRules = [
  {
    selector:
      ':matches(LogicalExpression[operator!="??"], UnaryExpression, IfStatement) > ' +
      ':matches(Identifier[name="isEnrolled"], MemberExpression[property.name="isEnrolled"])',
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
