import type {
  Account,
  Actor,
  AssignableRole,
  RequestContext,
  RoleAssignment,
  StaffInvitation,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { CatalogueService } from '../catalogue/catalogue.service';
import { SignInService } from '../sign-in/sign-in.service';

/** Changes someone's roles, so that they hold from that person's next request on. */
@Injectable()
export class StaffService {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
    private readonly signIns: SignInService,
  ) {}

  async give(userId: string, assignment: RoleAssignment, context: RequestContext<Actor>) {
    await this.services.call('accounts.give-staff-role', context, { userId, ...assignment });
    this.signIns.invalidate(userId);
  }

  async remove(userId: string, assignment: RoleAssignment, context: RequestContext<Actor>) {
    await this.services.call('accounts.remove-staff-role', context, { userId, ...assignment });
    this.signIns.invalidate(userId);
  }

  async invite(
    role: AssignableRole,
    { courseId, ...invitation }: StaffInvitation,
    context: RequestContext<Actor>,
  ): Promise<Account> {
    const offered = await this.describeRole(role, courseId, context);
    const input = { ...invitation, ...offered };
    const account = await this.services.call('accounts.invite-staff', context, input);
    this.signIns.invalidate(account.id);
    return account;
  }

  private async describeRole(
    role: AssignableRole,
    courseId: string,
    context: RequestContext,
  ): Promise<RoleAssignment & { roleName: string }> {
    if (role !== 'instructor') {
      return { role, courseId: null, roleName: `a member of the ${role} team` };
    }
    const { title } = await this.catalogue.getCourse(courseId, context);
    return { role, courseId, roleName: `an instructor of “${title}”` };
  }
}
