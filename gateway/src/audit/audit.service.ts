import {
  type Actor,
  ifUnavailable,
  type ModuleOutline,
  type NamedCourse,
  type NamedUser,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { toFullName } from '../accounts/user.view';
import { CatalogueService } from '../catalogue/catalogue.service';

@Injectable()
export class AuditService {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
  ) {}

  async loadCourseNames(context: RequestContext): Promise<(id: string) => NamedCourse> {
    const catalogue = await this.catalogue.get(context).catch(ifUnavailable(null));
    return (id) => ({ id, title: catalogue?.courses.get(id)?.title ?? null });
  }

  /** By id, those of them that exist. While `catalogue` is down there are none. */
  async loadModules(
    ids: (string | undefined)[],
    context: RequestContext<Actor>,
  ): Promise<Map<string | undefined, ModuleOutline>> {
    const moduleIds = [...new Set(ids.filter((id) => id !== undefined))];
    const outlines = await this.services
      .call('catalogue.find-outlines', context, { moduleIds })
      .catch(ifUnavailable([]));
    return new Map(outlines.map((outline) => [outline.id, outline]));
  }

  /** Looks these users, or API keys, up. While `accounts` is down they go by their ids. */
  async loadActorNames(
    ids: (string | null | undefined)[],
    context: RequestContext<Actor>,
  ): Promise<(id: string) => NamedUser> {
    const userIds = [...new Set(ids.filter((id) => typeof id === 'string'))];
    const found = await this.services
      .call('accounts.read', context, { userIds })
      .catch(ifUnavailable(null));
    const accounts = new Map(found?.map((account) => [account.id, account]));
    const hasUnknownIds = userIds.some((id) => !accounts.has(id));
    const keys = hasUnknownIds
      ? await this.services.call('admin.api-keys', context, null).catch(ifUnavailable([]))
      : [];

    return (id) => {
      const key = keys.find((each) => each.id === id);
      if (key) return { id, name: key.name, email: null, erased: false, isKey: true };

      const account = accounts.get(id);
      if (!account) return { id, name: null, email: null, erased: found !== null };
      return { id, name: toFullName(account), email: account.email, erased: false };
    };
  }
}
