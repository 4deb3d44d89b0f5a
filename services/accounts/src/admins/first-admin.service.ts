import {
  invalidLink,
  type FirstStepOutcome,
  type InputOf,
  type RequestContext,
} from '@academy/contracts';
import { BrandCopyRepository, EventStore } from '@academy/event-sourcing';
import { backgroundContext, Database, Log, Settings } from '@academy/platform';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { AccountService } from '../account/account.service';
import { hashPassword } from '../account/password-hash';
import { ProfileRepository } from '../account/profile.repository';
import { VerificationService } from '../email/verification.service';
import { LinkService } from '../links/link.service';
import { SignInService } from '../sign-in/sign-in.service';
import { emptyStartStream } from './empty-start.decider';

/** While there is no admin, the settings or a link on the console make one. */
@Injectable()
export class FirstAdminService implements OnModuleInit {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly accounts: AccountService,
    private readonly profiles: ProfileRepository,
    private readonly signIns: SignInService,
    private readonly verification: VerificationService,
    private readonly links: LinkService,
    private readonly brand: BrandCopyRepository,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  async onModuleInit(): Promise<void> {
    const report = await this.db.transaction(async () =>
      (await this.accounts.lockAndCountAdmins()) > 0 ? [] : this.createAdminOrIssueLink(),
    );
    for (const sentence of report) this.log.printWhenReady(sentence);
  }

  async setUp(
    input: InputOf<'accounts.set-up-admin'>,
    context: RequestContext,
  ): Promise<FirstStepOutcome> {
    const { token, email, password, firstName, lastName, timeZone, emptyStart, hasOrders } = input;
    const passwordHash = await hashPassword(password);

    return this.db.transaction(async () => {
      if ((await this.accounts.lockAndCountAdmins()) > 0) throw invalidLink();
      await this.links.redeem('setup', token);
      if (emptyStart) {
        const isInUse = hasOrders || (await this.accounts.hasAny());
        await this.store.execute(emptyStartStream, { names: emptyStart, isInUse }, context);
        // The mail below leaves at once, and must not come from the shipped name.
        await this.brand.anticipateName(emptyStart.academyName);
      }

      const userId = await this.accounts.create(
        { email, passwordHash, firstName, lastName, timeZone, role: 'admin' },
        context,
      );
      await this.verification.send(userId, context);
      return this.signIns.begin(userId, input);
    });
  }

  /** Returns what to tell the operator. */
  private async createAdminOrIssueLink(): Promise<string[]> {
    const { ADMIN_EMAIL: email, ADMIN_PASSWORD: password } = this.settings;
    if (!email || !password) return [await this.issueSetupLink()];

    if (await this.profiles.findByEmail(email)) {
      return [
        'ADMIN_EMAIL belongs to a learner, who was not made an admin.',
        await this.issueSetupLink(),
      ];
    }
    const passwordHash = await hashPassword(password);
    await this.accounts.create(
      { email, emailVerified: true, passwordHash, firstName: 'Admin', role: 'admin' },
      backgroundContext(),
    );
    return [`Created the admin ${email}.`];
  }

  private async issueSetupLink(): Promise<string> {
    await this.links.revoke('setup');
    const link = await this.links.issue('setup');
    return `There is no admin yet. To become one, open this link within an hour: ${link}`;
  }
}
