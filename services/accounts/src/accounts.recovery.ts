import { idsIn, tally, type Recovery, type Restore } from '@academy/event-sourcing';
import { Injectable } from '@nestjs/common';
import { AccountService } from './account/account.service';
import { EnrolmentRecovery } from './enrolment/enrolment.recovery';
import { ErasureRecovery } from './erasure/erasure.recovery';
import { LearnerImportRecovery } from './imports/learner-import.recovery';
import { LinkRecovery } from './links/link.recovery';
import { LostAddressRecovery } from './lost-address/lost-address.recovery';
import { PasswordRecovery } from './password/password.recovery';
import { RoleRecovery } from './roles/role.recovery';
import { SignInRecovery } from './sign-in/sign-in.recovery';
import { ExternalLoginRecovery } from './single-sign-on/external-login.recovery';
import { StaffRecovery } from './staff/staff.recovery';
import { ReminderRecovery } from './study-plan/reminder.recovery';
import { TwoStepPolicyRecovery } from './two-step-policy/two-step-policy.recovery';
import { TwoStepRecovery } from './two-step/two-step.recovery';

/** Runs the features' recoveries. Their order matters, so they are listed and not discovered. */
@Injectable()
export class AccountsRecovery implements Recovery {
  private readonly steps: Recovery[];

  constructor(
    private readonly accounts: AccountService,
    erasures: ErasureRecovery,
    roles: RoleRecovery,
    staff: StaffRecovery,
    addresses: LostAddressRecovery,
    passwords: PasswordRecovery,
    externalLogins: ExternalLoginRecovery,
    signIns: SignInRecovery,
    twoStep: TwoStepRecovery,
    twoStepPolicy: TwoStepPolicyRecovery,
    links: LinkRecovery,
    imports: LearnerImportRecovery,
    reminders: ReminderRecovery,
    enrolments: EnrolmentRecovery,
  ) {
    // Erased accounts go first, and lost addresses before passwords, so that neither gets mail.
    this.steps = [
      erasures,
      roles,
      staff,
      addresses,
      passwords,
      externalLogins,
      signIns,
      twoStep,
      twoStepPolicy,
      links,
      imports,
      reminders,
      enrolments,
    ];
  }

  async recover(restore: Restore): Promise<string[]> {
    const hadAdmin = (await this.accounts.lockAndCountAdmins()) > 0;

    const report = [];
    for (const step of this.steps) report.push(...(await step.recover(restore)));
    report.push(
      ...tally(
        'Accounts that were made since the backup, and are lost',
        countLostAccounts(restore),
      ),
    );

    if (hadAdmin && (await this.accounts.lockAndCountAdmins()) === 0) {
      report.push('No admin is left. Make one with: academy admin <email>');
    }
    return report;
  }
}

function countLostAccounts({ entries }: Restore): number {
  const erased = new Set(idsIn(entries, 'account-erased', 'userId'));
  const registered = idsIn(entries, 'account-registered', 'userId');
  return registered.filter((userId) => !erased.has(userId)).length;
}
