import { normalEmail, type RequestContext } from '@academy/contracts';
import {
  idsIn,
  latestBy,
  tally,
  type JournalEntry,
  type Recovery,
  type Restore,
} from '@academy/event-sourcing';
import { JobQueue, Mail, backgroundContext, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Accounts } from '../account/account.service';
import { LearnerImportRepository } from '../imports/learner-import.repository';
import { AccountEraser } from '../erasure/erasure.service';
import { importsMayGoOn } from '../imports/learner-import.recovery';
import { lostAddressOf } from '../lost-address/placeholder-address';
import { passwordLostMail } from './password-lost.mail';
import { RecoveryRepository } from './recovery.repository';

/** The admin who took over may be newer than the backup, so even the last one here can go. */
const ENOUGH_ADMINS = Infinity;

@Injectable()
export class AccountsRecovery implements Recovery {
  constructor(
    private readonly repository: RecoveryRepository,
    private readonly accounts: Accounts,
    private readonly eraser: AccountEraser,
    private readonly imports: LearnerImportRepository,
    private readonly jobs: JobQueue,
    private readonly mail: Mail,
    private readonly settings: Settings,
  ) {}

  async recover(restore: Restore): Promise<string[]> {
    const { entries } = restore;
    const context = backgroundContext();
    const hadAdmin = (await this.accounts.countAdmins()) > 0;
    const erased = idsIn(entries, 'account-erased', 'userId');
    const lost = idsIn(entries, 'account-registered', 'userId').filter(
      (userId) => !erased.includes(userId),
    );

    const report = [
      ...(await this.erase(entries, context)),
      ...(await this.changeRoles(restore, context)),
      ...(await this.dropAddresses(entries)),
      ...(await this.dropPasswords(entries, context)),
      ...(await this.endCredentials(restore)),
      ...(await this.stopImports(restore)),
      ...tally('Accounts that were made since the backup, and are lost', lost.length),
    ];
    await this.repository.endReminders(idsIn(entries, 'reminders-ended', 'user_id'));
    await this.forgetEndedAccess(entries);

    if (hadAdmin && (await this.accounts.countAdmins()) === 0) {
      report.push('No admin is left. Make one with: academy admin <email>');
    }
    return report;
  }

  private async erase(entries: JournalEntry[], context: RequestContext): Promise<string[]> {
    const erasures = await this.ofExistingAccounts(entries, 'account-erased');
    for (const [userId, { time }] of erasures) {
      await this.eraser.erase(userId, ENOUGH_ADMINS, context, new Date(time));
    }
    return tally('Accounts erased again', erasures.length);
  }

  private async stopImports(restore: Restore): Promise<string[]> {
    if (importsMayGoOn(restore)) return [];
    return tally(
      'Imports of learners that were under way, whose files must be imported again',
      await this.imports.deleteUnfinished(),
    );
  }

  private async changeRoles({ entries, isJournalWhole }: Restore, context: RequestContext) {
    let changed = 0;
    for (const [userId, { ids }] of await this.ofExistingAccounts(entries, 'role-changed')) {
      // A part of the journal may show a promotion, and lack the demotion that followed.
      const role = ids.role === 'admin' && isJournalWhole ? 'admin' : 'learner';
      if ((await this.accounts.view(userId)).role === role) continue;
      await this.accounts.change(
        { type: 'change-role', userId, role, admins: ENOUGH_ADMINS },
        context,
      );
      changed++;
    }
    return tally('Roles changed again', changed);
  }

  private async dropAddresses(entries: JournalEntry[]): Promise<string[]> {
    const report = [];
    for (const [userId] of await this.ofExistingAccounts(entries, 'email-changed')) {
      const { email } = await this.accounts.profile(userId);
      if (email === lostAddressOf(userId)) continue;

      await this.jobs.forgetAddress(email);
      await this.repository.endLinksOf([userId]);
      await this.accounts.updateProfile(userId, {
        email: lostAddressOf(userId),
        pendingEmail: null,
        formerEmail: normalEmail(email),
      });
      report.push(
        `The new address of account ${userId} is lost. It gets no mail until its owner signs in with the former address, and changes it again.`,
      );
    }
    return report;
  }

  private async dropPasswords(entries: JournalEntry[], context: RequestContext): Promise<string[]> {
    const changes = await this.ofExistingAccounts(entries, 'password-changed');
    const lockedOut = [];
    for (const [userId] of changes) {
      const { email } = await this.accounts.profile(userId);
      const isReachable = email !== lostAddressOf(userId);
      const nothing = { passwordHash: null, pendingEmail: null };
      await this.accounts.change({ type: 'change-password', userId }, context, nothing);

      if (!isReachable) lockedOut.push(userId);
      else
        await this.mail.queue(
          { ...passwordLostMail(email, this.settings.address), userId },
          context,
        );
    }
    return [
      ...tally(
        'Passwords that were changed since, whose owners are asked by mail to choose one again',
        changes.length - lockedOut.length,
      ),
      ...lockedOut.map(
        (userId) =>
          `Account ${userId} changed its password as well, so no password opens it. To let its owner back in, set its address at ${this.settings.address}/admin/users/${userId}`,
      ),
    ];
  }

  private async endCredentials({ entries, isJournalWhole }: Restore): Promise<string[]> {
    const ended = (kind: string) => (isJournalWhole ? idsIn(entries, kind, 'token_hash') : null);
    await this.repository.endOutsideLogins(idsIn(entries, 'outside-login-ended', 'user_id'));
    await this.repository.cancelAddressChanges(ended('link-ended'));
    return [
      ...tally('Sign-ins ended', await this.repository.endSignIns(ended('sign-in-ended'))),
      ...tally('Mailed links ended', await this.repository.endLinks(ended('link-ended'))),
    ];
  }

  /** `payments` will say so too, but its events wait behind the replay of its whole log. */
  private async forgetEndedAccess(entries: JournalEntry[]): Promise<void> {
    const changes = [...latestBy('userId', ['access-given', 'access-ended'], entries)];
    const ended = changes.filter(([, { ids }]) => ids.hasAccess === 'false');
    await this.repository.forgetEnrolments(ended.map(([userId]) => userId));
  }

  private async ofExistingAccounts(entries: JournalEntry[], kind: string) {
    const latest = latestBy('userId', [kind], entries);
    const existing = new Set(await this.repository.existing([...latest.keys()]));
    return [...latest].filter(([userId]) => existing.has(userId));
  }
}
