import { invalidLink, type CallRequest } from '@academy/contracts';
import { HandleCall, Database, Log, backgroundContext, Settings } from '@academy/platform';
import { Controller, type OnModuleInit } from '@nestjs/common';
import { Accounts } from '../account/account.service';
import { Verification } from '../email/verification.service';
import { Links } from '../links/link.service';
import { hashPassword } from '../account/password-hash';
import { SignIns } from '../sign-in/sign-in.service';

/** While there is no admin, the settings or a link on the console make one. Nothing else does. */
@Controller()
export class FirstAdminController implements OnModuleInit {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly signIns: SignIns,
    private readonly verification: Verification,
    private readonly links: Links,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  async onModuleInit(): Promise<void> {
    const news = await this.db.transaction(async () =>
      (await this.accounts.countAdmins()) > 0 ? [] : this.arrangeAdmin(),
    );
    for (const sentence of news) this.log.sayWhenReady(sentence);
  }

  @HandleCall('accounts.set-up-admin')
  async setUp(request: CallRequest<'accounts.set-up-admin'>) {
    const { token, email, password, firstName, lastName, timeZone } = request.input;
    const passwordHash = await hashPassword(password);

    return this.db.transaction(async () => {
      if ((await this.accounts.countAdmins()) > 0) throw invalidLink();
      await this.links.redeem('setup', token);

      const details = { email, passwordHash, firstName, lastName, timeZone };
      const userId = await this.accounts.create({ ...details, role: 'admin' }, request);
      await this.verification.send(userId, request);
      return this.signIns.begin(userId);
    });
  }

  /** Returns what to tell the operator. */
  private async arrangeAdmin(): Promise<string[]> {
    const { ADMIN_EMAIL: email, ADMIN_PASSWORD: password } = this.settings;
    if (!email || !password) return [await this.offerLink()];

    if (await this.accounts.withEmail(email)) {
      return [
        'ADMIN_EMAIL belongs to a learner, who was not made an admin.',
        await this.offerLink(),
      ];
    }
    const passwordHash = await hashPassword(password);
    await this.accounts.create(
      { email, emailVerified: true, passwordHash, firstName: 'Admin', role: 'admin' },
      backgroundContext(),
    );
    return [`Created the admin ${email}.`];
  }

  private async offerLink(): Promise<string> {
    await this.links.revoke('setup');
    const link = await this.links.issue('setup');
    return `There is no admin yet. To become one, open this link within an hour: ${link}`;
  }
}
