import { Refusal, type Account, type InputOf, type RequestContext } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountService } from '../account/account.service';
import { ProfileRepository } from '../account/profile.repository';
import { InvitationService } from '../invitations/invitation.service';

type Enrolment = InputOf<'accounts.enrol'>;

const isEmailTaken = (error: unknown) => error instanceof Refusal && error.code === 'email_taken';

/** For other systems, which know people by their address. */
@Injectable()
export class EnrolmentService {
  constructor(
    private readonly db: Database,
    private readonly accounts: AccountService,
    private readonly profiles: ProfileRepository,
    private readonly invitations: InvitationService,
  ) {}

  async findByEmail(email: string): Promise<Account | null> {
    const profile = await this.profiles.findByEmail(email);
    return profile && this.accounts.getById(profile.id);
  }

  /** Finds or creates the account. It is `payments` that gives it access. */
  async enrol(enrolment: Enrolment, context: RequestContext): Promise<Account> {
    const existing = await this.findByEmail(enrolment.email);
    if (existing) return this.enrolExisting(existing, enrolment, context);

    try {
      return await this.enrolNew(enrolment, context);
    } catch (error) {
      // Its owner, or another call, may have registered it in that very moment.
      const justCreated = isEmailTaken(error) ? await this.findByEmail(enrolment.email) : null;
      if (!justCreated) throw error;
      return this.enrolExisting(justCreated, enrolment, context);
    }
  }

  private async enrolExisting(
    account: Account,
    enrolment: Enrolment,
    context: RequestContext,
  ): Promise<Account> {
    if (!enrolment.invite) return account;

    await this.db.transaction(async () => {
      await this.db.lock(account.id);
      await this.invitations.notifyUnverifiedOwners([account.id], enrolment, context);
    });
    return account;
  }

  private enrolNew(enrolment: Enrolment, context: RequestContext): Promise<Account> {
    const { email, firstName, lastName, invite, courseTitle } = enrolment;

    return this.db.transaction(async () => {
      const userId = await this.accounts.create(
        { email, firstName, lastName, passwordHash: null },
        context,
      );
      const account = await this.accounts.getById(userId);
      if (invite) {
        await this.invitations.invite(
          [{ userId, email: account.email, access: true, courseTitle }],
          context,
        );
      }
      return account;
    });
  }
}
