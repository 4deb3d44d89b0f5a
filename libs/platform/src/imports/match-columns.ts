import { invalid, type TableLayout } from '@academy/contracts';
import type { Column, Match, TableShape } from './table-shape';

const NOT_USED = ['', '-'];

/** From the `columns` of a request, such as `email,-,firstName`. */
function requestedMatch<Field extends string>(columns: string, shape: TableShape<Field>) {
  const fields = Object.keys(shape.labels) as Field[];
  return columns.split(',').map((name) => {
    const field = fields.find((each) => each === name);
    if (field ?? NOT_USED.includes(name)) return field ?? null;
    throw invalid({ columns: `Must list, for each column, "-" or one of ${fields.join(', ')}` });
  });
}

export function matchColumns<Field extends string>(
  columns: Column[],
  shape: TableShape<Field>,
  given: { requested?: string; remembered?: Match<string> },
): { fields: Match<Field>; matchedBy: TableLayout['matchedBy'] } {
  if (given.requested !== undefined)
    return { fields: requestedMatch(given.requested, shape), matchedBy: 'request' };
  if (given.remembered) return { fields: given.remembered as Match<Field>, matchedBy: 'memory' };
  const { fields, isGuess } = shape.match(columns);
  return { fields, matchedBy: isGuess ? 'guess' : 'headings' };
}

/** As a spreadsheet names it: A to Z, then AA. */
const toColumnLetter = (index: number): string =>
  (index >= 26 ? toColumnLetter(Math.floor(index / 26) - 1) : '') +
  String.fromCharCode(65 + (index % 26));

export const nameOfColumn = ({ heading }: Column, index: number) =>
  heading || `Column ${toColumnLetter(index)}`;

const listed = (names: string[]) => new Intl.ListFormat('en').format(names);

/** Why the rows cannot be read with this match. */
export function matchProblem<Field extends string>(
  { columns, matchedBy }: Pick<TableLayout, 'columns' | 'matchedBy'>,
  shape: TableShape<Field>,
): string | undefined {
  const listColumnNames = (field: string) =>
    columns.filter((column) => column.field === field).map(({ name }) => `"${name}"`);

  const missing = shape.required.filter((field) => listColumnNames(field).length === 0);
  if (missing.length > 0)
    return `No column is matched to ${listed(missing.map((field) => shape.labels[field]))}. Match the columns.`;

  for (const field of Object.keys(shape.labels) as Field[]) {
    const names = listColumnNames(field);
    if (names.length > 1)
      return `The columns ${listed(names.slice(0, 5))} are each matched to ${shape.labels[field]}. Choose one.`;
  }
  return matchedBy === 'guess'
    ? 'The headings are missing or not known. Match the columns.'
    : undefined;
}
