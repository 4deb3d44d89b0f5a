import {
  invalid,
  type Actor,
  type AuthenticatorSetup,
  type PasswordProof,
  type RecoveryCodes,
  type RequestContext,
} from '@academy/contracts';
import { AcademyName, Clock, Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { ChallengeRepository } from '../../challenges/challenge.repository';
import { setupExpired } from '../two-step.errors';
import { TwoStepService } from '../two-step.service';
import { AuthenticatorRepository } from './authenticator.repository';
import { findCounter, newTotpSecret, toTotpUri } from './totp';

@Injectable()
export class AuthenticatorService {
  constructor(
    private readonly db: Database,
    private readonly twoStep: TwoStepService,
    private readonly authenticators: AuthenticatorRepository,
    private readonly challenges: ChallengeRepository,
    private readonly academyName: AcademyName,
    private readonly clock: Clock,
  ) {}

  /** Nothing changes until this same device confirms the key with a code. */
  beginSetup(proof: PasswordProof, { id: userId, signInId }: Actor): Promise<AuthenticatorSetup> {
    return this.twoStep.beginSetup(userId, proof, async ({ email, formerEmail }) => {
      const secret = newTotpSecret();
      await this.challenges.save('authenticator-setup', signInId, { userId, secret });
      return {
        secret,
        uri: toTotpUri(secret, await this.academyName.read(), formerEmail ?? email),
      };
    });
  }

  add(code: string, context: RequestContext<Actor>): Promise<RecoveryCodes> {
    const { id: userId, signInId } = context.actor;

    return this.db.transaction(async () => {
      await this.db.lock(userId);
      const secret = (await this.challenges.take('authenticator-setup', signInId))?.secret;
      if (!secret) throw setupExpired();
      const lastCounter = findCounter(secret, code, this.clock.now());
      if (lastCounter === null) {
        throw invalid({ code: 'Is not right. Check that your phone sets its clock by itself' });
      }

      const id = randomUUID();
      const codes = await this.twoStep.addFactor({ factorId: id, kind: 'authenticator' }, context);
      await this.authenticators.create(userId, { id, secret, lastCounter });
      return codes;
    });
  }

  /** Uses the code up. The account must be locked. */
  async takeCode(userId: string, code: string): Promise<'right' | 'wrong' | 'used'> {
    const app = await this.authenticators.findByUser(userId);
    const counter = app ? findCounter(app.secret, code, this.clock.now()) : null;
    if (!app || counter === null) return 'wrong';
    if (counter <= app.lastCounter) return 'used';

    await this.authenticators.markUsed(userId, counter);
    return 'right';
  }
}
