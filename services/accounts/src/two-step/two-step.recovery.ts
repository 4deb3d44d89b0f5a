import { idsIn, latestBy, tally, type Recovery, type Restore } from '@academy/event-sourcing';
import { backgroundContext, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountRepository } from '../account/account.repository';
import { ProfileRepository } from '../account/profile.repository';
import { SignInService } from '../sign-in/sign-in.service';
import { PasskeyRepository } from './passkeys/passkey.repository';
import { RecoveryCodeRepository } from './recovery-codes/recovery-code.repository';
import { describeSecondStep } from './second-step/describe-second-step';
import { TwoStepMailService } from './two-step-mail.service';
import {
  checkFactorsMail,
  factorsInDoubtMail,
  lockedOutMail,
  twoStepOffMail,
} from './two-step.mail';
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
    private readonly accounts: AccountRepository,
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
    const precautions = isJournalWhole ? [] : await this.takePrecautions();

    const additions = latestBy('userId', ADDITIONS, entries);
    const protectedIds = await this.profiles.listIdsWithTwoStep();
    const affectedIds = protectedIds.filter((userId) => !isJournalWhole || additions.has(userId));

    const checkMail = isJournalWhole ? checkFactorsMail : factorsInDoubtMail;
    const lockedOutIds = [];
    for (const userId of affectedIds) {
      const { methods } = describeSecondStep(await this.twoStep.getStatus(userId));
      const isLockedOut = methods.length === 0;
      if (isLockedOut) {
        lockedOutIds.push(userId);
        await this.signIns.endAll(userId);
      }
      await this.mail.tellOwner(userId, isLockedOut ? lockedOutMail : checkMail, context);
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
      ...precautions,
    ];
  }

  /** Apps and passkeys stay, since to end them all would lock out everyone who has taken care. */
  private async takePrecautions(): Promise<string[]> {
    await this.recoveryCodes.deleteAll();
    await this.passkeys.putAllInDoubt();

    // In an academy where nobody uses it, the mail would only puzzle.
    const isInUse = (await this.profiles.listIdsWithTwoStep()).length > 0;
    const staff = isInUse ? await this.accounts.listStaff() : [];
    const unprotected = staff.filter(({ hasPassword, hasTwoStep }) => hasPassword && !hasTwoStep);
    for (const { id } of unprotected) {
      await this.mail.tellOwner(id, twoStepOffMail, backgroundContext());
    }

    return [
      'No recovery code works. Two-step sign-in that was turned on, or required of staff, since the backup may be off again. Tell your users, and check Security in the settings.',
      ...tally('Staff who are told by mail that they have no two-step sign-in', unprotected.length),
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
