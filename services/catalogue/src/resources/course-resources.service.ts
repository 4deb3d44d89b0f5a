import type { RequestContext } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { ResourceService } from './resource.service';
import { isAcademyText } from './resource.view';

/** Works on all the resources of a course at once. */
@Injectable()
export class CourseResourcesService {
  constructor(
    private readonly db: Database,
    private readonly resources: ResourceService,
  ) {}

  /** For a module that has just been moved. */
  async moveTemplates(moduleId: string, courseId: string, context: RequestContext): Promise<void> {
    for (const { kind, id, value } of await this.resources.list(courseId)) {
      if (kind !== 'template' || value.moduleId !== moduleId) continue;
      await this.resources.execute({ type: 'move', kind, id, courseId }, context);
    }
  }

  /** Call it while the course still has its modules, which say where their templates are. */
  deleteAll(courseId: string, context: RequestContext): Promise<void> {
    return this.db.transaction(async () => {
      for (const { kind, id } of await this.resources.list(courseId)) {
        if (isAcademyText({ kind, id })) continue;
        await this.resources.execute({ type: 'delete', kind, id, courseId }, context);
      }
    });
  }
}
