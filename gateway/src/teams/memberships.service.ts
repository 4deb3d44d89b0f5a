import type { Actor, Membership, RequestContext, TeamMembership } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';

@Injectable()
export class MembershipsService {
  constructor(private readonly services: ServiceClient) {}

  /** Names the account that sees a member's progress, which need not have the order's address. */
  async toView(
    { ownerId, ...team }: TeamMembership,
    context: RequestContext<Actor>,
  ): Promise<Membership> {
    const [owner] = await this.services.call('accounts.read', context, {
      userIds: ownerId ? [ownerId] : [],
    });
    return { ...team, ownerEmail: owner?.email ?? null };
  }
}
