import { tally, type Recovery, type Restore } from '@academy/event-sourcing';
import { Injectable } from '@nestjs/common';
import { revokedTokens } from '../account/account-journal';
import { ChallengeRepository } from '../challenges/challenge.repository';
import { SignInRepository } from './sign-in.repository';

@Injectable()
export class SignInRecovery implements Recovery {
  constructor(
    private readonly signIns: SignInRepository,
    private readonly challenges: ChallengeRepository,
  ) {}

  async recover(restore: Restore): Promise<string[]> {
    // Any of them may have been answered since, and none would have lasted long.
    await this.challenges.deleteAll();
    const ended = await this.signIns.deleteByTokens(revokedTokens('sign-in-ended', restore));
    return tally('Sign-ins ended', ended);
  }
}
