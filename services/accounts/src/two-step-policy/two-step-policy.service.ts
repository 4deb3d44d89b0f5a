import type { Actor, RequestContext, TwoStepPolicy } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Database, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountRepository } from '../account/account.repository';
import { twoStepPolicyStream } from './two-step-policy.decider';
import { TwoStepPolicyRepository } from './two-step-policy.repository';

@Injectable()
export class TwoStepPolicyService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly repository: TwoStepPolicyRepository,
    private readonly accounts: AccountRepository,
    private readonly live: LiveUpdatesService,
  ) {}

  async get(): Promise<TwoStepPolicy> {
    const staff = await this.accounts.listStaff();
    return {
      requiredOfStaff: await this.repository.isRequiredOfStaff(),
      staffWithoutTwoStep: staff
        .filter(({ hasTwoStep }) => !hasTwoStep)
        .map(({ id, email, firstName, lastName }) => ({ id, email, firstName, lastName })),
    };
  }

  change(requiredOfStaff: boolean, context: RequestContext<Actor>): Promise<TwoStepPolicy> {
    const adminId = context.actor.id;

    return this.db.transaction(async () => {
      // The admin's too, so that they cannot be removing their last factor meanwhile.
      await this.db.lock(twoStepPolicyStream.owner, adminId);
      const admin = await this.accounts.findById(adminId);
      const command = { requiredOfStaff, wouldShutOutAdmin: !admin?.hasTwoStep };
      const { events } = await this.store.execute(twoStepPolicyStream, command, context);

      const affected = events.length > 0 ? await this.accounts.listStaff() : [];
      for (const { id } of affected) this.live.notify(id, { type: 'account' });
      return this.get();
    });
  }
}
