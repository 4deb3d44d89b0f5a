import type { Role } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountStatusEntity } from './account-status.entity';

const INSERT = `
  insert into accounts.standings (id, role, email_verified, registered_at)
  select "userId", role, false, time
  from json_to_recordset($1) as ("userId" uuid, role text, time timestamptz)`;

@Injectable()
export class AccountStatusRepository {
  constructor(private readonly db: Database) {}

  countAdmins(): Promise<number> {
    return this.db.repository(AccountStatusEntity).countBy({ role: 'admin' });
  }

  hasAny(): Promise<boolean> {
    return this.db.repository(AccountStatusEntity).exists();
  }

  isUnverified(id: string): Promise<boolean> {
    return this.db.repository(AccountStatusEntity).existsBy({ id, emailVerified: false });
  }

  async createMany(registrations: { userId: string; role: Role; time: string }[]): Promise<void> {
    await this.db.query(INSERT, [JSON.stringify(registrations)]);
  }

  async update(id: string, changes: Partial<AccountStatusEntity>): Promise<void> {
    await this.db.repository(AccountStatusEntity).update(id, changes);
  }

  async delete(id: string): Promise<void> {
    await this.db.repository(AccountStatusEntity).delete(id);
  }
}
