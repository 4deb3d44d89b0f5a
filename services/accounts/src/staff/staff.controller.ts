import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { AccountRepository } from '../account/account.repository';
import { StaffInvitationService } from './staff-invitation.service';
import { StaffService } from './staff.service';

@Controller()
export class StaffController {
  constructor(
    private readonly accounts: AccountRepository,
    private readonly staff: StaffService,
    private readonly invitations: StaffInvitationService,
  ) {}

  @HandleCall('accounts.list-staff')
  list({ input }: CallRequest<'accounts.list-staff'>) {
    return this.accounts.listStaff(input.courseId);
  }

  @HandleCall('accounts.give-staff-role')
  async give(request: CallRequest<'accounts.give-staff-role'>) {
    const { userId, ...assignment } = request.input;
    await this.staff.execute({ type: 'give', userId, assignment }, request);
  }

  @HandleCall('accounts.remove-staff-role')
  async remove(request: CallRequest<'accounts.remove-staff-role'>) {
    const { userId, ...assignment } = request.input;
    await this.staff.execute({ type: 'remove', userId, assignment }, request);
  }

  @HandleCall('accounts.invite-staff')
  invite(request: CallRequest<'accounts.invite-staff'>) {
    return this.invitations.invite(request.input, request);
  }
}
