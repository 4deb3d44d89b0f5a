import type { ListFile } from '@academy/platform';
import { LEARNER_TABLE } from './learner-table';

/** With more, the list is too long in any case, and is refused sooner as CSV. */
const MAX_AT_SIGNS = LEARNER_TABLE.maxRows * 3;

const BULLET = /^(?:[-*•]|\d+[.)]) +/;
/** What follows an address parts it from the next, unless it was only the name before a `<`. */
const ADDRESS_END = /(@[^\s,;]*(?: <[^\s<>]*>)?)[\s,;]*/g;
const BARE = /^[^\s,;|@]*@[^\s,;|]*$/;
/** Outlook puts no quotes around "Lee, Ana". */
const NAMED = /^(?:"[^"]*" ?|[^",;|\t<]*(?:, [^",;|\t<]+)?)<[^\s<>]+>$/;

const isMailbox = (text: string) => BARE.test(text) || (NAMED.test(text) && text.includes('@'));

const splitMailboxes = (line: string) =>
  line.trim().replace(BULLET, '').replace(ADDRESS_END, '$1\n').trimEnd().split('\n');

/** Addresses as a mail program's "To" field or a bulleted list has them become a column of CSV. */
export function addressListToCsv(file: ListFile): ListFile {
  if (!('text' in file)) return file;
  if (file.text.split('@', MAX_AT_SIGNS + 1).length > MAX_AT_SIGNS) return file;
  const lines = file.text.split('\n');
  const isOneLine = !file.text.trim().includes('\n');
  const rows: string[] = [];

  for (const line of lines) {
    const mailboxes = splitMailboxes(line);
    if (!mailboxes.every((each) => each === '' || isMailbox(each))) return file;
    // Line after line of bare addresses side by side may be a table, such as of managers.
    if (mailboxes.length > 1 && !isOneLine && !line.includes('>')) return file;
    rows.push(mailboxes.map((each) => `"${each.replaceAll('"', '')}"`).join('\n'));
  }
  return { ...file, text: rows.join('\n') };
}
