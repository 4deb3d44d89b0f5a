import { conflict, type RequestContext } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountService } from '../account/account.service';
import { InvitationService } from '../invitations/invitation.service';
import { AccountLinkingService } from '../single-sign-on/account-linking.service';

@Injectable()
export class RepeatInvitationService {
  constructor(
    private readonly db: Database,
    private readonly accounts: AccountService,
    private readonly linking: AccountLinkingService,
    private readonly invitations: InvitationService,
  ) {}

  send(userId: string, context: RequestContext): Promise<void> {
    return this.db.transaction(async () => {
      await this.accounts.execute({ type: 'send-reset-link', userId }, context);
      const account = await this.accounts.getById(userId);

      // An invitation's link lasts two weeks, which is too long for the way into an admin's account.
      const isInvitee = account.role !== 'admin' && account.formerEmail === null;
      if (!isInvitee || (await this.linking.hasCredentials(account))) {
        throw conflict('not_invited', 'This account awaits no invitation. Send a password reset.');
      }
      const invitee = { userId, email: account.email, access: false, courseTitle: null };
      await this.invitations.invite([invitee], context);
    });
  }
}
