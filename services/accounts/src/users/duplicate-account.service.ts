import type { AnswerOf } from '@academy/contracts';
import { Log } from '@academy/platform';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { AccountRepository } from '../account/account.repository';
import { DuplicateAccountRepository } from './duplicate-account.repository';

/** Tells admins of the accounts that an upgrade found to share a mailbox. */
@Injectable()
export class DuplicateAccountService implements OnModuleInit {
  constructor(
    private readonly duplicates: DuplicateAccountRepository,
    private readonly accounts: AccountRepository,
    private readonly log: Log,
  ) {}

  async onModuleInit(): Promise<void> {
    if ((await this.duplicates.listSharedMailboxes()).length === 0) return;
    this.log.printWhenReady(
      'Some accounts share a mailbox. All of them still sign in, and User Management lists them.',
    );
  }

  async list(): Promise<AnswerOf<'accounts.duplicates'>> {
    const groups = [];
    for (const { mailbox, userIds } of await this.duplicates.listSharedMailboxes()) {
      groups.push({ mailbox, accounts: await this.accounts.listByIdsOldestFirst(userIds) });
    }
    return groups;
  }
}
