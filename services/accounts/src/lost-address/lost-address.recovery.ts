import { normalizeEmail } from '@academy/contracts';
import type { Recovery, Restore } from '@academy/event-sourcing';
import { JobQueue } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { latestEntryByAccount } from '../account/account-journal';
import { AccountService } from '../account/account.service';
import { ProfileRepository } from '../account/profile.repository';
import { LinkService } from '../links/link.service';
import { placeholderAddress } from './placeholder-address';

/** Stops mail to an address that its owner gave up after the backup. */
@Injectable()
export class LostAddressRecovery implements Recovery {
  constructor(
    private readonly accounts: AccountService,
    private readonly profiles: ProfileRepository,
    private readonly links: LinkService,
    private readonly jobs: JobQueue,
  ) {}

  async recover(restore: Restore): Promise<string[]> {
    const changes = await latestEntryByAccount('email-changed', restore, this.profiles);

    const report = [];
    for (const userId of changes.keys()) {
      const { email } = await this.accounts.getProfile(userId);
      if (email === placeholderAddress(userId)) continue;

      await this.jobs.forgetAddress(email);
      await this.links.revokeAll(userId);
      await this.accounts.updateProfile(userId, {
        email: placeholderAddress(userId),
        pendingEmail: null,
        formerEmail: normalizeEmail(email),
      });
      report.push(
        `The new address of account ${userId} is lost. It gets no mail until its owner signs in with the former address, and changes it again.`,
      );
    }
    return report;
  }
}
