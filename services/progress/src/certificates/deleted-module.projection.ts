import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { DeletedModuleRepository } from './deleted-module.repository';

/** Tells a module that is gone from one that is only hidden. An import can bring one back. */
@Projection()
export class DeletedModuleProjection implements Projection {
  readonly name = 'deleted_modules';
  readonly version = 1;
  readonly tables = ['progress.deleted_modules'];

  constructor(private readonly repository: DeletedModuleRepository) {}

  readonly on: EventHandlers = {
    'academy.catalogue.module-deleted.v1': ({ data, time }) =>
      this.repository.add(data.moduleId, new Date(time)),
    'academy.catalogue.module-published.v1': ({ data }) => this.repository.remove(data.module.id),
    'academy.catalogue.module-drafted.v1': ({ data }) => this.repository.remove(data.module.id),
  };
}
