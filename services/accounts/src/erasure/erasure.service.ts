import { normalizeEmail, type RequestContext } from '@academy/contracts';
import { PrivateMessages } from '@academy/event-sourcing';
import { Clock, Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { ENOUGH_ADMINS } from '../account/account-journal';
import { wrongCurrentPassword } from '../account/account.errors';
import { AccountService } from '../account/account.service';
import { ProfileRepository } from '../account/profile.repository';
import { ErasureRepository } from './erasure.repository';
import { ImmediateEraser } from './immediate-eraser.decorator';

/** Erases an account in one transaction, with every feature's `@ImmediateEraser()`. */
@Injectable()
export class ErasureService {
  constructor(
    private readonly db: Database,
    private readonly accounts: AccountService,
    private readonly profiles: ProfileRepository,
    private readonly repository: ErasureRepository,
    private readonly messages: PrivateMessages,
    private readonly discovery: DiscoveryService,
    private readonly clock: Clock,
  ) {}

  erase(userId: string, context: RequestContext): Promise<void> {
    return this.db.transaction(async () => {
      const admins = await this.accounts.lockAndCountAdmins();
      await this.eraseAccount(userId, admins, this.clock.now(), context);
    });
  }

  async eraseWithPassword(
    userId: string,
    password: string,
    context: RequestContext,
  ): Promise<void> {
    const profile = await this.accounts.getProfileWithPassword(userId, password);

    await this.db.transaction(async () => {
      const admins = await this.accounts.lockAndCountAdmins();
      if (!(await this.accounts.lockAndRecheckPassword(profile))) throw wrongCurrentPassword();
      await this.eraseAccount(userId, admins, this.clock.now(), context);
    });
  }

  /** Repeats an erasure that a restore has undone. It needs an open transaction. */
  eraseAgain(userId: string, erasedAt: Date, context: RequestContext): Promise<void> {
    return this.eraseAccount(userId, ENOUGH_ADMINS, erasedAt, context);
  }

  private async eraseAccount(
    userId: string,
    admins: number,
    erasedAt: Date,
    context: RequestContext,
  ): Promise<void> {
    await this.db.lock(userId);
    const { email, emailVerified } = await this.accounts.getById(userId);
    await this.accounts.execute({ type: 'erase', userId, admins }, context);

    const addresses = await this.repository.listExclusiveAddresses(userId);
    // What is kept under the address stays for an account that shares the mailbox.
    const isShared = (await this.profiles.listByMailbox(email)).some(({ id }) => id !== userId);
    const releasedMailbox = isShared ? null : normalizeEmail(email);

    for (const eraser of this.findErasers()) {
      await eraser.erase({ userId, addresses, releasedMailbox }, context);
    }
    await this.profiles.delete(userId);

    if (releasedMailbox) {
      await this.messages.send('accounts.erased-address', {
        email: releasedMailbox,
        verified: emailVerified,
        erasedAt: erasedAt.toISOString(),
      });
    }
  }

  private findErasers(): ImmediateEraser[] {
    const providers = this.discovery.getProviders({ metadataKey: ImmediateEraser.KEY });
    return providers.map(({ instance }) => instance as ImmediateEraser);
  }
}
