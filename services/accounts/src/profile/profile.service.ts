import type { Account, ProfileChange, RequestContext } from '@academy/contracts';
import { Clock, Database, moveToTimeZone } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountService } from '../account/account.service';

@Injectable()
export class ProfileService {
  constructor(
    private readonly db: Database,
    private readonly accounts: AccountService,
    private readonly clock: Clock,
  ) {}

  async change(
    userId: string,
    { firstName, lastName, timeZone }: ProfileChange,
    context: RequestContext,
  ): Promise<Account> {
    const changes = { firstName, lastName, timeZone };

    if (Object.values(changes).some((value) => value !== undefined)) {
      await this.db.transaction(async () => {
        if (timeZone) await this.holdCurrentDay(userId, timeZone, context);
        await this.accounts.execute({ type: 'change-profile', userId }, context, changes);
      });
    }
    return this.accounts.getById(userId);
  }

  /** Keeps the day under way as it is, so that a new time zone brings no new day. */
  private async holdCurrentDay(
    userId: string,
    timeZone: string,
    context: RequestContext,
  ): Promise<void> {
    await this.db.lock(userId);
    const before = await this.accounts.getProfile(userId);
    if (before.timeZone === timeZone) return;

    const { heldDay, graces } = moveToTimeZone(timeZone, before, this.clock.now());
    await this.accounts.execute({ type: 'change-time-zone', userId, graces }, context, { heldDay });
  }
}
