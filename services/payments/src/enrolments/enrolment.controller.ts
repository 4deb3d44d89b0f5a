import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { EnrolmentService } from './enrolment.service';

@Controller()
export class EnrolmentController {
  constructor(private readonly enrolments: EnrolmentService) {}

  @HandleCall('payments.check-access')
  checkAccess(request: CallRequest<'payments.check-access'>) {
    return this.enrolments.checkAccess(request);
  }

  @HandleCall('payments.access-sources')
  listEntitlements({ input }: CallRequest<'payments.access-sources'>) {
    return this.enrolments.listEntitlements(input.userId);
  }

  @HandleCall('payments.courses-ever-held')
  listCoursesEverHeld({ input }: CallRequest<'payments.courses-ever-held'>) {
    return this.enrolments.listCoursesEverHeld(input.userId);
  }

  @HandleCall('payments.grant')
  grant(request: CallRequest<'payments.grant'>) {
    return this.enrolments.grant(request);
  }

  @HandleCall('payments.join-free-course')
  joinFreeCourse(request: CallRequest<'payments.join-free-course'>) {
    return this.enrolments.joinFreeCourse(request);
  }

  @HandleCall('payments.end-grant')
  endGrant(request: CallRequest<'payments.end-grant'>) {
    return this.enrolments.endGrant(request);
  }

  @HandleCall('payments.revoke')
  revoke(request: CallRequest<'payments.revoke'>) {
    return this.enrolments.revoke(request);
  }
}
