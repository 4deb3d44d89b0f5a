import { SIGN_IN_DAYS, type Authenticated, type SignedIn } from '@academy/contracts';
import {
  Clock,
  Database,
  DAY,
  hashOfToken,
  LiveUpdates,
  MINUTE,
  newToken,
} from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { LessThan, MoreThan, Not } from 'typeorm';
import { Accounts } from '../account/account.service';
import { Profile } from '../account/profile.entity';
import { SignIn } from './sign-in.entity';

const LIFETIME = SIGN_IN_DAYS * DAY;

/** Use is written down at most this often, so that reading a page is not a write. */
const RENEW_AFTER = 5 * MINUTE;

@Injectable()
export class SignIns {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly clock: Clock,
    private readonly live: LiveUpdates,
  ) {}

  async begin(userId: string): Promise<SignedIn> {
    const token = newToken();
    const now = this.clock.now();
    const signIns = this.db.repository(SignIn);

    await signIns.delete({ userId, usedAt: LessThan(this.clock.after(-LIFETIME)) });
    await signIns.insert({ tokenHash: hashOfToken(token), userId, createdAt: now, usedAt: now });
    await this.recordUse(userId);
    return { token, account: await this.accounts.view(userId) };
  }

  async authenticate(token: string): Promise<Authenticated | null> {
    const tokenHash = hashOfToken(token);
    const signIns = this.db.repository(SignIn);
    const signIn = await signIns.findOneBy({
      tokenHash,
      usedAt: MoreThan(this.clock.after(-LIFETIME)),
    });
    if (!signIn) return null;

    const renewed = signIn.usedAt < this.clock.after(-RENEW_AFTER);
    if (renewed) {
      await signIns.update(tokenHash, { usedAt: this.clock.now() });
      await this.recordUse(signIn.userId);
    }
    const account = await this.accounts.view(signIn.userId);
    const { heldDay } = await this.accounts.profile(signIn.userId);
    const signedInAt = signIn.createdAt.toISOString();
    return { account, signInId: tokenHash, signedInAt, heldDay, renewed };
  }

  async end(token: string): Promise<void> {
    const signIns = this.db.repository(SignIn);
    const signIn = await signIns.findOneBy({ tokenHash: hashOfToken(token) });
    if (!signIn) return;

    await signIns.delete(signIn.tokenHash);
    this.live.tell(signIn.userId, { type: 'account' });
  }

  async endAll(userId: string, exceptSignInId = ''): Promise<void> {
    await this.db.repository(SignIn).delete({ userId, tokenHash: Not(exceptSignInId) });
    this.live.tell(userId, { type: 'account' });
  }

  private async recordUse(userId: string): Promise<void> {
    const now = this.clock.now();
    await this.db.repository(Profile).update(userId, { updatedAt: now, lastActiveAt: now });
  }
}
