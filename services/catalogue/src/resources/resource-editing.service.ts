import {
  annotateAction,
  invalid,
  MAIN_COURSE_ID,
  notFound,
  refuseStale,
  requireCoursePermitted,
  type CourseFilter,
  type CourseRef,
  type InputOf,
  type NewResource,
  type PermittedCourses,
  type RequestContext,
  type ResourceEdit,
  type ResourceRef,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { CourseService } from '../courses/course.service';
import { FileService, toFileUser } from '../files/file.service';
import { resourceStream } from './resource.decider';
import { ResourceRepository } from './resource.repository';
import { ResourceService, UNWRITTEN } from './resource.service';
import { slugify } from './slugify';

/** The edits that staff make to one resource. It keeps an instructor to their own courses. */
@Injectable()
export class ResourceEditingService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly repository: ResourceRepository,
    private readonly resources: ResourceService,
    private readonly courses: CourseService,
    private readonly files: FileService,
  ) {}

  create(
    { permitted, ...input }: InputOf<'catalogue.create-resource'>,
    context: RequestContext,
  ): Promise<{ id: string; version: number }> {
    return this.db.transaction(async () => {
      await this.courses.lock();
      const courseId = await this.chooseCourse(input, permitted);
      const title = input.kind === 'tool' ? input.value.name : input.value.title;
      const id = await this.findUnusedId(input.kind, title);
      const edit = { ...input, id, courseId };
      return { id, version: await this.write('create', edit, permitted, context) };
    });
  }

  save(
    { version, permitted, ...input }: InputOf<'catalogue.save-resource'>,
    context: RequestContext,
  ): Promise<{ version: number }> {
    return this.db.transaction(async () => {
      await this.courses.lock();
      // Each course has a text of each id, so only the request can say which is meant.
      const current = input.kind === 'text' ? undefined : await this.findCourseId(input, permitted);
      const edit = { ...input, courseId: await this.chooseCourse(input, permitted, current) };

      await this.db.lock(resourceStream(edit).owner);
      if (version !== undefined) refuseStale('item', version, await this.getVersion(edit));
      return { version: await this.write('save', edit, permitted, context) };
    });
  }

  delete(
    { permitted, ...ref }: InputOf<'catalogue.delete-resource'>,
    context: RequestContext,
  ): Promise<void> {
    return this.db.transaction(async () => {
      await this.courses.lock();
      const courseId = await this.findCourseId(ref, permitted);
      await this.resources.execute(
        { type: 'delete', ...ref },
        annotateAction(context, { courseId }),
      );
    });
  }

  /** The course that the item is in, if it exists. That must be a permitted one. */
  private async findCourseId(ref: ResourceRef, permitted: PermittedCourses) {
    const found = await this.repository.findCourse(ref);
    if (found) requireCoursePermitted(found.courseId, permitted);
    return found?.courseId;
  }

  /** A template goes where its module is. Otherwise an item stays in its course. */
  private async chooseCourse(
    item: (NewResource | ResourceEdit) & CourseFilter,
    permitted: PermittedCourses,
    current?: string,
  ): Promise<string> {
    const moduleId = item.kind === 'template' ? item.value.moduleId : null;
    const ofModule = moduleId ? await this.repository.findCourseOfModule(moduleId) : null;
    const courseId = ofModule?.courseId ?? current ?? item.courseId ?? MAIN_COURSE_ID;
    requireCoursePermitted(courseId, permitted);

    if (item.courseId !== undefined && item.courseId !== courseId) {
      throw invalid(
        ofModule
          ? { moduleId: 'Is a module of another course' }
          : { courseId: 'This item belongs to another course' },
      );
    }
    return (await this.courses.getById(courseId)).id;
  }

  /** Answers with the item's version after the write. */
  private async write(
    type: 'create' | 'save',
    edit: ResourceEdit & CourseRef,
    permitted: PermittedCourses,
    context: RequestContext,
  ) {
    const { owner } = resourceStream(edit);
    await this.db.lock(owner);

    const link = edit.kind === 'template' ? edit.value.fileUrl : undefined;
    const file = await this.files.claim(
      owner,
      { field: 'fileUrl', link },
      toFileUser(context, permitted),
    );
    if (link && !file) throw invalid({ fileUrl: 'Must be the link of an uploaded template' });

    const nextPosition = (await this.repository.findLastPosition()) + 1;
    const command = { type, ...edit, nextPosition, file };
    await this.resources.execute(command, annotateAction(context, { courseId: edit.courseId }));
    return this.getVersion(edit);
  }

  /** An id that no item has had, so that an old link never leads to something else. */
  private async findUnusedId(kind: NewResource['kind'], title: string): Promise<string> {
    const stem = slugify(title) || kind;
    for (let count = 1; ; count++) {
      const id = count === 1 ? stem : `${stem}-${count}`;
      const { state } = await this.store.load(resourceStream({ kind, id }));
      if (state === 'unknown') return id;
    }
  }

  private async getVersion(ref: ResourceRef & CourseRef): Promise<number> {
    const { state, version } = await this.store.load(resourceStream(ref));
    if (typeof state !== 'string') return version;
    if (ref.kind === 'text') return UNWRITTEN;
    throw notFound('Item');
  }
}
