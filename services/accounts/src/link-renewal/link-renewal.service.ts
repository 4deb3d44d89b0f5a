import { Clock, hashOfToken, MailLinks, MINUTE, newToken } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountStatusRepository } from '../account/account-status.repository';
import { ProfileRepository } from '../account/profile.repository';
import { VerificationLinkRepository } from '../email/verification-link.repository';
import { linkLifetime } from '../links/link-lifetime';
import type { LinkEntity } from '../links/link.entity';
import { LinkRepository } from '../links/link.repository';

/** A link is not sent with less time left than this. */
const MIN_TIME_LEFT_MS = 30 * MINUTE;

/** Replaces the links of mail that is sent late. */
@Injectable()
export class LinkRenewalService extends MailLinks {
  constructor(
    private readonly links: LinkRepository,
    private readonly verificationLinks: VerificationLinkRepository,
    private readonly profiles: ProfileRepository,
    private readonly statuses: AccountStatusRepository,
    private readonly clock: Clock,
  ) {
    super();
  }

  override isExpiring(tokenHash: string): Promise<boolean> {
    return this.links.expiresBefore(tokenHash, this.clock.after(MIN_TIME_LEFT_MS));
  }

  override async renew(tokenHash: string): Promise<string | undefined> {
    const link = await this.links.findRenewable(tokenHash);
    if (!link?.userId || !(await this.isStillNeeded(link, link.userId))) return undefined;
    if (!(await this.links.delete(tokenHash))) return undefined;

    const token = newToken();
    const { purpose, userId, email, isInvitation } = link;
    const expiresAt = this.clock.after(linkLifetime(link));
    await this.links.create([
      { tokenHash: hashOfToken(token), purpose, userId, email, isInvitation, expiresAt },
    ]);
    await this.verificationLinks.recordIssued(userId);
    return token;
  }

  /** Whether the link's address is still the account's, or still awaits proof. */
  private async isStillNeeded(
    { tokenHash, purpose, email }: LinkEntity,
    userId: string,
  ): Promise<boolean> {
    const profile = await this.profiles.findById(userId);
    if (purpose !== 'verify-email') return email === profile?.email;

    if (await this.verificationLinks.hasEnded(tokenHash)) return false;
    if (email !== profile?.email) return email === profile?.pendingEmail;
    return this.statuses.isUnverified(userId);
  }
}
