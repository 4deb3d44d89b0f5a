import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

const SHARED_MAILBOXES = `
  select mailbox, array_agg(id) as "userIds" from (
    select mailbox, id from accounts.profiles where mailbox is not null
    union all
    select email, id from accounts.profiles
    where email = any(array(select mailbox from accounts.profiles where mailbox is not null))
  ) as owners
  group by mailbox having count(*) > 1 order by mailbox`;

@Injectable()
export class DuplicateAccountRepository {
  constructor(private readonly db: Database) {}

  listSharedMailboxes(): Promise<{ mailbox: string; userIds: string[] }[]> {
    return this.db.query(SHARED_MAILBOXES);
  }
}
