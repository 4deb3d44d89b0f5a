import { invalidLink } from '@academy/contracts';
import {
  Clock,
  Database,
  DAY,
  hashOfToken,
  HOUR,
  MailLinks,
  newToken,
  Settings,
} from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { IsNull, LessThan, MoreThan } from 'typeorm';
import { Profile } from '../account/profile.entity';
import { Standing } from '../account/standing.projection';
import { Link, type Purpose } from './link.entity';

export interface Recipient {
  userId: string;
  email: string;
}

const KINDS: Record<Purpose, { lifetime: number; needsSignIn: boolean }> = {
  'reset-password': { lifetime: HOUR, needsSignIn: false },
  // Otherwise someone could register a stranger's address, and get it verified by their click.
  'verify-email': { lifetime: 2 * DAY, needsSignIn: true },
  setup: { lifetime: HOUR, needsSignIn: false },
};

const INVITATION_MS = 14 * DAY;

/** For so long after a link has expired, mail that could not be sent can still get a new one. */
const RENEWABLE_MS = 30 * DAY;

/** Links that work once, and expire. Each purpose is also the page that the link opens. */
@Injectable()
export class Links implements MailLinks {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly settings: Settings,
  ) {}

  async issue(purpose: Purpose, recipient?: Recipient): Promise<string> {
    await this.db.repository(Link).delete({ expiresAt: LessThan(this.clock.after(-RENEWABLE_MS)) });
    const { row, link } = this.make(purpose, KINDS[purpose].lifetime, recipient);
    await this.db.repository(Link).insert(row);
    return link;
  }

  /** Links to choose a first password. They last longer, since nobody is waiting for them. */
  async invite<Invitee extends Recipient>(invitees: Invitee[]) {
    const made = invitees.map((each) => {
      const { userId, email } = each;
      return { invitee: each, ...this.make('reset-password', INVITATION_MS, { userId, email }) };
    });
    await this.db.repository(Link).insert(made.map(({ row }) => ({ ...row, isInvitation: true })));
    return made.map(({ invitee, link }) => ({ ...invitee, link }));
  }

  /** Uses a link up, unless the open transaction goes on to fail. */
  async redeem(purpose: Purpose, token: string): Promise<Link> {
    const links = this.db.repository(Link);
    const where = { tokenHash: hashOfToken(token), purpose, expiresAt: MoreThan(this.clock.now()) };
    const link = await links.findOneBy(where);
    if (!link) throw invalidLink();

    if (link.userId) await this.db.lock(link.userId);
    if (!(await links.delete(where)).affected) throw invalidLink();
    return link;
  }

  /** Redeems a mailed link, if the address that it went to is still one of these. */
  async redeemFor(
    purpose: Purpose,
    token: string,
    addressesOf: (profile: Profile) => (string | null)[],
  ): Promise<Recipient> {
    const { userId, email } = await this.redeem(purpose, token);
    const profile = userId && (await this.db.repository(Profile).findOneBy({ id: userId }));
    if (!profile || !email || !addressesOf(profile).includes(email)) throw invalidLink();
    return { userId: profile.id, email };
  }

  /** Whether less than half of the shortest lifetime is left. */
  isExpiring(tokenHash: string): Promise<boolean> {
    const soon = this.clock.after(HOUR / 2);
    return this.db.repository(Link).existsBy({ tokenHash, expiresAt: LessThan(soon) });
  }

  /** Gives an unused link a new token and its whole lifetime, if its address still has need of it. */
  async renew(tokenHash: string): Promise<string | undefined> {
    const links = this.db.repository(Link);
    const since = this.clock.after(-RENEWABLE_MS);
    const link = await links.findOneBy({ tokenHash, expiresAt: MoreThan(since) });
    if (!link || !(await this.isNeeded(link))) return undefined;

    const token = newToken();
    const lifetime = link.isInvitation ? INVITATION_MS : KINDS[link.purpose].lifetime;
    const renewed = { tokenHash: hashOfToken(token), expiresAt: this.clock.after(lifetime) };
    return (await links.update({ tokenHash }, renewed)).affected ? token : undefined;
  }

  async revoke(purpose: Purpose, userId?: string): Promise<void> {
    await this.db.repository(Link).delete({ purpose, userId: userId ?? IsNull() });
  }

  private async isNeeded({ purpose, userId, email }: Link): Promise<boolean> {
    const profile = userId && (await this.db.repository(Profile).findOneBy({ id: userId }));
    if (!profile) return false;
    if (purpose !== 'verify-email') return email === profile.email;
    if (email !== profile.email) return email === profile.pendingEmail;
    return this.db.repository(Standing).existsBy({ id: profile.id, emailVerified: false });
  }

  private make(purpose: Purpose, lifetime: number, recipient?: Recipient) {
    const token = newToken();
    const page = `/${purpose}?token=${token}`;
    const expiresAt = this.clock.after(lifetime);
    return {
      row: { tokenHash: hashOfToken(token), purpose, expiresAt, ...recipient },
      link: KINDS[purpose].needsSignIn
        ? this.settings.signInLink(page)
        : this.settings.address + page,
    };
  }
}

export const linksInMail = { provide: MailLinks, useExisting: Links };
