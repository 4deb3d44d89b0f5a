import {
  findNameProblem,
  isEmailAddress,
  normalizeEmail,
  type ImportedLearner,
  type LearnerField,
} from '@academy/contracts';
import { encodingProblem, type Cells } from '@academy/platform';
import { splitName, type Name } from './split-name';

const MAX_CELL = 500;

// The export of users says "full" and "preview".
const YES = /^(y|yes|true|1|x|full|ja|oui|s[ií]|sì|sim|tak|wahr|vrai|verdadero|vero|waar)$/i;
const NO = /^(n|no|false|0|preview|nein|non|não|nee|nie|falsch|faux|falso|onwaar)$/i;

/** What a formula with no result, or a form's required field, leaves where there is no name. */
const NO_NAME = /^(#N\/A|#NV|#[A-Z/0]+[!?]|n\/a|[-–—.?]+|[^\s@]+@\S+)$/i;

/** Microsoft 365 lists the guest `ana@example.com` as `ana_example.com#EXT#@…`, which gets no mail. */
const GUEST = /^(.+)_([^_]+)#EXT#@.+$/i;

export type LearnerRow = Omit<ImportedLearner, 'exists'>;

/** Reads `Ana Lee <ana@example.com>` and links. Google Contacts puts `:::` between addresses. */
function parseMailbox(cell: string): { address: string; name: string } {
  const first = cell.split(':::')[0]?.trim() ?? '';
  const [, name = '', bracketed] = /^([^<]*)<([^<>]*)>[,;]?$/.exec(first) ?? [];
  return {
    address: (bracketed ?? first)
      .replace(/^mailto:|[,;]$/gi, '')
      .trim()
      .replace(GUEST, '$1@$2'),
    name: name.replaceAll('"', '').trim(),
  };
}

function parseName(row: Cells<LearnerField>, mailboxName: string): Name {
  const cells: Cells<LearnerField> = Object.fromEntries(
    Object.entries(row).filter(([, text]) => !NO_NAME.test(text)),
  );
  const { firstName = '', lastNamePrefix, secondLastName, nameLastFirst } = cells;
  const lastName = [lastNamePrefix, cells.lastName, secondLastName].filter(Boolean).join(' ');
  const written = cells.name ?? nameLastFirst ?? mailboxName;
  // An address book shows the address where it knows no name.
  const full = written.includes('@') ? '' : written;
  if (!firstName && !lastName) return splitName(full, full === nameLastFirst);

  // A full name gives the part that has no column.
  const afterFirst = full.startsWith(`${firstName} `) ? full.slice(firstName.length) : '';
  const beforeLast = full.endsWith(` ${lastName}`) ? full.slice(0, -lastName.length) : '';
  return { firstName: firstName || beforeLast.trim(), lastName: lastName || afterFirst.trim() };
}

const collapseSpaces = (text: string) => text.replace(/\s+/g, ' ');

/** The learner, or what is wrong with the row. */
export function parseLearnerRow(
  line: number,
  cells: Cells<LearnerField>,
  withAccess: boolean,
): LearnerRow | string {
  const texts = Object.values(cells);
  if (texts.some((text) => text.length > MAX_CELL))
    return `A cell has more than ${MAX_CELL} characters.`;
  const unreadable = encodingProblem(texts);
  if (unreadable) return unreadable;

  const mailbox = parseMailbox(cells.email ?? '');
  if (!mailbox.address) return 'The e-mail address is missing.';
  const address = normalizeEmail(mailbox.address);
  if (!isEmailAddress(address)) return `"${mailbox.address}" is not an e-mail address.`;

  const name = parseName(cells, mailbox.name);
  const firstName = collapseSpaces(name.firstName);
  const lastName = collapseSpaces(name.lastName);
  const badFirst = firstName && findNameProblem(firstName);
  if (badFirst) return `First name: ${badFirst}.`;
  const badLast = lastName && findNameProblem(lastName);
  if (badLast) return `Last name: ${badLast}.`;

  const { access = withAccess ? 'yes' : 'no' } = cells;
  if (!YES.test(access) && !NO.test(access)) return `Access is "${access}". Write yes or no.`;
  return { line, email: address, firstName, lastName: lastName || null, access: YES.test(access) };
}
