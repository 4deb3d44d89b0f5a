import type { Asked, Origin, PartingAddress } from '@academy/contracts';
import { Answers, Clock, Database, Jobs, MailRepository } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Accounts } from '../account/accounts';
import { Profile } from '../account/profile.entity';
import { isPasswordOf, wrongCurrentPassword } from '../password/passwords';

/** With those that they only asked to change to, unless another account has taken one since. */
const ADDRESSES = `
  select email from accounts.profiles where id = $1
  union select email from accounts.links where user_id = $1
  except select email from accounts.profiles where id <> $1`;

@Controller()
export class ErasureController {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly jobs: Jobs,
    private readonly mail: MailRepository,
    private readonly clock: Clock,
  ) {}

  @Answers('accounts.erase')
  erase(asked: Asked<'accounts.erase'>) {
    return this.db.transaction(async () => {
      await this.remove(asked.input.userId, await this.accounts.countAdmins(), asked);
    });
  }

  @Answers('accounts.erase-own')
  async eraseOwn(asked: Asked<'accounts.erase-own'>) {
    const profile = await this.accounts.profile(asked.actor.id);
    if (!(await isPasswordOf(profile, asked.input.currentPassword))) throw wrongCurrentPassword();

    await this.db.transaction(async () => {
      const admins = await this.accounts.countAdmins();
      if (!(await this.accounts.lockWithSamePassword(profile))) throw wrongCurrentPassword();
      await this.remove(profile.id, admins, asked);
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

  private async remove(userId: string, admins: number, origin: Origin): Promise<void> {
    await this.db.lock(userId);
    const { email, emailVerified } = await this.accounts.view(userId);
    await this.accounts.change({ type: 'erase', userId, admins }, origin);

    const addresses = await this.db.query<{ email: string }>(ADDRESSES, [userId]);
    for (const address of addresses) await this.jobs.forgetAddress(address.email);
    await this.mail.forgetUser(userId);
    await this.db.query('insert into accounts.parting_addresses values ($1, $2, $3, $4)', [
      ...[userId, email, emailVerified],
      this.clock.now(),
    ]);
    // Sign-ins, links, outside logins, onboarding answers and the study plan go with it.
    await this.db.repository(Profile).delete(userId);
  }
}
