import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { ApiKeyService } from './api-key.service';

@Controller()
export class ApiKeyController {
  constructor(private readonly apiKeys: ApiKeyService) {}

  @HandleCall('admin.api-keys')
  list() {
    return this.apiKeys.list();
  }

  @HandleCall('admin.create-api-key')
  create(request: CallRequest<'admin.create-api-key'>) {
    return this.apiKeys.create(request);
  }

  @HandleCall('admin.revoke-api-key')
  revoke({ input }: CallRequest<'admin.revoke-api-key'>) {
    return this.apiKeys.revoke(input);
  }

  @HandleCall('admin.confirm-api-key')
  confirm({ input }: CallRequest<'admin.confirm-api-key'>) {
    return this.apiKeys.confirm(input);
  }

  @HandleCall('admin.check-api-key')
  authenticate({ input }: CallRequest<'admin.check-api-key'>) {
    return this.apiKeys.authenticate(input);
  }
}
