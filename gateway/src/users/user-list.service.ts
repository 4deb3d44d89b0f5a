import {
  type Actor,
  isOpenToAll,
  type RequestContext,
  type UserFilter,
  type UserQuery,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountsService } from '../accounts/accounts.service';
import { CatalogueService } from '../catalogue/catalogue.service';
import { CSV_PAGE_SIZE } from '../http/csv';

@Injectable()
export class UserListService {
  constructor(
    private readonly services: ServiceClient,
    private readonly accounts: AccountsService,
    private readonly catalogue: CatalogueService,
  ) {}

  /** Refuses with a 404 if the filter names a course that does not exist. */
  async toQuery(filter: UserFilter, context: RequestContext<Actor>): Promise<UserQuery> {
    if (!filter.courseId) {
      const { id, status, access } = (await this.accounts.getAccessTerms(context)).course;
      return { ...filter, course: { id, status, access }, starterIds: [] };
    }

    const { id, status, access, modules } = await this.catalogue.getCourse(
      filter.courseId,
      context,
    );
    // Someone who has only tried a preview of a paid course is not its learner.
    const needsNoEnrolment = access === 'free' || isOpenToAll(context.actor.accessMode);
    const starterIds = needsNoEnrolment
      ? await this.services.call('progress.list-starters', context, {
          moduleIds: [...modules.keys()],
        })
      : [];
    return { ...filter, course: { id, status, access }, starterIds };
  }

  /** Everyone whom the query finds, whatever its paging says. */
  async *readPages(query: UserQuery, context: RequestContext<Actor>) {
    const input = { ...query, pageSize: CSV_PAGE_SIZE };
    const { exportId, pages } = await this.services.call('accounts.begin-export', context, input);
    for (let page = 0; page < pages; page++) {
      yield await this.services.call('accounts.take-export-page', context, { exportId, page });
    }
  }
}
