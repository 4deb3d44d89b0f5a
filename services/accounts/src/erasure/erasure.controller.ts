import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { ErasureService } from './erasure.service';

@Controller()
export class ErasureController {
  constructor(private readonly erasure: ErasureService) {}

  @HandleCall('accounts.erase')
  erase(request: CallRequest<'accounts.erase'>) {
    return this.erasure.erase(request.input.userId, request);
  }

  @HandleCall('accounts.erase-own')
  eraseOwn(request: CallRequest<'accounts.erase-own'>) {
    return this.erasure.eraseWithPassword(request.actor.id, request.input.currentPassword, request);
  }
}
