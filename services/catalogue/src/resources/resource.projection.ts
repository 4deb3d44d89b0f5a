import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { ResourceRepository } from './resource.repository';

@Projection()
export class ResourceProjection implements Projection {
  readonly name = 'resources';
  readonly version = 1;
  readonly tables = ['catalogue.resources'];

  constructor(private readonly repository: ResourceRepository) {}

  readonly on: EventHandlers = {
    'academy.catalogue.resource-saved.v1': ({ data, streamversion }) =>
      this.repository.save(data, streamversion),
    'academy.catalogue.resource-deleted.v1': ({ data }) => this.repository.delete(data),
  };
}
