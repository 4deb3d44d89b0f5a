import {
  conflict,
  isStaff,
  type Account,
  type Actor,
  type InputOf,
  type PasswordProof,
  type RecoveryCodes,
  type RequestContext,
  type TwoStepEvent,
  type TwoStepStatus,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Database, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountService } from '../account/account.service';
import { SignInRepository } from '../sign-in/sign-in.repository';
import { SignInService } from '../sign-in/sign-in.service';
import { AuthenticatorRepository } from './authenticator/authenticator.repository';
import { PasskeyRepository } from './passkeys/passkey.repository';
import { readPasskeyHost } from './passkeys/relying-party';
import { newRecoveryCodes } from './recovery-codes/recovery-code';
import { RecoveryCodeRepository } from './recovery-codes/recovery-code.repository';
import { WrongCodeRepository } from './second-step/wrong-code.repository';
import { TwoStepMailService } from './two-step-mail.service';
import { twoStepStream, type Factor, type TwoStepCommand } from './two-step.decider';
import { verificationRequired } from './two-step.errors';
import {
  factorAddedMail,
  factorRemovedMail,
  recoveryCodesRenewedMail,
  twoStepResetMail,
} from './two-step.mail';

const listRemoved = (events: TwoStepEvent[]) =>
  events.flatMap((event) =>
    event.type === 'academy.accounts.factor-removed.v1' ? [event.data] : [],
  );

/** Keeps an account's two-step events, its factors and its recovery codes in step. */
@Injectable()
export class TwoStepService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly accounts: AccountService,
    private readonly signIns: SignInService,
    private readonly signInRepository: SignInRepository,
    private readonly authenticators: AuthenticatorRepository,
    private readonly passkeys: PasskeyRepository,
    private readonly recoveryCodes: RecoveryCodeRepository,
    private readonly wrongCodes: WrongCodeRepository,
    private readonly mail: TwoStepMailService,
    private readonly settings: Settings,
  ) {}

  async getStatus(userId: string): Promise<TwoStepStatus> {
    const app = await this.authenticators.findByUser(userId);
    return {
      authenticator: app ? { id: app.id, createdAt: app.createdAt.toISOString() } : null,
      passkeys: await this.passkeys.listByUser(userId, readPasskeyHost(this.settings)),
      recoveryCodesLeft: await this.recoveryCodes.countByUser(userId),
    };
  }

  /** Does the work that begins the set-up of a factor, if this person may add one. */
  beginSetup<T>(
    userId: string,
    { currentPassword }: PasswordProof,
    work: (account: Account) => Promise<T>,
  ): Promise<T> {
    return this.accounts.withPassword(userId, currentPassword, async () => {
      const account = await this.accounts.getById(userId);
      // Or whoever registered a stranger's address could keep its owner out, even after a reset.
      const isTrusted = account.emailVerified || account.hasTwoStep || isStaff(account);
      if (!isTrusted) throw verificationRequired();
      return work(account);
    });
  }

  /** It needs an open transaction, in which the caller then stores the factor. */
  async addFactor(factor: Factor, context: RequestContext<Actor>): Promise<RecoveryCodes> {
    const { id: userId, signInId } = context.actor;
    const { events } = await this.execute({ type: 'add-factor', userId, factor }, context);

    if (!events.some(({ type }) => type === 'academy.accounts.two-step-turned-on.v1')) {
      const effect = listRemoved(events).length > 0 ? 'replaced' : null;
      await this.mail.tellOwner(userId, factorAddedMail(factor.kind, effect), context);
      return { recoveryCodes: [] };
    }

    await this.signInRepository.markPassedTwoStep(signInId);
    await this.signIns.endAll(userId, signInId);
    await this.mail.tellOwner(userId, factorAddedMail(factor.kind, 'turned-on'), context);
    return this.replaceRecoveryCodes(userId);
  }

  removeFactor(
    { factorId, currentPassword }: InputOf<'accounts.remove-factor'>,
    context: RequestContext<Actor>,
  ): Promise<void> {
    const userId = context.actor.id;

    return this.accounts.withPassword(userId, currentPassword, async () => {
      const { isTwoStepRequired: isRequired } = await this.accounts.getById(userId);
      const command = { type: 'remove-factor', userId, factorId, isRequired } as const;
      const { state, events } = await this.execute(command, context);
      for (const { kind } of listRemoved(events)) {
        await this.mail.tellOwner(userId, factorRemovedMail(kind, state.isOn), context);
      }
    });
  }

  renewRecoveryCodes(
    { currentPassword }: PasswordProof,
    context: RequestContext<Actor>,
  ): Promise<RecoveryCodes> {
    const userId = context.actor.id;

    return this.accounts.withPassword(userId, currentPassword, async () => {
      await this.execute({ type: 'renew-recovery-codes', userId }, context);
      await this.mail.tellOwner(userId, recoveryCodesRenewedMail, context);
      return this.replaceRecoveryCodes(userId);
    });
  }

  /** Turns it off for someone who is locked out. Returns whether it was on. */
  reset(userId: string, context: RequestContext): Promise<boolean> {
    // That would need no password, and would get round the rule for staff.
    if (userId === context.actor?.id) {
      throw conflict('own_account', 'Change your own two-step sign-in in your profile.');
    }

    return this.db.transaction(async () => {
      await this.db.lock(userId);
      if (!(await this.accounts.getProfile(userId)).hasTwoStep) return false;

      await this.execute({ type: 'reset', userId }, context);
      // The device that was lost may be signed in.
      await this.signIns.endAll(userId);
      await this.mail.tellOwner(userId, twoStepResetMail, context);
      return true;
    });
  }

  /** Runs a command, and deletes the secrets that it ends. It needs an open transaction. */
  async execute(command: TwoStepCommand, context: RequestContext) {
    const { userId } = command;
    const { state, events } = await this.store.execute(twoStepStream(userId), command, context);

    for (const { factorId, kind } of listRemoved(events)) {
      if (kind === 'passkey') await this.passkeys.delete(factorId);
      else await this.authenticators.deleteByUser(userId);
    }
    if (!state.isOn) {
      await this.recoveryCodes.deleteByUser(userId);
      await this.wrongCodes.clear(userId);
    }
    await this.accounts.updateProfile(userId, { hasTwoStep: state.isOn });
    return { state, events };
  }

  private async replaceRecoveryCodes(userId: string): Promise<RecoveryCodes> {
    const recoveryCodes = newRecoveryCodes();
    await this.recoveryCodes.deleteByUser(userId);
    await this.recoveryCodes.create(userId, recoveryCodes);
    return { recoveryCodes };
  }
}
