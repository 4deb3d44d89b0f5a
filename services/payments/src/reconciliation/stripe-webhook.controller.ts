import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { StripeWebhookService } from './stripe-webhook.service';

@Controller()
export class StripeWebhookController {
  constructor(private readonly webhooks: StripeWebhookService) {}

  @HandleCall('payments.receive-webhook')
  receive(request: CallRequest<'payments.receive-webhook'>) {
    return this.webhooks.receive(request);
  }
}
