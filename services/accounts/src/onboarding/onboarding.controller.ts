import type { CallRequest } from '@academy/contracts';
import { HandleCall, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Accounts } from '../account/account.service';
import { onboardingOf } from './onboarding.repository';

@Controller()
export class OnboardingController {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
  ) {}

  @HandleCall('accounts.onboarding')
  read({ actor }: CallRequest<'accounts.onboarding'>) {
    return onboardingOf(this.db, actor.id);
  }

  @HandleCall('accounts.onboarding-of')
  readOf({ input }: CallRequest<'accounts.onboarding-of'>) {
    return onboardingOf(this.db, input.userId);
  }

  @HandleCall('accounts.save-onboarding')
  save(request: CallRequest<'accounts.save-onboarding'>) {
    const userId = request.actor.id;

    return this.db.transaction(async () => {
      await this.accounts.change({ type: 'answer-onboarding', userId }, request);
      await this.db.query(
        'insert into accounts.onboarding values ($1, $2) on conflict (user_id) do update set answers = $2',
        [userId, request.input],
      );
      return request.input;
    });
  }

  /** Answers that were given before are kept. */
  @HandleCall('accounts.skip-onboarding')
  async skip(request: CallRequest<'accounts.skip-onboarding'>) {
    await this.db.query(
      `insert into accounts.onboarding select id, '{"skipped": true}' from accounts.profiles
       where id = $1 on conflict do nothing`,
      [request.actor.id],
    );
    return this.read(request);
  }
}
