import { invalidLink } from '@academy/contracts';
import { Clock, Database, DAY, hashOfToken, HOUR, newToken, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { IsNull, LessThan, MoreThan } from 'typeorm';
import { Profile } from '../account/profile.entity';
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
export const RENEWABLE_MS = 30 * DAY;

export const lifetimeOf = ({ purpose, isInvitation }: Link) =>
  isInvitation ? INVITATION_MS : KINDS[purpose].lifetime;

/** Links that work once, and expire. Each purpose is also the page that the link opens. */
@Injectable()
export class Links {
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

  async revoke(purpose: Purpose, userId?: string): Promise<void> {
    await this.db.repository(Link).delete({ purpose, userId: userId ?? IsNull() });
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
