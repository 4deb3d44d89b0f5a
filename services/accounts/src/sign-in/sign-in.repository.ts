import { SIGN_IN_DAYS } from '@academy/contracts';
import { Clock, Database, DAY } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { LessThan, MoreThan, Not } from 'typeorm';
import { SignInEntity } from './sign-in.entity';

const LIFETIME_MS = SIGN_IN_DAYS * DAY;

export type NewSignIn = Pick<SignInEntity, 'userId' | 'deviceName' | 'passedTwoStep'>;

@Injectable()
export class SignInRepository {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  findByToken(tokenHash: string): Promise<SignInEntity | null> {
    return this.rows.findOneBy({ tokenHash });
  }

  findUnexpired(tokenHash: string): Promise<SignInEntity | null> {
    return this.rows.findOneBy({ tokenHash, usedAt: MoreThan(this.clock.after(-LIFETIME_MS)) });
  }

  listByUser(userId: string): Promise<SignInEntity[]> {
    return this.rows.find({ where: { userId }, order: { createdAt: 'asc' } });
  }

  findById(id: string, userId: string): Promise<SignInEntity | null> {
    return this.rows.findOneBy({ id, userId });
  }

  /** The most recently used first. */
  listOthers(userId: string, tokenHash: string, limit: number): Promise<SignInEntity[]> {
    const usedAt = MoreThan(this.clock.after(-LIFETIME_MS));
    return this.rows.find({
      where: { userId, tokenHash: Not(tokenHash), usedAt },
      order: { usedAt: 'desc', id: 'asc' },
      take: limit,
    });
  }

  async create(tokenHash: string, signIn: NewSignIn): Promise<void> {
    const now = this.clock.now();
    await this.rows.insert({ ...signIn, tokenHash, id: randomUUID(), createdAt: now, usedAt: now });
  }

  async markPassedTwoStep(tokenHash: string): Promise<void> {
    await this.rows.update(tokenHash, { passedTwoStep: true });
  }

  async markUsed(tokenHash: string): Promise<void> {
    await this.rows.update(tokenHash, { usedAt: this.clock.now() });
  }

  async deleteExpired(userId: string): Promise<void> {
    await this.rows.delete({ userId, usedAt: LessThan(this.clock.after(-LIFETIME_MS)) });
  }

  async deleteByUser(userId: string, exceptTokenHash = ''): Promise<void> {
    await this.rows.delete({ userId, tokenHash: Not(exceptTokenHash) });
  }

  async delete(tokenHash: string): Promise<void> {
    await this.rows.delete(tokenHash);
  }

  /** Returns how many there were. */
  async deleteByTokens(tokenHashes: string[] | 'all'): Promise<number> {
    const rows = await this.db.query(
      'delete from accounts.sign_ins where $1::text[] is null or token_hash = any($1) returning 1',
      [tokenHashes === 'all' ? null : tokenHashes],
    );
    return rows.length;
  }

  private get rows() {
    return this.db.repository(SignInEntity);
  }
}
