import { normalizeEmail } from '@academy/contracts';
import { Clock, Database, violates } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { emailTaken } from './account.errors';
import { sortBySpelling } from './email-spelling';
import { ProfileEntity } from './profile.entity';

type NewProfile = Pick<
  ProfileEntity,
  'id' | 'email' | 'passwordHash' | 'firstName' | 'lastName' | 'timeZone'
>;

type ImportedProfile = Pick<ProfileEntity, 'email' | 'firstName' | 'lastName'> & { userId: string };

const INSERT_IMPORTED = `
  insert into accounts.profiles (id, email, first_name, last_name, time_zone, updated_at)
  select "userId", email, "firstName", "lastName", 'UTC', $2
  from json_to_recordset($1) as ("userId" uuid, email text, "firstName" text, "lastName" text)`;

export const isDuplicateEmail = (error: unknown) => violates(error, 'profiles_email');

function refuseDuplicateEmail(error: unknown): never {
  throw isDuplicateEmail(error) ? emailTaken() : error;
}

@Injectable()
export class ProfileRepository {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  findById(id: string): Promise<ProfileEntity | null> {
    return this.rows.findOneBy({ id });
  }

  async findByEmail(address: string): Promise<ProfileEntity | null> {
    const [closest = null] = await this.listByMailbox(address);
    return closest;
  }

  /** One at most, except for older accounts that share a mailbox. The one spelt so comes first. */
  async listByMailbox(address: string): Promise<ProfileEntity[]> {
    const email = normalizeEmail(address);
    return sortBySpelling(address, await this.rows.findBy([{ email }, { mailbox: email }]));
  }

  /** The accounts with this address, and any whose former address it is. */
  async listBySignInAddress(address: string): Promise<ProfileEntity[]> {
    const email = normalizeEmail(address);
    const found = await this.rows.findBy([{ email }, { mailbox: email }, { formerEmail: email }]);
    return sortBySpelling(address, found);
  }

  async listExistingIds(userIds: string[]): Promise<string[]> {
    const rows = await this.db.query<{ id: string }>(
      'select id from accounts.profiles where id = any($1)',
      [userIds],
    );
    return rows.map(({ id }) => id);
  }

  async listIdsWithTwoStep(): Promise<string[]> {
    const profiles = await this.rows.find({ select: { id: true }, where: { hasTwoStep: true } });
    return profiles.map(({ id }) => id);
  }

  /** Whether an older account has this normal address in another spelling. */
  hasOtherSpelling(mailbox: string): Promise<boolean> {
    return this.rows.existsBy({ mailbox });
  }

  async create(profile: NewProfile): Promise<void> {
    await this.rows.insert({ ...profile, updatedAt: this.clock.now() }).catch(refuseDuplicateEmail);
  }

  async createImported(profiles: ImportedProfile[]): Promise<void> {
    await this.db.query(INSERT_IMPORTED, [JSON.stringify(profiles), this.clock.now()]);
  }

  async update(id: string, changes: Partial<ProfileEntity>): Promise<void> {
    await this.rows
      .update(id, { ...changes, updatedAt: this.clock.now() })
      .catch(refuseDuplicateEmail);
  }

  /** Returns the time that it wrote. */
  async markActive(id: string): Promise<Date> {
    const now = this.clock.now();
    await this.rows.update(id, { updatedAt: now, lastActiveAt: now });
    return now;
  }

  /** Every row with a foreign key to the profile goes with it. */
  async delete(id: string): Promise<void> {
    await this.rows.delete(id);
  }

  private get rows() {
    return this.db.repository(ProfileEntity);
  }
}
