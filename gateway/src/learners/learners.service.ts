import {
  type Account,
  type Entitlement,
  type HeldCourse,
  type KeyRights,
  type Learner,
  type LearnerAccess,
  type LearnerProgress,
  MAIN_COURSE_ID,
  notFound,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountsService } from '../accounts/accounts.service';
import { hasAccess } from '../accounts/user.view';
import { hasCourse, requireCourse } from '../api-keys/key-courses';
import { CatalogueService, type CourseWithModules } from '../catalogue/catalogue.service';
import { toCertificateUrl } from '../certificates/certificate.view';
import { toModuleSummaries } from '../progress/progress.view';

/** A request that was made with an API key. */
export interface KeyRequest {
  key: KeyRights;
  context: RequestContext;
}

/** Joins what the services know of a learner, as far as a key may know it. */
@Injectable()
export class LearnersService {
  constructor(
    private readonly services: ServiceClient,
    private readonly accounts: AccountsService,
    private readonly catalogue: CatalogueService,
    private readonly settings: Settings,
  ) {}

  async findByEmail(
    email: string,
    courseId: string | undefined,
    request: KeyRequest,
  ): Promise<Learner[]> {
    const asked = await this.listAskedCourses(courseId, request);
    const account = await this.services.call('accounts.find', request.context, { email });
    if (!account || !(await this.isKnownTo(account.id, request))) return [];
    return [await this.toView(account, asked, request)];
  }

  async getById(id: string, courseId: string | undefined, request: KeyRequest): Promise<Learner> {
    const asked = await this.listAskedCourses(courseId, request);
    return this.toView(await this.getAccount(id, request), asked, request);
  }

  /** Someone whom the key may not know is refused just as an unknown id is. */
  async getAccount(id: string, request: KeyRequest): Promise<Account> {
    const account = await this.accounts.findById(id, request.context);
    if (!(await this.isKnownTo(id, request))) throw notFound('User');
    return account;
  }

  async getAccess(
    account: Account,
    course: CourseWithModules,
    context: RequestContext,
  ): Promise<LearnerAccess> {
    const entitlements = await this.listEntitlements(account.id, context);
    return { id: account.id, hasAccess: this.hasAny([course], account, entitlements) };
  }

  /** Asks `payments`, as the copy in `accounts` lags behind a grant. */
  listEntitlements(userId: string, context: RequestContext): Promise<Entitlement[]> {
    return this.services.call('payments.access-sources', context, { userId });
  }

  async getProgress(
    learnerId: string,
    courseId: string,
    request: KeyRequest,
  ): Promise<LearnerProgress> {
    const { key, context } = request;
    requireCourse(key, courseId);
    const { modules } = await this.catalogue.getCourse(courseId, context);
    await this.getAccount(learnerId, request);
    const [work, level, issued] = await Promise.all([
      this.services.call('progress.list-for', context, { learnerIds: [learnerId] }),
      this.services.call('progress.level-of', context, { learnerId }),
      this.services.call('progress.certificate-of', context, { learnerId, courseId }),
    ]);

    const certificate = issued && {
      id: issued.certificateId,
      url: toCertificateUrl(this.settings.address, issued.certificateId),
      issuedAt: issued.issuedAt,
      revoked: issued.revoked,
    };
    return {
      courseId,
      modules: toModuleSummaries(work[learnerId] ?? [], modules),
      ...level,
      certificate,
    };
  }

  /** Former learners count, so that a shop can repeat an unenrolment, or enrol them again. */
  private async isKnownTo(userId: string, { key, context }: KeyRequest): Promise<boolean> {
    if (!key.courseIds) return true;
    const held = await this.services.call('payments.courses-ever-held', context, { userId });
    return held.some((courseId) => hasCourse(key, courseId));
  }

  /** The courses that a learner's `hasAccess` is about. */
  private async listAskedCourses(courseId: string | undefined, { key, context }: KeyRequest) {
    if (courseId === undefined && !hasCourse(key, MAIN_COURSE_ID)) {
      const { courses } = await this.catalogue.get(context);
      return (key.courseIds ?? []).flatMap((id) => courses.get(id) ?? []);
    }
    requireCourse(key, courseId ?? MAIN_COURSE_ID);
    return [await this.catalogue.getCourse(courseId ?? MAIN_COURSE_ID, context)];
  }

  private async toView(
    account: Account,
    asked: CourseWithModules[],
    { key, context }: KeyRequest,
  ): Promise<Learner> {
    const { id, email, emailVerified, firstName, lastName, timeZone, createdAt } = account;
    const entitlements = await this.listEntitlements(id, context);
    const { courses } = await this.catalogue.get(context);
    const held = [...new Set(entitlements.map(({ courseId }) => courseId))]
      .filter((courseId) => hasCourse(key, courseId))
      .flatMap((courseId) => courses.get(courseId) ?? []);

    return {
      id,
      email,
      emailVerified,
      firstName,
      lastName,
      timeZone,
      createdAt,
      hasAccess: this.hasAny(asked, account, entitlements),
      courses: held.map((course) => toHeldCourse(course, entitlements)),
    };
  }

  private hasAny(
    courses: CourseWithModules[],
    account: Account,
    entitlements: Entitlement[],
  ): boolean {
    const entitled = { ...account, courseIds: entitlements.map(({ courseId }) => courseId) };
    const accessMode = this.settings.ACCESS_MODE;
    return courses.some((course) => hasAccess(entitled, { course, accessMode }));
  }
}

function toHeldCourse({ id, title }: CourseWithModules, entitlements: Entitlement[]): HeldCourse {
  const ends = entitlements.filter(({ courseId }) => courseId === id).map(({ endsAt }) => endsAt);
  return { id, title, endsAt: ends.includes(null) ? null : (ends.sort().at(-1) ?? null) };
}
