import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { ModuleService } from './module.service';

/** The course as learners get it. */
@Controller()
export class ModuleController {
  constructor(private readonly modules: ModuleService) {}

  @HandleCall('catalogue.outlines')
  listOutlines() {
    return this.modules.listForLearners();
  }

  @HandleCall('catalogue.lessons')
  getLessons({ input }: CallRequest<'catalogue.lessons'>) {
    return this.modules.getLessons(input.moduleId);
  }
}
