import {
  MAIN_COURSE_ID,
  type RequestContext,
  type Resource,
  type ResourceRef,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { FileService } from '../files/file.service';
import { templateFileOwner } from '../files/links';
import { resourceStream } from './resource.decider';
import { ResourceService } from './resource.service';
import { isAcademyText } from './resource.view';

/** Works on all the resources of a course at once. */
@Injectable()
export class CourseResourcesService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly resources: ResourceService,
    private readonly files: FileService,
  ) {}

  /**
   * The id that an item from elsewhere, such as an archive, has in this course: its own, unless
   * another course has had that. It is the same each time, so a second import finds the first's items.
   */
  async findIdIn(courseId: string, { kind, id }: ResourceRef): Promise<string> {
    if (kind === 'text') return id;
    const ownId = `${id.slice(0, 50)}-${courseId.slice(0, 8)}`;

    const holder = await this.resources.findCourse({ kind, id });
    if (holder) return holder.courseId === courseId ? id : ownId;
    if (await this.resources.findCourse({ kind, id: ownId })) return ownId;
    const { state } = await this.store.load(resourceStream({ kind, id }));
    return state === 'unknown' || courseId === MAIN_COURSE_ID ? id : ownId;
  }

  /** `moduleIds` leads from each of the source's modules to its copy. */
  copy(
    { from, to, moduleIds }: { from: string; to: string; moduleIds: Map<string, string> },
    context: RequestContext,
  ): Promise<void> {
    return this.db.transaction(async () => {
      for (const { author, position, ...source } of await this.resources.list(from)) {
        if (isAcademyText(source)) continue;
        const copy = { ...source, id: await this.findIdIn(to, source) } as Resource;
        if (copy.kind === 'template') {
          const { moduleId, file } = copy.value;
          copy.value = { ...copy.value, moduleId: moduleIds.get(moduleId ?? '') ?? null };
          const ref = { owner: templateFileOwner(source.id), fileId: file.id };
          await this.files.copy(ref, templateFileOwner(copy.id));
        }
        await this.resources.execute({ ...copy, type: 'import', courseId: to, position }, context);
      }
    });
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
