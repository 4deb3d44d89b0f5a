import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { checkMailSetup } from './launch-findings';
import { MailCheckService } from './mail-check.service';

@Controller()
export class MailCheckController {
  constructor(private readonly mailCheck: MailCheckService) {}

  @HandleCall('accounts.launch-findings')
  getLaunchFindings() {
    return Promise.resolve({ mail: checkMailSetup(this.mailCheck.getSetup()) });
  }

  @HandleCall('accounts.send-test-mail')
  sendTest({ input }: CallRequest<'accounts.send-test-mail'>) {
    return this.mailCheck.sendTest(input.email);
  }
}
