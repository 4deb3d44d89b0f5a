import { tally, type Recovery, type Restore } from '@academy/event-sourcing';
import { backgroundContext } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { ENOUGH_ADMINS, latestEntryByAccount } from '../account/account-journal';
import { AccountService } from '../account/account.service';
import { ProfileRepository } from '../account/profile.repository';

@Injectable()
export class RoleRecovery implements Recovery {
  constructor(
    private readonly accounts: AccountService,
    private readonly profiles: ProfileRepository,
  ) {}

  async recover(restore: Restore): Promise<string[]> {
    const context = backgroundContext();
    const changes = await latestEntryByAccount('role-changed', restore, this.profiles);

    let changed = 0;
    for (const [userId, { ids }] of changes) {
      // A part of the journal may show a promotion, and lack the demotion that followed.
      const role = ids.role === 'admin' && restore.isJournalWhole ? 'admin' : 'learner';
      if ((await this.accounts.getById(userId)).role === role) continue;

      await this.accounts.execute(
        { type: 'change-role', userId, role, admins: ENOUGH_ADMINS },
        context,
      );
      changed++;
    }
    return tally('Roles changed again', changed);
  }
}
