import { conflict, type Account, type InputOf, type RequestContext } from '@academy/contracts';
import { Database, MailQueue, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountService } from '../account/account.service';
import { ProfileRepository } from '../account/profile.repository';
import { LinkService } from '../links/link.service';
import { AccountLinkingService } from '../single-sign-on/account-linking.service';
import { roleGivenMail, staffInvitationMail } from './staff.mail';
import { StaffService } from './staff.service';

const unverifiedAccount = () =>
  conflict(
    'email_not_verified',
    'Someone has registered this address, but has not confirmed it. It could be anyone.',
    { email: 'Someone has registered this address, but has not confirmed it' },
  );

const roleAlreadyHeld = () =>
  conflict('role_held', 'They have this role already.', { email: 'They have this role already' });

/** Gives a role to the owner of an address, who may have no account yet. */
@Injectable()
export class StaffInvitationService {
  constructor(
    private readonly db: Database,
    private readonly accounts: AccountService,
    private readonly profiles: ProfileRepository,
    private readonly linking: AccountLinkingService,
    private readonly staff: StaffService,
    private readonly links: LinkService,
    private readonly mail: MailQueue,
    private readonly settings: Settings,
  ) {}

  invite(input: InputOf<'accounts.invite-staff'>, context: RequestContext): Promise<Account> {
    const { email: address, roleName, allowUnverified, ...assignment } = input;

    return this.db.transaction(async () => {
      const userId = await this.findOrCreateAccount(address, context);
      await this.db.lock(userId);
      const account = await this.accounts.getById(userId);
      const { email, emailVerified } = account;
      const canSignIn = await this.linking.hasCredentials(account);

      if (!(await this.staff.execute({ type: 'give', userId, assignment }, context))) {
        throw roleAlreadyHeld();
      }
      // Anyone can register a colleague's address, and wait to be given their role.
      if (canSignIn && !emailVerified && !allowUnverified) throw unverifiedAccount();

      if (canSignIn) {
        await this.mail.queue(roleGivenMail({ userId, email }, roleName, this.settings), context);
      } else {
        for (const invitee of await this.links.issueInvitations([{ userId, email }])) {
          await this.mail.queue(staffInvitationMail(invitee, roleName, this.settings), context);
        }
      }
      return this.accounts.getById(userId);
    });
  }

  private async findOrCreateAccount(email: string, context: RequestContext): Promise<string> {
    const existing = await this.profiles.findByEmail(email);
    if (existing) return existing.id;
    return this.accounts.create({ email, firstName: '', passwordHash: null }, context);
  }
}
