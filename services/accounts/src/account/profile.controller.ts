import type { Asked } from '@academy/contracts';
import { Answers } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Accounts } from './accounts';

@Controller()
export class ProfileController {
  constructor(private readonly accounts: Accounts) {}

  @Answers('accounts.change-profile')
  async change(asked: Asked<'accounts.change-profile'>) {
    const userId = asked.actor.id;
    const { firstName, lastName, timeZone } = asked.input;
    const changes = { firstName, lastName, timeZone };

    if (Object.values(changes).some((value) => value !== undefined)) {
      await this.accounts.change({ type: 'change-profile', userId }, asked, changes);
    }
    return this.accounts.view(userId);
  }
}
