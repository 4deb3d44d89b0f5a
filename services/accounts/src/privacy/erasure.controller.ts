import type { Asked, PartingAddress } from '@academy/contracts';
import { Answers, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Accounts } from '../account/accounts';
import { isPasswordOf, wrongCurrentPassword } from '../password/passwords';
import { AccountEraser } from './account-eraser';

@Controller()
export class ErasureController {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly eraser: AccountEraser,
  ) {}

  @Answers('accounts.erase')
  erase(asked: Asked<'accounts.erase'>) {
    return this.db.transaction(async () => {
      await this.eraser.erase(asked.input.userId, await this.accounts.countAdmins(), asked);
    });
  }

  @Answers('accounts.erase-own')
  async eraseOwn(asked: Asked<'accounts.erase-own'>) {
    const profile = await this.accounts.profile(asked.actor.id);
    if (!(await isPasswordOf(profile, asked.input.currentPassword))) throw wrongCurrentPassword();

    await this.db.transaction(async () => {
      const admins = await this.accounts.countAdmins();
      if (!(await this.accounts.lockWithSamePassword(profile))) throw wrongCurrentPassword();
      await this.eraser.erase(profile.id, admins, asked);
    });
  }

  @Answers('accounts.parting-addresses')
  partingAddresses() {
    return this.db.query<PartingAddress>(
      `select user_id as "userId", email, verified, to_json(erased_at) as "erasedAt"
       from accounts.parting_addresses order by erased_at limit 100`,
    );
  }

  @Answers('accounts.forget-address')
  async forgetAddress({ input }: Asked<'accounts.forget-address'>) {
    await this.db.query('delete from accounts.parting_addresses where user_id = $1', [
      input.userId,
    ]);
  }
}
