import { tally, type Recovery, type Restore } from '@academy/event-sourcing';
import { Injectable } from '@nestjs/common';
import { revokedTokens } from '../account/account-journal';
import { SignInRepository } from './sign-in.repository';

@Injectable()
export class SignInRecovery implements Recovery {
  constructor(private readonly signIns: SignInRepository) {}

  async recover(restore: Restore): Promise<string[]> {
    const ended = await this.signIns.deleteByTokens(revokedTokens('sign-in-ended', restore));
    return tally('Sign-ins ended', ended);
  }
}
