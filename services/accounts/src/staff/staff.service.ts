import type { RequestContext } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Database, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountService } from '../account/account.service';
import { staffStream, type StaffCommand } from './staff.decider';

@Injectable()
export class StaffService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly accounts: AccountService,
    private readonly live: LiveUpdatesService,
  ) {}

  /** Says whether it changed anything. */
  execute(command: StaffCommand, context: RequestContext): Promise<boolean> {
    const { userId } = command;

    return this.db.transaction(async () => {
      // An erasure takes the same lock, so no role is left on an account that has gone.
      await this.db.lock(userId);
      await this.accounts.getProfile(userId);

      const { events } = await this.store.execute(staffStream(userId), command, context);
      this.live.notify(userId, { type: 'account' });
      return events.length > 0;
    });
  }
}
