import type { RequestContext } from '@academy/contracts';
import { backgroundContext, Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountService, type NewAccount } from '../account/account.service';
import { ProfileRepository } from '../account/profile.repository';
import { LinkService } from '../links/link.service';
import { SignInService } from '../sign-in/sign-in.service';
import { ExternalLoginRepository } from '../single-sign-on/external-login.repository';
import { TwoStepService } from '../two-step/two-step.service';

export interface AdminAppointment {
  /** `reclaimed` is a promotion of an account whose address had not been verified. */
  outcome: 'created' | 'recovered' | 'promoted' | 'reclaimed';
  /** Null if the account had no two-step sign-in. */
  twoStep: 'reset' | 'kept' | null;
  /** Sets the password, once. */
  link: string;
}

/**
 * Makes admins for `academy admin`. No call leads here. No gateway hears that command's process, so
 * `AdminAppointmentReaction` sends the notices when the events reach a running service.
 */
@Injectable()
export class AdminAppointmentService {
  constructor(
    private readonly db: Database,
    private readonly accounts: AccountService,
    private readonly profiles: ProfileRepository,
    private readonly externalLogins: ExternalLoginRepository,
    private readonly signIns: SignInService,
    private readonly links: LinkService,
    private readonly twoStep: TwoStepService,
  ) {}

  appoint(address: string, firstName: string): Promise<AdminAppointment> {
    const context = backgroundContext();

    return this.db.transaction(async () => {
      const admins = await this.accounts.lockAndCountAdmins();
      const existing = await this.profiles.findByEmail(address);
      const details: NewAccount = { email: address, firstName, passwordHash: null, role: 'admin' };
      const userId = existing?.id ?? (await this.accounts.create(details, context));
      const outcome = existing ? await this.promote(userId, admins, context) : 'created';
      // A promotion recovers nothing, and is no reason to weaken the account.
      const isReset = outcome !== 'promoted' && (await this.twoStep.reset(userId, context));

      await this.accounts.execute({ type: 'send-reset-link', userId }, context);
      await this.links.revoke('reset-password', userId);
      const { email, hasTwoStep } = await this.accounts.getProfile(userId);
      const link = await this.links.issue('reset-password', { userId, email });
      if (hasTwoStep) return { outcome, twoStep: 'kept', link };
      return { outcome, twoStep: isReset ? 'reset' : null, link };
    });
  }

  private async promote(userId: string, admins: number, context: RequestContext) {
    await this.db.lock(userId);
    const { role, emailVerified } = await this.accounts.getById(userId);
    if (role === 'admin') return 'recovered';

    await this.accounts.execute({ type: 'change-role', userId, role: 'admin', admins }, context);
    if (emailVerified) return 'promoted';

    // Anyone could have registered this address, so they lose every way in as the role is given.
    await this.accounts.execute({ type: 'change-password', userId }, context, {
      passwordHash: null,
      pendingEmail: null,
    });
    await this.externalLogins.deleteByUsers([userId]);
    await this.signIns.endAll(userId);
    return 'reclaimed';
  }
}
