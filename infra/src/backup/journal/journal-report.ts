import type { JournalSelection } from './select-journals';

const FAIL_SAFE_NOTICE = `So this restore cannot know all that was revoked since the backup, and fails safe: it ends every
sign-in and mailed link, suspends the API keys, and starts a new series of receipt numbers.
Other changes since the backup may be undone. Repeat any erasure, change of password, address or role,
withdrawal of access, revocation of a certificate, and change to a webhook.
If you have the journal elsewhere, restore again into an empty database, with BACKUP_DIR set to the
folder that holds the folder "journal".`;

/** Tells the operator which journals were applied, and what follows if they are not whole. */
export function describeJournalSelection({ journals, warnings }: JournalSelection): string[] {
  const applied = journals.map(
    ({ folder, head }) =>
      `Applied the journal in ${folder.path}${head ? `, which goes up to ${head.writtenAt}` : ''}.`,
  );
  return warnings.length === 0 ? applied : [...applied, ...warnings, FAIL_SAFE_NOTICE];
}
