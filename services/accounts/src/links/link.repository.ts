import { Clock, Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { IsNull, LessThan, MoreThan } from 'typeorm';
import { RENEWABLE_MS } from './link-lifetime';
import { LinkEntity, type LinkPurpose } from './link.entity';

@Injectable()
export class LinkRepository {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  findUnexpired(tokenHash: string, purpose: LinkPurpose): Promise<LinkEntity | null> {
    return this.rows.findOneBy({ tokenHash, purpose, expiresAt: MoreThan(this.clock.now()) });
  }

  findRenewable(tokenHash: string): Promise<LinkEntity | null> {
    return this.rows.findOneBy({ tokenHash, expiresAt: MoreThan(this.clock.after(-RENEWABLE_MS)) });
  }

  expiresBefore(tokenHash: string, time: Date): Promise<boolean> {
    return this.rows.existsBy({ tokenHash, expiresAt: LessThan(time) });
  }

  async create(links: LinkEntity[]): Promise<void> {
    await this.rows.insert(links);
  }

  /** Returns whether it was still there. */
  async delete(tokenHash: string): Promise<boolean> {
    const { affected } = await this.rows.delete({ tokenHash });
    return Boolean(affected);
  }

  async deleteUnrenewable(): Promise<void> {
    await this.rows.delete({ expiresAt: LessThan(this.clock.after(-RENEWABLE_MS)) });
  }

  /** With no user, those that belong to nobody. */
  async deleteByPurpose(purpose: LinkPurpose, userId?: string): Promise<void> {
    await this.rows.delete({ purpose, userId: userId ?? IsNull() });
  }

  async deleteByUser(userId: string): Promise<void> {
    await this.rows.delete({ userId });
  }

  /** Returns how many there were. */
  async deleteByTokens(tokenHashes: string[] | 'all'): Promise<number> {
    const rows = await this.db.query(
      'delete from accounts.links where $1::text[] is null or token_hash = any($1) returning 1',
      [tokenHashes === 'all' ? null : tokenHashes],
    );
    return rows.length;
  }

  /** Cancels the changes of address that these links would confirm. */
  async cancelAddressChanges(tokenHashes: string[] | 'all'): Promise<void> {
    await this.db.query(
      `update accounts.profiles set pending_email = null from accounts.links
       where links.user_id = profiles.id and links.email = profiles.pending_email
         and ($1::text[] is null or links.token_hash = any($1))`,
      [tokenHashes === 'all' ? null : tokenHashes],
    );
  }

  private get rows() {
    return this.db.repository(LinkEntity);
  }
}
