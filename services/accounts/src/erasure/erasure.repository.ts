import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

const EXCLUSIVE_ADDRESSES = `
  select email from accounts.profiles where id = $1
  union select coalesce(mailbox, email) from accounts.profiles where id = $1
  union select email from accounts.links where user_id = $1
  except select email from accounts.profiles where id <> $1
  except select mailbox from accounts.profiles where id <> $1 and mailbox is not null`;

@Injectable()
export class ErasureRepository {
  constructor(private readonly db: Database) {}

  /** With those that the user only asked to change to, and without any that another account has. */
  async listExclusiveAddresses(userId: string): Promise<string[]> {
    const rows = await this.db.query<{ email: string }>(EXCLUSIVE_ADDRESSES, [userId]);
    return rows.map(({ email }) => email);
  }
}
