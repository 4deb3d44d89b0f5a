import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { toOutline } from './outline';
import { OutlineRepository } from './outline.repository';

/** Every published version is kept, as a command may name one that has just been replaced. */
@Projection()
export class OutlineProjection implements Projection {
  readonly name = 'outlines';
  readonly version = 3;
  readonly tables = ['progress.outlines'];

  constructor(private readonly repository: OutlineRepository) {}

  readonly on: EventHandlers = {
    'academy.catalogue.module-published.v1': ({ data }) =>
      this.repository.create(toOutline(data.module), data.module.version),
    'academy.catalogue.module-drafted.v1': ({ data }) => this.repository.withdraw(data.module.id),
    'academy.catalogue.module-deleted.v1': ({ data }) => this.repository.withdraw(data.moduleId),
  };
}
