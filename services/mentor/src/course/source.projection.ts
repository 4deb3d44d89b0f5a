import { toTool } from '@academy/contracts';
import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { CourseIndexService } from './course-index.service';
import { toModuleSource } from './module-source';
import { SourceRepository } from './source.repository';

/** A copy of the published modules and the tools. */
@Projection()
export class SourceProjection implements Projection {
  readonly name = 'sources';
  readonly version = 2;
  readonly tables = ['mentor.sources'];

  constructor(
    private readonly db: Database,
    private readonly sources: SourceRepository,
    private readonly courseIndexes: CourseIndexService,
  ) {}

  readonly on: EventHandlers = {
    'academy.catalogue.module-published.v1': async ({ data, streamversion }) => {
      await this.sources.save(
        'module',
        data.module.courseId,
        streamversion,
        toModuleSource(data.module),
      );
      this.db.afterCommit(() => {
        this.courseIndexes.noticeEdit();
      });
    },
    'academy.catalogue.module-drafted.v1': ({ data }) =>
      this.sources.delete('module', data.module.id),
    'academy.catalogue.module-deleted.v1': ({ data }) =>
      this.sources.delete('module', data.moduleId),
    'academy.catalogue.resource-saved.v1': async ({ data, streamversion }) => {
      if (data.kind !== 'tool') return;
      await this.sources.save('tool', data.courseId, streamversion, toTool(data.id, data.value));
    },
    'academy.catalogue.resource-deleted.v1': ({ data }) => this.sources.delete(data.kind, data.id),
  };
}
