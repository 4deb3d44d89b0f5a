import {
  invalid,
  Refusal,
  type GuessingPaused,
  type InputOf,
  type RequestContext,
  type SecondStep,
  type SignedIn,
} from '@academy/contracts';
import { Clock, Database, SECOND } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { ChallengeRepository } from '../../challenges/challenge.repository';
import { SignInService } from '../../sign-in/sign-in.service';
import { AuthenticatorService } from '../authenticator/authenticator.service';
import { RecoveryCodeRepository } from '../recovery-codes/recovery-code.repository';
import { TwoStepMailService } from '../two-step-mail.service';
import { signInExpired } from '../two-step.errors';
import { recoveryCodeUsedMail, wrongCodesMail } from '../two-step.mail';
import { TwoStepService } from '../two-step.service';
import { describeSecondStep } from './describe-second-step';
import { remainingPauseMs, WRONG_CODES_BEFORE_PAUSE } from './guessing-pause';
import { WrongCodeRepository } from './wrong-code.repository';

const PROBLEMS = {
  wrong: 'Is not right, or is no longer valid',
  used: 'Has been used. Wait for the next one',
};

/** Finishes a sign-in with an authenticator app's code, or with a recovery code. */
@Injectable()
export class SecondStepService {
  constructor(
    private readonly db: Database,
    private readonly twoStep: TwoStepService,
    private readonly signIns: SignInService,
    private readonly challenges: ChallengeRepository,
    private readonly authenticators: AuthenticatorService,
    private readonly recoveryCodes: RecoveryCodeRepository,
    private readonly wrongCodes: WrongCodeRepository,
    private readonly mail: TwoStepMailService,
    private readonly clock: Clock,
  ) {}

  async describe(pendingToken: string): Promise<SecondStep> {
    return describeSecondStep(await this.twoStep.getStatus(await this.getUserId(pendingToken)));
  }

  async pass(
    input: InputOf<'accounts.pass-second-step'>,
    context: RequestContext,
  ): Promise<SignedIn | GuessingPaused> {
    const { pendingToken, code } = input;

    const outcome = await this.db.transaction(async () => {
      const userId = await this.getUserId(pendingToken);
      await this.db.lock(userId);
      // A new password may have ended it while this waited for the lock.
      await this.getUserId(pendingToken);

      // Nobody can guess a recovery code, so a stranger's guesses must not keep its owner out.
      if (!(await this.takeRecoveryCode(userId, code, context))) {
        const rejection = await this.takeAppCode(userId, code, context);
        if (rejection) return rejection;
      }

      await this.wrongCodes.clear(userId);
      await this.challenges.take('second-step', pendingToken);
      return this.signIns.beginAfterSecondStep(userId, input);
    });

    if (outcome instanceof Refusal) throw outcome;
    return outcome;
  }

  private async getUserId(pendingToken: string): Promise<string> {
    const pending = await this.challenges.find('second-step', pendingToken);
    if (!pending?.userId) throw signInExpired();
    return pending.userId;
  }

  /** Returns whether it was one of theirs. */
  private async takeRecoveryCode(userId: string, code: string, context: RequestContext) {
    if (!(await this.recoveryCodes.take(userId, code))) return false;

    const ownerContext = { ...context, actor: { id: userId } };
    await this.twoStep.execute({ type: 'use-recovery-code', userId }, ownerContext);
    const codesLeft = await this.recoveryCodes.countByUser(userId);
    await this.mail.tellOwner(userId, recoveryCodeUsedMail(codesLeft), context);
    return true;
  }

  /** Returns why not, or null. A refusal that was thrown would roll the count of wrong codes back. */
  private async takeAppCode(
    userId: string,
    code: string,
    context: RequestContext,
  ): Promise<Refusal | GuessingPaused | null> {
    const wrongCodes = await this.wrongCodes.findByUser(userId);
    const pauseMs = remainingPauseMs(wrongCodes, this.clock.now());
    if (pauseMs > 0) return { retryAfterSeconds: Math.ceil(pauseMs / SECOND) };

    const verdict = await this.authenticators.takeCode(userId, code);
    if (verdict === 'right') return null;

    const count = (wrongCodes?.count ?? 0) + 1;
    await this.wrongCodes.save(userId, count);
    if (count === WRONG_CODES_BEFORE_PAUSE) {
      await this.mail.tellOwner(userId, wrongCodesMail, context);
    }
    return invalid({ code: PROBLEMS[verdict] });
  }
}
