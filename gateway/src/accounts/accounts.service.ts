import {
  type Account,
  type GivenCourse,
  type GuardedCourse,
  ifUnavailable,
  MAIN_COURSE_ID,
  notFound,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { CatalogueService } from '../catalogue/catalogue.service';
import type { AccessTerms } from './user.view';

/** People can sign in before this gateway has ever reached `catalogue`. */
const ASSUMED_MAIN_COURSE: GuardedCourse = {
  id: MAIN_COURSE_ID,
  status: 'published',
  access: 'paid',
};

/** Looks accounts up for the other services, which know users only by id. */
@Injectable()
export class AccountsService {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
    private readonly settings: Settings,
  ) {}

  /** Refuses with a 404 if there is none: `payments` and `progress` would take any id. */
  async findById(userId: string, context: RequestContext): Promise<Account> {
    const [account] = await this.services.call('accounts.read', context, { userIds: [userId] });
    if (!account) throw notFound('User');
    return account;
  }

  /** A user's `hasAccess` and `enrolled` are about the main course. */
  async getAccessTerms(context: RequestContext): Promise<AccessTerms> {
    const course = await this.catalogue
      .getCourse(MAIN_COURSE_ID, context)
      .catch(ifUnavailable(ASSUMED_MAIN_COURSE));
    return { course, accessMode: this.settings.ACCESS_MODE };
  }

  /** For the mail of an import or an enrolment. Refuses with a 404 if there is no such course. */
  async getGivenCourse(courseId: string, context: RequestContext): Promise<GivenCourse> {
    const { title } = await this.catalogue.getCourse(courseId, context);
    const { courses } = await this.catalogue.get(context);
    const hasOthers = [...courses.values()].some(
      ({ id, status }) => id !== courseId && status !== 'draft',
    );
    return { courseId, courseTitle: hasOthers ? title : null };
  }

  /** The names and addresses of those who still have an account. */
  async listContacts(ids: (string | null)[], context: RequestContext) {
    const userIds = ids.filter((id) => id !== null);
    const accounts = await this.services.call('accounts.read', context, { userIds });
    return accounts.map(({ id, firstName, lastName, email }) => ({
      id,
      firstName,
      lastName,
      email,
    }));
  }
}
