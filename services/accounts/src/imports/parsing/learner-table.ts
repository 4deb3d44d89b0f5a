import type { LearnerField } from '@academy/contracts';
import { bareHeading, type Column, type Match, type TableShape } from '@academy/platform';
import { LEARNER_HEADINGS, PLAIN_NAME_HEADINGS, SIGN_IN_HEADINGS } from './learner-headings';

const PLAIN_NAMES = new Set(PLAIN_NAME_HEADINGS.map(bareHeading));

/** One address, perhaps mistyped, and not a sentence that has one in it. */
const looksLikeAddress = (cell: string) =>
  cell.includes('@') && (!/\s/.test(cell) || cell.endsWith('>'));

/** In a list with no headings, a first address with a slip in it must not pass for a title. */
function isMistypedAddress(cells: string[]): boolean {
  const [cell = '', ...others] = cells.filter(Boolean);
  if (others.length > 0 || /\.(csv|tsv|txt|xlsx?)$/i.test(cell)) return false;
  return /^[\w.+-]{1,64}( @ ?|@ |\.)[\w.-]{1,64}\.[a-z]{2,}$/i.test(cell);
}

const hasAddresses = ({ samples }: Column) => samples.some(looksLikeAddress);

/** "Vorname;Name" and "Name,Surname" use the plain word for the other part, unless it is the whole name. */
function placePlainName(fields: Match<LearnerField>, columns: Column[]): void {
  const index = fields.indexOf('name');
  if (!PLAIN_NAMES.has(bareHeading(columns[index]?.heading ?? ''))) return;
  const hasFirst = fields.includes('firstName');
  const hasLast = fields.includes('lastName');
  if (hasFirst === hasLast) return;

  const parts = columns[fields.indexOf(hasFirst ? 'firstName' : 'lastName')]?.samples ?? [];
  const isWhole = columns[index]?.samples.every((name) =>
    parts.some((part) => name.startsWith(`${part} `) || name.endsWith(` ${part}`)),
  );
  if (!isWhole) fields[index] = hasFirst ? 'lastName' : 'firstName';
}

function matchColumns(columns: Column[]) {
  const fields: Match<LearnerField> = LEARNER_HEADINGS.match(columns.map(({ heading }) => heading));
  placePlainName(fields, columns);
  const headed = fields.indexOf('email');
  if (columns[headed]?.samples.length) return { fields, isGuess: false };

  const signIn = columns.findIndex(
    (column) => SIGN_IN_HEADINGS.lookUp(column.heading) && hasAddresses(column),
  );
  const found = signIn < 0 && headed < 0 ? columns.findIndex(hasAddresses) : signIn;
  if (found < 0) return { fields, isGuess: false };

  if (headed >= 0) fields[headed] = null;
  fields[found] = 'email';
  // Names may be in any column that we do not know, and addresses in more than one.
  const unknown = columns.filter(({ samples }, index) => !fields[index] && samples.length > 0);
  const hasName = fields.includes('firstName') || fields.includes('name');
  const isGuess = hasName ? signIn < 0 && unknown.some(hasAddresses) : unknown.length > 0;
  return { fields, isGuess };
}

export const LEARNER_TABLE: TableShape<LearnerField> = {
  noun: 'learners',
  maxRows: 50_000,
  labels: {
    email: 'Email',
    firstName: 'First name',
    lastName: 'Last name',
    name: 'Full name',
    nameLastFirst: 'Full name, last name first',
    lastNamePrefix: 'Start of last name',
    secondLastName: 'Second last name',
    access: 'Access',
  },
  required: ['email'],
  headings: LEARNER_HEADINGS,
  isEntry: (cells) => cells.some(looksLikeAddress) || isMistypedAddress(cells),
  match: matchColumns,
};
