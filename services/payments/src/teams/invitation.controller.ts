import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { InvitationService } from './invitation.service';

/** What someone does with an invitation to a seat. */
@Controller()
export class InvitationController {
  constructor(private readonly invitations: InvitationService) {}

  @HandleCall('payments.read-invitation')
  open(request: CallRequest<'payments.read-invitation'>) {
    return this.invitations.open(request);
  }

  @HandleCall('payments.accept-invitation')
  accept(request: CallRequest<'payments.accept-invitation'>) {
    return this.invitations.accept(request);
  }

  @HandleCall('payments.open-invitations')
  list(request: CallRequest<'payments.open-invitations'>) {
    return this.invitations.list(request);
  }

  @HandleCall('payments.accept-open-invitation')
  acceptOpen(request: CallRequest<'payments.accept-open-invitation'>) {
    return this.invitations.acceptOpen(request);
  }

  @HandleCall('payments.decline-invitation')
  decline(request: CallRequest<'payments.decline-invitation'>) {
    return this.invitations.decline(request);
  }
}
