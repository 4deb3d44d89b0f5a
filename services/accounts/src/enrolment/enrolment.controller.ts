import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { EnrolmentService } from './enrolment.service';
import { RepeatInvitationService } from './repeat-invitation.service';

@Controller()
export class EnrolmentController {
  constructor(
    private readonly enrolment: EnrolmentService,
    private readonly repeatInvitations: RepeatInvitationService,
  ) {}

  @HandleCall('accounts.find')
  findByEmail({ input }: CallRequest<'accounts.find'>) {
    return this.enrolment.findByEmail(input.email);
  }

  @HandleCall('accounts.enrol')
  enrol(request: CallRequest<'accounts.enrol'>) {
    return this.enrolment.enrol(request.input, request);
  }

  @HandleCall('accounts.invite-again')
  inviteAgain(request: CallRequest<'accounts.invite-again'>) {
    return this.repeatInvitations.send(request.input.userId, request);
  }
}
