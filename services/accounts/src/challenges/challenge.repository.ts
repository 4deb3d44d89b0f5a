import { SECOND_STEP_MINUTES } from '@academy/contracts';
import { Clock, Database, hashOfToken, MINUTE } from '@academy/platform';
import { Injectable } from '@nestjs/common';

export const CHALLENGE_LIFETIME_MS = {
  'second-step': SECOND_STEP_MINUTES * MINUTE,
  // Long enough to install an app.
  'authenticator-setup': 30 * MINUTE,
  'passkey-setup': 5 * MINUTE,
  'passkey-sign-in': 5 * MINUTE,
};

type Purpose = keyof typeof CHALLENGE_LIFETIME_MS;

export interface Challenge {
  userId: string | null;
  /** The key of an authenticator app that is being set up. */
  secret: string | null;
}

/** What one request has asked and a later one must answer, perhaps on another replica. */
@Injectable()
export class ChallengeRepository {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  /** Replaces any that has the same token. */
  async save(purpose: Purpose, token: string, challenge: Partial<Challenge> = {}): Promise<void> {
    await this.deleteExpired();
    await this.db.query(
      `insert into accounts.challenges (purpose, token_hash, user_id, secret, expires_at)
       values ($1, $2, $3, $4, $5)
       on conflict (purpose, token_hash)
       do update set secret = excluded.secret, expires_at = excluded.expires_at`,
      [
        purpose,
        hashOfToken(token),
        challenge.userId ?? null,
        challenge.secret ?? null,
        this.clock.after(CHALLENGE_LIFETIME_MS[purpose]),
      ],
    );
  }

  async find(purpose: Purpose, token: string): Promise<Challenge | undefined> {
    const [challenge] = await this.db.query<Challenge>(
      `select user_id as "userId", secret from accounts.challenges
       where purpose = $1 and token_hash = $2 and expires_at > $3`,
      [purpose, hashOfToken(token), this.clock.now()],
    );
    return challenge;
  }

  /** Uses it up, unless the open transaction goes on to fail. Only one caller gets it. */
  async take(purpose: Purpose, token: string): Promise<Challenge | undefined> {
    const [challenge] = await this.db.query<Challenge>(
      `delete from accounts.challenges where purpose = $1 and token_hash = $2 and expires_at > $3
       returning user_id as "userId", secret`,
      [purpose, hashOfToken(token), this.clock.now()],
    );
    return challenge;
  }

  async deleteByUser(userId: string): Promise<void> {
    await this.db.query('delete from accounts.challenges where user_id = $1', [userId]);
  }

  async deleteAll(): Promise<void> {
    await this.db.query('delete from accounts.challenges');
  }

  /** It waits for no row, so that it cannot deadlock with the end of someone's sign-ins. */
  private async deleteExpired(): Promise<void> {
    await this.db.query(
      `delete from accounts.challenges where (purpose, token_hash) in (
         select purpose, token_hash from accounts.challenges where expires_at <= $1
         for update skip locked)`,
      [this.clock.now()],
    );
  }
}
