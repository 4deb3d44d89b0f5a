import type { CallRequest } from '@academy/contracts';
import { HandleCall, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Accounts } from '../account/account.service';
import { isPasswordOf, wrongCurrentPassword } from '../account/password-hash';
import { AccountEraser } from './erasure.service';

@Controller()
export class ErasureController {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly eraser: AccountEraser,
  ) {}

  @HandleCall('accounts.erase')
  erase(request: CallRequest<'accounts.erase'>) {
    return this.db.transaction(async () => {
      await this.eraser.erase(request.input.userId, await this.accounts.countAdmins(), request);
    });
  }

  @HandleCall('accounts.erase-own')
  async eraseOwn(request: CallRequest<'accounts.erase-own'>) {
    const profile = await this.accounts.profile(request.actor.id);
    if (!(await isPasswordOf(profile, request.input.currentPassword))) throw wrongCurrentPassword();

    await this.db.transaction(async () => {
      const admins = await this.accounts.countAdmins();
      if (!(await this.accounts.lockWithSamePassword(profile))) throw wrongCurrentPassword();
      await this.eraser.erase(profile.id, admins, request);
    });
  }
}
