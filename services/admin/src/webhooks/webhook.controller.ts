import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { WebhookService } from './webhook.service';

@Controller()
export class WebhookController {
  constructor(private readonly webhooks: WebhookService) {}

  @HandleCall('admin.webhooks')
  list() {
    return this.webhooks.list();
  }

  @HandleCall('admin.webhook')
  getById({ input }: CallRequest<'admin.webhook'>) {
    return this.webhooks.getById(input);
  }

  @HandleCall('admin.create-webhook')
  create(request: CallRequest<'admin.create-webhook'>) {
    return this.webhooks.create(request);
  }

  @HandleCall('admin.change-webhook')
  change({ input }: CallRequest<'admin.change-webhook'>) {
    return this.webhooks.change(input);
  }

  @HandleCall('admin.delete-webhook')
  delete({ input }: CallRequest<'admin.delete-webhook'>) {
    return this.webhooks.delete(input);
  }

  @HandleCall('admin.rotate-secret')
  rotateSecret({ input }: CallRequest<'admin.rotate-secret'>) {
    return this.webhooks.rotateSecret(input);
  }

  @HandleCall('admin.test-webhook')
  test({ input }: CallRequest<'admin.test-webhook'>) {
    return this.webhooks.test(input);
  }
}
