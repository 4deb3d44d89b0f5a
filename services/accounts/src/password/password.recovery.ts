import { tally, type Recovery, type Restore } from '@academy/event-sourcing';
import { backgroundContext, MailQueue, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { latestEntryByAccount } from '../account/account-journal';
import { AccountService } from '../account/account.service';
import { ProfileRepository } from '../account/profile.repository';
import { placeholderAddress } from '../lost-address/placeholder-address';
import { passwordLostMail } from './password.mail';

/** The journal holds no passwords, so one that was changed since the backup is removed. */
@Injectable()
export class PasswordRecovery implements Recovery {
  constructor(
    private readonly accounts: AccountService,
    private readonly profiles: ProfileRepository,
    private readonly mail: MailQueue,
    private readonly settings: Settings,
  ) {}

  async recover(restore: Restore): Promise<string[]> {
    const context = backgroundContext();
    const { address } = this.settings;
    const changes = await latestEntryByAccount('password-changed', restore, this.profiles);

    const lockedOutIds = [];
    for (const userId of changes.keys()) {
      const { email } = await this.accounts.getProfile(userId);
      await this.accounts.execute({ type: 'change-password', userId }, context, {
        passwordHash: null,
        pendingEmail: null,
      });

      if (email === placeholderAddress(userId)) lockedOutIds.push(userId);
      else await this.mail.queue({ ...passwordLostMail(email, address), userId }, context);
    }

    return [
      ...tally(
        'Passwords that were changed since, whose owners are asked by mail to choose one again',
        changes.size - lockedOutIds.length,
      ),
      ...lockedOutIds.map(
        (userId) =>
          `Account ${userId} changed its password as well, so no password opens it. To let its owner back in, set its address at ${address}/admin/users/${userId}`,
      ),
    ];
  }
}
