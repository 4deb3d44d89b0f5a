import { Refusal, type Authenticated, type Credentials, type SignedIn } from '@academy/contracts';
import {
  Clock,
  Database,
  hashOfToken,
  LiveUpdatesService,
  MINUTE,
  newToken,
} from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountService } from '../account/account.service';
import { verifyPassword } from '../account/password-hash';
import type { ProfileEntity } from '../account/profile.entity';
import { ProfileRepository } from '../account/profile.repository';
import { SignInRepository } from './sign-in.repository';

/** Use is written down at most this often, so that reading a page is not a write. */
const RENEW_AFTER_MS = 5 * MINUTE;

const wrongCredentials = () => new Refusal(401, 'invalid_credentials', 'Unauthorized');

@Injectable()
export class SignInService {
  constructor(
    private readonly db: Database,
    private readonly signIns: SignInRepository,
    private readonly accounts: AccountService,
    private readonly profiles: ProfileRepository,
    private readonly clock: Clock,
    private readonly live: LiveUpdatesService,
  ) {}

  async signInWithPassword({ email, password }: Credentials): Promise<SignedIn> {
    const profile = await findByPassword(await this.profiles.listBySignInAddress(email), password);
    if (!profile) throw wrongCredentials();

    return this.db.transaction(async () => {
      if (!(await this.accounts.lockAndRecheckPassword(profile))) throw wrongCredentials();
      return this.begin(profile.id);
    });
  }

  /** For someone who has already shown that the account is theirs. */
  async begin(userId: string): Promise<SignedIn> {
    const token = newToken();
    await this.signIns.deleteExpired(userId);
    await this.signIns.create(hashOfToken(token), userId);
    await this.profiles.markActive(userId);
    return { token, account: await this.accounts.getById(userId) };
  }

  async authenticate(token: string): Promise<Authenticated | null> {
    const tokenHash = hashOfToken(token);
    const signIn = await this.signIns.findUnexpired(tokenHash);
    if (!signIn) return null;

    const renewed = signIn.usedAt < this.clock.after(-RENEW_AFTER_MS);
    if (renewed) {
      await this.signIns.markUsed(tokenHash);
      await this.profiles.markActive(signIn.userId);
    }
    const account = await this.accounts.getById(signIn.userId);
    const { heldDay } = await this.accounts.getProfile(signIn.userId);
    const signedInAt = signIn.createdAt.toISOString();
    return { account, signInId: tokenHash, signedInAt, heldDay, renewed };
  }

  async end(token: string): Promise<void> {
    const signIn = await this.signIns.findByToken(hashOfToken(token));
    if (!signIn) return;

    await this.signIns.delete(signIn.tokenHash);
    this.live.notify(signIn.userId, { type: 'account' });
  }

  async endAll(userId: string, exceptSignInId?: string): Promise<void> {
    await this.signIns.deleteByUser(userId, exceptSignInId);
    this.live.notify(userId, { type: 'account' });
  }
}

/** With no account to try, it still takes as long as one try. */
async function findByPassword(
  profiles: ProfileEntity[],
  password: string,
): Promise<ProfileEntity | null> {
  const candidates = profiles.length > 0 ? profiles : [null];
  for (const profile of candidates) {
    if (await verifyPassword(profile, password)) return profile;
  }
  return null;
}
