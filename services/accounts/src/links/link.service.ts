import { invalidLink } from '@academy/contracts';
import { Clock, Database, hashOfToken, newToken, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { linkLifetime } from './link-lifetime';
import type { LinkEntity, LinkPurpose } from './link.entity';
import { LinkRepository } from './link.repository';

export interface Recipient {
  userId: string;
  email: string;
}

/** Links that work once, and expire. Each purpose is also the page that the link opens. */
@Injectable()
export class LinkService {
  constructor(
    private readonly db: Database,
    private readonly links: LinkRepository,
    private readonly clock: Clock,
    private readonly settings: Settings,
  ) {}

  /** Returns the link's URL. */
  async issue(purpose: LinkPurpose, recipient?: Recipient): Promise<string> {
    await this.links.deleteUnrenewable();
    const { row, url } = this.generate({ purpose, isInvitation: false }, recipient);
    await this.links.create([row]);
    return url;
  }

  /** Gives each of them a link to choose a first password. */
  async issueInvitations<Person extends Recipient>(
    people: Person[],
  ): Promise<(Person & { link: string })[]> {
    const generated = people.map((person) => ({
      person,
      ...this.generate({ purpose: 'reset-password', isInvitation: true }, person),
    }));
    await this.links.create(generated.map(({ row }) => row));
    return generated.map(({ person, url }) => ({ ...person, link: url }));
  }

  /** Uses a link up, unless the open transaction goes on to fail. */
  async redeem(purpose: LinkPurpose, token: string): Promise<LinkEntity> {
    const link = await this.links.findUnexpired(hashOfToken(token), purpose);
    if (!link) throw invalidLink();

    if (link.userId) await this.db.lock(link.userId);
    if (!(await this.links.delete(link.tokenHash))) throw invalidLink();
    return link;
  }

  revoke(purpose: LinkPurpose, userId?: string): Promise<void> {
    return this.links.deleteByPurpose(purpose, userId);
  }

  revokeAll(userId: string): Promise<void> {
    return this.links.deleteByUser(userId);
  }

  private generate(kind: Pick<LinkEntity, 'purpose' | 'isInvitation'>, recipient?: Recipient) {
    const token = newToken();
    const row: LinkEntity = {
      ...kind,
      tokenHash: hashOfToken(token),
      userId: recipient?.userId ?? null,
      email: recipient?.email ?? null,
      expiresAt: this.clock.after(linkLifetime(kind)),
    };
    return { row, url: this.toUrl(kind.purpose, token) };
  }

  private toUrl(purpose: LinkPurpose, token: string): string {
    const page = `/${purpose}?token=${token}`;
    // Without a sign-in, someone could register a stranger's address and have their click verify it.
    return purpose === 'verify-email'
      ? this.settings.signInLink(page)
      : this.settings.address + page;
  }
}
