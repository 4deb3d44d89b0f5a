import { idsIn, latestBy, tally, type Recovery, type Restore } from '@academy/event-sourcing';
import { backgroundContext, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { ProfileRepository } from '../account/profile.repository';
import { SignInService } from '../sign-in/sign-in.service';
import { PasskeyRepository } from './passkeys/passkey.repository';
import { RecoveryCodeRepository } from './recovery-codes/recovery-code.repository';
import { TwoStepMailService } from './two-step-mail.service';
import { checkFactorsMail, lockedOutMail } from './two-step.mail';
import { TwoStepService } from './two-step.service';

const SWITCHES = ['two-step-turned-on', 'two-step-turned-off', 'two-step-reset'];
const ADDITIONS = ['factor-added', 'recovery-codes-renewed'];

/**
 * The journal holds no keys, so a factor that was added since the backup is lost. Two-step sign-in
 * stays on all the same: an account that has nothing left waits for an admin.
 */
@Injectable()
export class TwoStepRecovery implements Recovery {
  constructor(
    private readonly twoStep: TwoStepService,
    private readonly profiles: ProfileRepository,
    private readonly passkeys: PasskeyRepository,
    private readonly recoveryCodes: RecoveryCodeRepository,
    private readonly signIns: SignInService,
    private readonly mail: TwoStepMailService,
    private readonly settings: Settings,
  ) {}

  async recover(restore: Restore): Promise<string[]> {
    const context = backgroundContext();
    const { entries, isJournalWhole } = restore;
    await this.applyJournal(restore);
    if (!isJournalWhole) {
      await this.recoveryCodes.deleteAll();
      await this.passkeys.putAllInDoubt();
    }

    const additions = latestBy('userId', ADDITIONS, entries);
    const protectedIds = await this.profiles.listIdsWithTwoStep();
    const affectedIds = protectedIds.filter((userId) => !isJournalWhole || additions.has(userId));

    const lockedOutIds = [];
    for (const userId of affectedIds) {
      const { authenticator, passkeys, recoveryCodesLeft } = await this.twoStep.getStatus(userId);
      const isLockedOut = !authenticator && passkeys.length === 0 && recoveryCodesLeft === 0;
      if (isLockedOut) {
        lockedOutIds.push(userId);
        await this.signIns.endAll(userId);
      }
      await this.mail.tellOwner(userId, isLockedOut ? lockedOutMail : checkFactorsMail, context);
    }

    return [
      ...tally(
        'Accounts whose owners are asked by mail to check their two-step sign-in',
        affectedIds.length - lockedOutIds.length,
      ),
      ...lockedOutIds.map(
        (userId) =>
          `Account ${userId} has lost its two-step sign-in, and a password alone does not open it. To let its owner back in, reset that at ${this.settings.address}/admin/users/${userId} or, for an admin, with: academy admin <email>`,
      ),
      ...(isJournalWhole
        ? []
        : [
            'No recovery code works. Anyone who turned on two-step sign-in since the backup may have it off again, and should be told.',
          ]),
    ];
  }

  private async applyJournal({ entries }: Restore): Promise<void> {
    const context = backgroundContext();
    await this.recoveryCodes.deleteByIds(idsIn(entries, 'recovery-code-ended', 'id'));

    const removedFactorIds = idsIn(entries, 'factor-removed', 'factorId');
    const switches = latestBy('userId', SWITCHES, entries);
    const changes = latestBy('userId', [...SWITCHES, 'factor-removed'], entries);

    for (const userId of await this.profiles.listExistingIds([...changes.keys()])) {
      const lastSwitch = switches.get(userId);
      const isOn = lastSwitch && lastSwitch.kind === 'two-step-turned-on';
      await this.twoStep.execute({ type: 'catch-up', userId, removedFactorIds, isOn }, context);
    }
  }
}
