import type { DuplicateAccounts } from '@academy/contracts';
import { HandleCall, Database, Log } from '@academy/platform';
import { Controller, type OnModuleInit } from '@nestjs/common';
import { accountOf, SELECT_ACCOUNTS, type AccountRow } from '../account/account.repository';

const SHARED_MAILBOXES = `
  select mailbox, array_agg(id) as ids from (
    select mailbox, id from accounts.profiles where mailbox is not null
    union all
    select email, id from accounts.profiles
    where email = any(array(select mailbox from accounts.profiles where mailbox is not null))
  ) as owners
  group by mailbox having count(*) > 1 order by mailbox`;

/** Tells admins of the accounts that an upgrade found to share a mailbox. */
@Controller()
export class DuplicatesController implements OnModuleInit {
  constructor(
    private readonly db: Database,
    private readonly log: Log,
  ) {}

  async onModuleInit(): Promise<void> {
    if ((await this.db.query(SHARED_MAILBOXES)).length === 0) return;
    this.log.sayWhenReady(
      'Some accounts share a mailbox. All of them still sign in, and User Management lists them.',
    );
  }

  @HandleCall('accounts.duplicates')
  async list(): Promise<DuplicateAccounts[]> {
    const shared = await this.db.query<{ mailbox: string; ids: string[] }>(SHARED_MAILBOXES);
    const duplicates = [];
    for (const { mailbox, ids } of shared) {
      const rows = await this.db.query<AccountRow>(
        `${SELECT_ACCOUNTS} where id = any($1) order by s.registered_at`,
        [ids],
      );
      duplicates.push({ mailbox, accounts: rows.map(accountOf) });
    }
    return duplicates;
  }
}
