import {
  conflict,
  normalEmail,
  notFound,
  type Account,
  type RequestContext,
  type Role,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, Database, LiveUpdates, violates } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { account, type AccountCommand } from './account.decider';
import { accountOf, SELECT_ACCOUNTS, type AccountRow } from './account.repository';
import { Profile } from './profile.entity';
import { closestFirst } from './email-spelling';
import { Standing } from './account-status.projection';

export interface NewAccount {
  email: string;
  emailVerified?: boolean;
  passwordHash: string | null;
  firstName: string;
  lastName?: string | null;
  timeZone?: string;
  role?: Role;
}

export const emailTaken = () =>
  conflict('email_taken', 'An account with this e-mail address already exists.', {
    email: 'An account with this e-mail address already exists',
  });

export const streamOf = (userId: string) => ({
  name: `account-${userId}`,
  decider: account,
  owner: userId,
});

/** Keeps an account's events and its personal data in step. */
@Injectable()
export class Accounts {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly clock: Clock,
    private readonly live: LiveUpdates,
  ) {}

  /** Returns the new account's id. */
  create(details: NewAccount, context: RequestContext): Promise<string> {
    const { email, passwordHash, firstName, lastName = null, timeZone = 'UTC' } = details;
    const { role = 'learner', emailVerified = false } = details;
    const id = randomUUID();

    return this.db.transaction(async () => {
      await this.refuseKeptSpellings(normalEmail(email));
      await this.change({ type: 'register', userId: id, role, emailVerified }, context);
      const profile = {
        id,
        email: normalEmail(email),
        passwordHash,
        firstName,
        lastName,
        timeZone,
      };
      await this.db
        .repository(Profile)
        .insert({ ...profile, updatedAt: this.clock.now() })
        .catch(explainDuplicate);
      return id;
    });
  }

  /** Runs a command, together with the change of personal data that it stands for. */
  change(
    command: AccountCommand,
    context: RequestContext,
    personal?: Partial<Profile>,
  ): Promise<void> {
    const { userId } = command;

    return this.db.transaction(async () => {
      await this.store.execute(streamOf(userId), command, context);
      if (personal) await this.updateProfile(userId, personal);
      else this.live.tell(userId, { type: 'account' });
    });
  }

  /** Also sends the notice that the account has changed. */
  async updateProfile(userId: string, changes: Partial<Profile>): Promise<void> {
    if (changes.email) await this.refuseKeptSpellings(changes.email);
    await this.db
      .repository(Profile)
      .update(userId, {
        ...changes,
        ...(changes.email && { mailbox: null }),
        updatedAt: this.clock.now(),
      })
      .catch(explainDuplicate);
    this.live.tell(userId, { type: 'account' });
  }

  async view(userId: string): Promise<Account> {
    const [row] = await this.db.query<AccountRow>(`${SELECT_ACCOUNTS} where id = $1`, [userId]);
    if (!row) throw notFound('User');
    return accountOf(row);
  }

  async profile(userId: string): Promise<Profile> {
    const profile = await this.db.repository(Profile).findOneBy({ id: userId });
    if (!profile) throw notFound('User');
    return profile;
  }

  async withEmail(address: string): Promise<Profile | null> {
    const [closest = null] = await this.ofMailbox(address);
    return closest;
  }

  /** One at most, except for older accounts that share a mailbox. The one spelt so comes first. */
  async ofMailbox(address: string): Promise<Profile[]> {
    const email = normalEmail(address);
    const found = await this.db.repository(Profile).findBy([{ email }, { mailbox: email }]);
    return closestFirst(address, found);
  }

  /** The accounts with this address, and any whose former address it is. */
  async signingInAs(address: string): Promise<Profile[]> {
    const email = normalEmail(address);
    const where = [{ email }, { mailbox: email }, { formerEmail: email }];
    return closestFirst(address, await this.db.repository(Profile).findBy(where));
  }

  /** A password is checked before the transaction, as that is slow, and may have changed since. */
  async lockWithSamePassword({ id, passwordHash }: Profile): Promise<boolean> {
    await this.db.lock(id);
    const current = await this.db.repository(Profile).findOneBy({ id });
    return current?.passwordHash === passwordHash;
  }

  /** The count stays true until the open transaction ends. Ask before locking any account. */
  async countAdmins(): Promise<number> {
    await this.db.takeTurn('admins');
    return this.db.repository(Standing).countBy({ role: 'admin' });
  }

  /** The unique index does not see these. No more are ever made, so there is no race. */
  private async refuseKeptSpellings(mailbox: string): Promise<void> {
    if (await this.db.repository(Profile).existsBy({ mailbox })) throw emailTaken();
  }
}

export function explainDuplicate(error: unknown): never {
  throw violates(error, 'profiles_email') ? emailTaken() : error;
}
