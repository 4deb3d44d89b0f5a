import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { ModuleHistoryService } from './module-history.service';

@Controller()
export class ModuleHistoryController {
  constructor(private readonly history: ModuleHistoryService) {}

  @HandleCall('catalogue.list-versions')
  list({ input }: CallRequest<'catalogue.list-versions'>) {
    return this.history.listVersions(input);
  }

  @HandleCall('catalogue.read-version')
  read({ input }: CallRequest<'catalogue.read-version'>) {
    return this.history.getVersion(input);
  }

  @HandleCall('catalogue.restore-version')
  restore(request: CallRequest<'catalogue.restore-version'>) {
    return this.history.restore(request.input, request);
  }
}
