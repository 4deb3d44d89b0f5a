import { tally, type Recovery, type Restore } from '@academy/event-sourcing';
import { backgroundContext } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { latestEntryByAccount } from '../account/account-journal';
import { ProfileRepository } from '../account/profile.repository';
import { ErasureService } from './erasure.service';

@Injectable()
export class ErasureRecovery implements Recovery {
  constructor(
    private readonly erasure: ErasureService,
    private readonly profiles: ProfileRepository,
  ) {}

  async recover(restore: Restore): Promise<string[]> {
    const context = backgroundContext();
    const erasures = await latestEntryByAccount('account-erased', restore, this.profiles);
    for (const [userId, { time }] of erasures) {
      await this.erasure.eraseAgain(userId, new Date(time), context);
    }
    return tally('Accounts erased again', erasures.size);
  }
}
