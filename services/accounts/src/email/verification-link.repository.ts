import { Database, hashOfToken } from '@academy/platform';
import { Injectable } from '@nestjs/common';

export type LinkEnding = 'used' | 'cancelled' | 'replaced';

export interface VerificationLink {
  userId: string;
  expiresAt: Date;
  ending: LinkEnding | null;
}

/** What became of each link that verifies an address. It outlasts the link, and holds no address. */
@Injectable()
export class VerificationLinkRepository {
  constructor(private readonly db: Database) {}

  async recordIssued(userId: string): Promise<void> {
    await this.db.query(
      `insert into accounts.verification_links (token_hash, user_id, expires_at)
       select token_hash, user_id, expires_at from accounts.links
       where purpose = 'verify-email' and user_id = $1 on conflict do nothing`,
      [userId],
    );
  }

  async findByToken(token: string): Promise<VerificationLink | undefined> {
    const [link] = await this.db.query<VerificationLink>(
      `select user_id as "userId", expires_at as "expiresAt", ending
       from accounts.verification_links where token_hash = $1`,
      [hashOfToken(token)],
    );
    return link;
  }

  async hasEnded(tokenHash: string): Promise<boolean> {
    const ended = await this.db.query(
      'select from accounts.verification_links where token_hash = $1 and ending is not null',
      [tokenHash],
    );
    return ended.length > 0;
  }

  async markUsed(token: string): Promise<void> {
    await this.db.query(
      "update accounts.verification_links set ending = 'used' where token_hash = $1",
      [hashOfToken(token)],
    );
  }

  /** Ends the account's open links to one address. */
  async end(userId: string, email: string, ending: LinkEnding): Promise<void> {
    await this.db.query(
      `update accounts.verification_links set ending = $3
       where ending is null and token_hash in (
         select token_hash from accounts.links where user_id = $1 and email = $2)`,
      [userId, email, ending],
    );
  }
}
