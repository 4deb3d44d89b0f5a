import { normalEmail, type CallRequest } from '@academy/contracts';
import { HandleCall, Database, MailRepository } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Accounts } from '../account/account.service';
import { CertificateNamesRepository } from '../certificate-names/certificate-name.repository';
import { LearnerImportRepository } from '../imports/learner-import.repository';
import { onboardingOf } from '../onboarding/onboarding.repository';

/** Columns are named one by one, so that no hash or token can slip in. */
@Controller()
export class PersonalDataController {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly mail: MailRepository,
    private readonly certificateNames: CertificateNamesRepository,
    private readonly imports: LearnerImportRepository,
  ) {}

  @HandleCall('accounts.personal-data')
  async read({ input: { userId } }: CallRequest<'accounts.personal-data'>) {
    const select = (sql: string) => this.db.query(sql, [userId]);
    const [studyPlan = null] = await select(
      `select goal_minutes as "goalMinutes", reminder_hour as "reminderHour",
         reminded_at as "remindedAt" from accounts.study_plans where user_id = $1`,
    );

    const profile = await this.accounts.view(userId);

    return {
      profile,
      onboarding: await onboardingOf(this.db, userId),
      studyPlan,
      certificateNames: await this.certificateNames.allOf(userId),
      signIns: await select(
        `select created_at as "signedInAt", used_at as "lastUsedAt" from accounts.sign_ins
         where user_id = $1 order by created_at`,
      ),
      singleSignOn: await select(
        'select issuer, subject from accounts.outside_logins where user_id = $1',
      ),
      unsentMail: await this.mail.listUnsent(userId, profile.emailVerified ? profile.email : null),
      waitingImports: profile.emailVerified
        ? await this.imports.waitingFor(normalEmail(profile.email))
        : [],
      history: await select(
        `select split_part(type, '.', 3) as event, time from accounts.events
         where stream = 'account-' || $1::text order by version`,
      ),
    };
  }

  @HandleCall('accounts.record-export')
  recordExport(request: CallRequest<'accounts.record-export'>) {
    return this.accounts.change({ type: 'export-data', userId: request.input.userId }, request);
  }
}
