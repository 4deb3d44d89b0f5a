import {
  normalizeEmail,
  notFound,
  type Account,
  type RequestContext,
  type Role,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Database, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { AccountStatusRepository } from './account-status.repository';
import { accountStream, type AccountCommand } from './account.decider';
import { emailTaken, wrongCurrentPassword } from './account.errors';
import { AccountRepository } from './account.repository';
import { verifyPassword } from './password-hash';
import type { ProfileEntity } from './profile.entity';
import { ProfileRepository } from './profile.repository';

export interface NewAccount {
  email: string;
  emailVerified?: boolean;
  passwordHash: string | null;
  firstName: string;
  lastName?: string | null;
  timeZone?: string;
  role?: Role;
}

/** Keeps an account's events and its personal data in step. */
@Injectable()
export class AccountService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly accounts: AccountRepository,
    private readonly profiles: ProfileRepository,
    private readonly statuses: AccountStatusRepository,
    private readonly live: LiveUpdatesService,
  ) {}

  /** Returns the new account's id. */
  create(details: NewAccount, context: RequestContext): Promise<string> {
    const {
      passwordHash,
      firstName,
      lastName = null,
      timeZone = 'UTC',
      role = 'learner',
      emailVerified = false,
    } = details;
    const id = randomUUID();
    const email = normalizeEmail(details.email);

    return this.db.transaction(async () => {
      await this.refuseOtherSpellings(email);
      await this.execute({ type: 'register', userId: id, role, emailVerified }, context);
      await this.profiles.create({ id, email, passwordHash, firstName, lastName, timeZone });
      return id;
    });
  }

  /** Runs a command, together with the change of personal data that it stands for. */
  execute(
    command: AccountCommand,
    context: RequestContext,
    profileChanges?: Partial<ProfileEntity>,
  ): Promise<void> {
    const { userId } = command;

    return this.db.transaction(async () => {
      await this.store.execute(accountStream(userId), command, context);
      if (profileChanges) await this.updateProfile(userId, profileChanges);
      else this.live.notify(userId, { type: 'account' });
    });
  }

  /** Also sends the notice that the account has changed. */
  async updateProfile(userId: string, changes: Partial<ProfileEntity>): Promise<void> {
    if (changes.email) await this.refuseOtherSpellings(changes.email);
    await this.profiles.update(userId, changes.email ? { ...changes, mailbox: null } : changes);
    this.live.notify(userId, { type: 'account' });
  }

  async getById(userId: string): Promise<Account> {
    const account = await this.accounts.findById(userId);
    if (!account) throw notFound('User');
    return account;
  }

  async getProfile(userId: string): Promise<ProfileEntity> {
    const profile = await this.profiles.findById(userId);
    if (!profile) throw notFound('User');
    return profile;
  }

  /** Refuses any other password. It is slow, so call it before the transaction. */
  async getProfileWithPassword(userId: string, password: string): Promise<ProfileEntity> {
    const profile = await this.getProfile(userId);
    if (!(await verifyPassword(profile, password))) throw wrongCurrentPassword();
    return profile;
  }

  /** Does the work in a transaction, with the account locked, if this is its password. */
  async withPassword<T>(userId: string, password: string, work: () => Promise<T>): Promise<T> {
    const profile = await this.getProfileWithPassword(userId, password);
    return this.db.transaction(async () => {
      if (!(await this.lockAndRecheckPassword(profile))) throw wrongCurrentPassword();
      return work();
    });
  }

  /** Whether the password is still the one that was checked before the transaction. */
  async lockAndRecheckPassword({ id, passwordHash }: ProfileEntity): Promise<boolean> {
    await this.db.lock(id);
    const current = await this.profiles.findById(id);
    return current?.passwordHash === passwordHash;
  }

  /** The count stays true until the open transaction ends. Ask before locking any account. */
  async lockAndCountAdmins(): Promise<number> {
    await this.db.lockByName('admins');
    return this.statuses.countAdmins();
  }

  hasAny(): Promise<boolean> {
    return this.statuses.hasAny();
  }

  /** The unique index does not see these. No more are ever made, so there is no race. */
  private async refuseOtherSpellings(mailbox: string): Promise<void> {
    if (await this.profiles.hasOtherSpelling(mailbox)) throw emailTaken();
  }
}
