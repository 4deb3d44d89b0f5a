import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { SingleSignOnFailureRepository } from './single-sign-on-failure.repository';
import { SingleSignOnService } from './single-sign-on.service';

@Controller()
export class SingleSignOnController {
  constructor(
    private readonly singleSignOn: SingleSignOnService,
    private readonly failures: SingleSignOnFailureRepository,
  ) {}

  @HandleCall('accounts.single-sign-on')
  signIn(request: CallRequest<'accounts.single-sign-on'>) {
    return this.singleSignOn.signIn(request.input, request);
  }

  @HandleCall('accounts.record-single-sign-on-failure')
  recordFailure({ input }: CallRequest<'accounts.record-single-sign-on-failure'>) {
    return this.failures.record(input.reason);
  }

  @HandleCall('accounts.single-sign-on-failures')
  listFailures() {
    return this.failures.listRecent();
  }
}
