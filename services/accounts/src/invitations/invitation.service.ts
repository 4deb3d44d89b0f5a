import type { GivenCourse, RequestContext } from '@academy/contracts';
import { MailQueue, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { LinkService } from '../links/link.service';
import { courseGivenMail, invitationMail } from './invitation.mail';
import { InvitationRepository, type Invitee } from './invitation.repository';

/** The mail to people who are enrolled by their address. It needs an open transaction. */
@Injectable()
export class InvitationService {
  constructor(
    private readonly invitations: InvitationRepository,
    private readonly links: LinkService,
    private readonly mail: MailQueue,
    private readonly settings: Settings,
  ) {}

  /** For accounts that have just been made. */
  async invite(invitees: Invitee[], context: RequestContext): Promise<void> {
    for (const invitation of await this.links.issueInvitations(invitees)) {
      await this.mail.queue(invitationMail(invitation, this.settings.address), context);
    }
  }

  /**
   * For accounts that exist, and are about to be given the course. Anyone can register any
   * address, so the owner of one that is not verified is told, and can take the account over.
   */
  async notifyUnverifiedOwners(
    userIds: string[],
    { courseId, courseTitle }: GivenCourse,
    context: RequestContext,
  ): Promise<void> {
    const owners = await this.invitations.listUnverifiedOwners(userIds, courseId);
    for (const invitation of await this.links.issueInvitations(owners)) {
      await this.mail.queue(courseGivenMail({ ...invitation, courseTitle }), context);
    }
  }
}
