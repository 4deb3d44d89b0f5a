import {
  Refusal,
  type Account,
  type Authenticated,
  type Credentials,
  type FirstStepOutcome,
  type FromDevice,
  type SignedIn,
} from '@academy/contracts';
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
import { ChallengeRepository } from '../challenges/challenge.repository';
import { SignInRepository } from './sign-in.repository';

/** Use is written down at most this often, so that reading a page is not a write. */
const RENEW_AFTER_MS = 5 * MINUTE;

const wrongCredentials = () => new Refusal(401, 'invalid_credentials', 'Unauthorized');

@Injectable()
export class SignInService {
  constructor(
    private readonly db: Database,
    private readonly signIns: SignInRepository,
    private readonly challenges: ChallengeRepository,
    private readonly accounts: AccountService,
    private readonly profiles: ProfileRepository,
    private readonly clock: Clock,
    private readonly live: LiveUpdatesService,
  ) {}

  async signInWithPassword(input: Credentials & FromDevice): Promise<FirstStepOutcome> {
    const { email, password } = input;
    const profile = await findByPassword(await this.profiles.listBySignInAddress(email), password);
    if (!profile) throw wrongCredentials();

    return this.db.transaction(async () => {
      if (!(await this.accounts.lockAndRecheckPassword(profile))) throw wrongCredentials();
      return this.begin(profile.id, input);
    });
  }

  /**
   * For someone who has passed a first step: a password, a mailed link or single sign-on. An account
   * with two-step sign-in gets no further than the second. It needs an open transaction.
   */
  async begin(userId: string, device: FromDevice): Promise<FirstStepOutcome> {
    await this.db.lock(userId);
    const account = await this.accounts.getById(userId);
    if (!account.hasTwoStep) return this.create(account, device);

    const pendingToken = newToken();
    await this.challenges.save('second-step', pendingToken, { userId });
    return { pendingToken };
  }

  /** For someone whose factor or recovery code has been checked, with their account locked. */
  async beginAfterSecondStep(userId: string, device: FromDevice): Promise<SignedIn> {
    return this.create(await this.accounts.getById(userId), device);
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
    // Turning it on ends the other sign-ins, but a replica of an older release may have made one.
    if (account.hasTwoStep && !signIn.passedTwoStep) return null;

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

  /** Also ends those that wait for their second step, and any set-up of a factor. */
  async endAll(userId: string, exceptSignInId?: string): Promise<void> {
    await this.signIns.deleteByUser(userId, exceptSignInId);
    await this.challenges.deleteByUser(userId);
    this.live.notify(userId, { type: 'account' });
  }

  private async create(account: Account, { deviceName }: FromDevice): Promise<SignedIn> {
    const { id: userId, hasTwoStep: passedTwoStep } = account;
    const token = newToken();
    await this.signIns.deleteExpired(userId);
    await this.signIns.create(hashOfToken(token), { userId, deviceName, passedTwoStep });
    const now = (await this.profiles.markActive(userId)).toISOString();
    return { token, account: { ...account, updatedAt: now, lastActiveAt: now } };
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
