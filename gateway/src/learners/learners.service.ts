import {
  type Account,
  type Learner,
  type LearnerAccess,
  type LearnerProgress,
  MAIN_COURSE_ID,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountsService } from '../accounts/accounts.service';
import { hasAccess } from '../accounts/user.view';
import { toCertificateUrl } from '../certificates/certificate.view';
import { CourseService } from '../course/course.service';
import { toModuleSummaries } from '../progress/progress.view';

/** Joins what the services know of a learner, for the API that takes keys. */
@Injectable()
export class LearnersService {
  constructor(
    private readonly services: ServiceClient,
    private readonly accounts: AccountsService,
    private readonly course: CourseService,
    private readonly settings: Settings,
  ) {}

  async toView(account: Account, context: RequestContext): Promise<Learner> {
    const { email, emailVerified, firstName, lastName, timeZone, createdAt } = account;
    const access = await this.getAccess(account, context);
    return { ...access, email, emailVerified, firstName, lastName, timeZone, createdAt };
  }

  /** Asks `payments`, as the copy in `accounts` lags behind a grant. */
  async getAccess(account: Account, context: RequestContext): Promise<LearnerAccess> {
    const sources = await this.services.call('payments.access-sources', context, {
      userId: account.id,
    });
    const courseIds = sources.map(({ courseId }) => courseId);
    const terms = await this.accounts.getAccessTerms(context);
    return { id: account.id, hasAccess: hasAccess({ ...account, courseIds }, terms) };
  }

  async getProgress(learnerId: string, context: RequestContext): Promise<LearnerProgress> {
    await this.accounts.findById(learnerId, context);
    const [work, level, issued, modules] = await Promise.all([
      this.services.call('progress.list-for', context, { learnerIds: [learnerId] }),
      this.services.call('progress.level-of', context, { learnerId }),
      this.services.call('progress.certificate-of', context, {
        learnerId,
        courseId: MAIN_COURSE_ID,
      }),
      this.course.getPendingOutlines(context),
    ]);

    const certificate = issued && {
      id: issued.certificateId,
      url: toCertificateUrl(this.settings.address, issued.certificateId),
      issuedAt: issued.issuedAt,
      revoked: issued.revoked,
    };
    return { modules: toModuleSummaries(work[learnerId] ?? [], modules), ...level, certificate };
  }
}
