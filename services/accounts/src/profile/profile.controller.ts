import type { CallRequest, RequestContext } from '@academy/contracts';
import { HandleCall, Clock, Database, moveToTimeZone } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Accounts } from '../account/account.service';

@Controller()
export class ProfileController {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly clock: Clock,
  ) {}

  @HandleCall('accounts.change-profile')
  async change(request: CallRequest<'accounts.change-profile'>) {
    const userId = request.actor.id;
    const { firstName, lastName, timeZone } = request.input;
    const changes = { firstName, lastName, timeZone };

    if (Object.values(changes).some((value) => value !== undefined)) {
      await this.db.transaction(async () => {
        if (timeZone) await this.holdToday(userId, timeZone, request);
        await this.accounts.change({ type: 'change-profile', userId }, request, changes);
      });
    }
    return this.accounts.view(userId);
  }

  /** Keeps the day under way as it is, so that a new time zone brings no new day. */
  private async holdToday(
    userId: string,
    timeZone: string,
    context: RequestContext,
  ): Promise<void> {
    await this.db.lock(userId);
    const before = await this.accounts.profile(userId);
    if (before.timeZone === timeZone) return;

    const { heldDay, graces } = moveToTimeZone(timeZone, before, this.clock.now());
    await this.accounts.change({ type: 'change-time-zone', userId, graces }, context, { heldDay });
  }
}
