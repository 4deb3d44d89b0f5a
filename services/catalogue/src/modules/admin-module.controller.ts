import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { ModuleRepository } from './module.repository';
import { ModuleService } from './module.service';

/** The course as admins get it. */
@Controller()
export class AdminModuleController {
  constructor(
    private readonly modules: ModuleService,
    private readonly repository: ModuleRepository,
  ) {}

  @HandleCall('catalogue.list-modules')
  list({ input }: CallRequest<'catalogue.list-modules'>) {
    return this.modules.list(input.courseId);
  }

  @HandleCall('catalogue.find-outlines')
  findOutlines({ input }: CallRequest<'catalogue.find-outlines'>) {
    return this.repository.listOutlines(input.moduleIds);
  }

  @HandleCall('catalogue.read-module')
  read({ input }: CallRequest<'catalogue.read-module'>) {
    return this.modules.getById(input.moduleId);
  }

  @HandleCall('catalogue.create-module')
  create(request: CallRequest<'catalogue.create-module'>) {
    return this.modules.create(request.input, request);
  }

  @HandleCall('catalogue.edit-module')
  edit(request: CallRequest<'catalogue.edit-module'>) {
    return this.modules.edit(request.input, request);
  }

  @HandleCall('catalogue.order-modules')
  reorder(request: CallRequest<'catalogue.order-modules'>) {
    return this.modules.reorder(request.input, request);
  }

  @HandleCall('catalogue.delete-module')
  delete(request: CallRequest<'catalogue.delete-module'>) {
    return this.modules.delete(request.input, request);
  }
}
