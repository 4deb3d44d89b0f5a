import type { RequestContext } from '@academy/contracts';
import { Clock, Database, Mail, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { ACCOUNTS, IS_ENROLLED } from '../account/account.repository';
import { Links, type Recipient } from '../links/link.service';
import { courseGivenMail, invitationMail } from './invitation.mail';

/** Accounts that someone can sign in to, without having shown that the address is theirs. */
const UNPROVEN_AND_UNTOLD = `
  select p.id as "userId", p.email from ${ACCOUNTS}
  where p.id = any($1) and not s.email_verified and not ${IS_ENROLLED}
    and (
      p.password_hash is not null
      or exists (select from accounts.outside_logins where user_id = p.id)
    )
    and not exists (
      select from accounts.links where user_id = p.id and is_invitation and expires_at > $2
    )`;

/** The mail to people who are enrolled by their address. It needs an open transaction. */
@Injectable()
export class Invitations {
  constructor(
    private readonly db: Database,
    private readonly links: Links,
    private readonly mail: Mail,
    private readonly clock: Clock,
    private readonly settings: Settings,
  ) {}

  /** For accounts that have just been made. */
  async invite(
    invitees: (Recipient & { access: boolean })[],
    context: RequestContext,
  ): Promise<void> {
    for (const invitation of await this.links.invite(invitees)) {
      await this.mail.queue(invitationMail(invitation, this.settings.address), context);
    }
  }

  /**
   * For accounts that exist, and are about to be given the course. Anyone can register any
   * address, so the owner of one that is not verified is told, and can take the account over.
   */
  async tellOwners(userIds: string[], context: RequestContext): Promise<void> {
    const owners = await this.db.query<Recipient>(UNPROVEN_AND_UNTOLD, [userIds, this.clock.now()]);
    for (const invitation of await this.links.invite(owners)) {
      await this.mail.queue(courseGivenMail(invitation), context);
    }
  }
}
