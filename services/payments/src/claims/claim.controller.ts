import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { ClaimService } from './claim.service';

@Controller()
export class ClaimController {
  constructor(private readonly claims: ClaimService) {}

  @HandleCall('payments.verify')
  verifyPayment(request: CallRequest<'payments.verify'>) {
    return this.claims.verifyPayment(request);
  }

  @HandleCall('payments.claim-by-link')
  claimByLink(request: CallRequest<'payments.claim-by-link'>) {
    return this.claims.claimByLink(request);
  }

  @HandleCall('payments.resend-claim')
  resendLink(request: CallRequest<'payments.resend-claim'>) {
    return this.claims.resendLink(request);
  }

  @HandleCall('payments.reassign')
  reassign(request: CallRequest<'payments.reassign'>) {
    return this.claims.reassign(request);
  }
}
