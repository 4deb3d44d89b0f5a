import {
  type Account,
  conflict,
  type Enrolment,
  invalid,
  type LearnerAccess,
  type RequestContext,
} from '@academy/contracts';
import { Clock, ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountsService } from '../accounts/accounts.service';
import { requireGivableCourse } from '../api-keys/key-courses';
import { CatalogueService, type CourseWithModules } from '../catalogue/catalogue.service';
import { type KeyRequest, LearnersService } from './learners.service';

interface GrantTerms {
  courseId: string;
  endsAt?: string | null;
}

/** Gives and ends the grants of an API key. */
@Injectable()
export class GrantsService {
  constructor(
    private readonly services: ServiceClient,
    private readonly accounts: AccountsService,
    private readonly catalogue: CatalogueService,
    private readonly learners: LearnersService,
    private readonly clock: Clock,
  ) {}

  /** Whatever would refuse the grant is checked first, so that a refusal makes no account and no mail. */
  async enrol(enrolment: Enrolment & GrantTerms, request: KeyRequest): Promise<LearnerAccess> {
    const { context } = request;
    const { email, courseId, endsAt } = enrolment;
    const course = await this.getCourse(courseId, request);
    if (endsAt && new Date(endsAt) <= this.clock.now()) {
      throw invalid({ endsAt: 'Must be in the future' });
    }
    if (course.status !== 'published') {
      const existing = await this.services.call('accounts.find', context, { email });
      await this.refuseNewcomer(existing, course, context);
    }

    const given = await this.accounts.getGivenCourse(courseId, context);
    const account = await this.services.call('accounts.enrol', context, { ...enrolment, ...given });
    return this.give(account, course, endsAt, request);
  }

  async grant(
    userId: string,
    { courseId, endsAt }: GrantTerms,
    request: KeyRequest,
  ): Promise<LearnerAccess> {
    const course = await this.getCourse(courseId, request);
    const account = await this.learners.getAccount(userId, request);
    if (course.status !== 'published') await this.refuseNewcomer(account, course, request.context);
    return this.give(account, course, endsAt, request);
  }

  async end(userId: string, courseId: string, request: KeyRequest): Promise<LearnerAccess> {
    const { key, context } = request;
    const course = await this.getCourse(courseId, request);
    const account = await this.learners.getAccount(userId, request);
    const grant = { userId, courseId, grantorId: key.grantorId };
    await this.services.call('payments.end-grant', context, grant);
    return this.learners.getAccess(account, course, context);
  }

  private getCourse(courseId: string, { key, context }: KeyRequest): Promise<CourseWithModules> {
    requireGivableCourse(key, courseId);
    return this.catalogue.getCourse(courseId, context);
  }

  private async give(
    account: Account,
    course: CourseWithModules,
    endsAt: GrantTerms['endsAt'],
    { key, context }: KeyRequest,
  ): Promise<LearnerAccess> {
    const grant = { userId: account.id, courseId: course.id, endsAt, grantorId: key.grantorId };
    await this.services.call('payments.grant', context, grant);
    return this.learners.getAccess(account, course, context);
  }

  /** A draft or an archived course is not for sale, in another shop either. Its learners can be renewed. */
  private async refuseNewcomer(
    account: Account | null,
    course: CourseWithModules,
    context: RequestContext,
  ): Promise<void> {
    const entitlements = account ? await this.learners.listEntitlements(account.id, context) : [];
    if (entitlements.some(({ courseId }) => courseId === course.id)) return;
    throw conflict('course_closed', 'This course is not published, so it takes no new learners.');
  }
}
