import type { DomainEvent, ModuleVersion, RecordedEvent } from '@academy/contracts';
import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { ModuleVersionRepository } from './module-version.repository';

/** A deleted module keeps its rows, since an import can bring it back with its history. */
@Projection()
export class ModuleVersionProjection implements Projection {
  readonly name = 'module_versions';
  readonly version = 1;
  readonly tables = ['catalogue.module_versions'];

  constructor(private readonly repository: ModuleVersionRepository) {}

  readonly on: EventHandlers = {
    'academy.catalogue.module-published.v1': (event) => this.add(event),
    'academy.catalogue.module-drafted.v1': (event) => this.add(event),
  };

  private add(event: RecordedEvent<DomainEvent<string, ModuleVersion>>): Promise<void> {
    const { module, author } = event.data;
    return this.repository.create({
      moduleId: module.id,
      version: event.streamversion,
      savedAt: new Date(event.time),
      editorId: event.actorid ?? null,
      author,
      status: module.status,
      title: module.title,
    });
  }
}
