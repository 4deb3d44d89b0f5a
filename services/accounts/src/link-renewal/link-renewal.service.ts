import { Clock, Database, hashOfToken, MailLinks, MINUTE, newToken } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { LessThan, MoreThan } from 'typeorm';
import { Profile } from '../account/profile.entity';
import { Standing } from '../account/account-status.projection';
import { VerificationLinkRepository } from '../email/verification-link.repository';
import { Link } from '../links/link.entity';
import { lifetimeOf, RENEWABLE_MS } from '../links/link.service';

/** A link is not sent with less time left than this. */
const LEAST_LIFETIME_MS = 30 * MINUTE;

/** Replaces the links of mail that is sent late. */
@Injectable()
class LinkRenewal extends MailLinks {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly verifications: VerificationLinkRepository,
  ) {
    super();
  }

  override isExpiring(tokenHash: string): Promise<boolean> {
    const soon = this.clock.after(LEAST_LIFETIME_MS);
    return this.db.repository(Link).existsBy({ tokenHash, expiresAt: LessThan(soon) });
  }

  override async renew(tokenHash: string): Promise<string | undefined> {
    const links = this.db.repository(Link);
    const since = this.clock.after(-RENEWABLE_MS);
    const link = await links.findOneBy({ tokenHash, expiresAt: MoreThan(since) });
    if (!link?.userId || !(await this.isNeeded(link, link.userId))) return undefined;
    if (!(await links.delete({ tokenHash })).affected) return undefined;

    const token = newToken();
    const expiresAt = this.clock.after(lifetimeOf(link));
    await links.insert(links.merge(link, { tokenHash: hashOfToken(token), expiresAt }));
    await this.verifications.recordIssued(link.userId);
    return token;
  }

  /** Whether the link's address is still the account's, or still awaits proof. */
  private async isNeeded({ tokenHash, purpose, email }: Link, id: string): Promise<boolean> {
    const profile = await this.db.repository(Profile).findOneBy({ id });
    if (purpose !== 'verify-email') return email === profile?.email;

    if (await this.verifications.hasEnded(tokenHash)) return false;
    if (email !== profile?.email) return email === profile?.pendingEmail;
    return this.db.repository(Standing).existsBy({ id, emailVerified: false });
  }
}

export const linksInMail = { provide: MailLinks, useClass: LinkRenewal };
