import {
  invalid,
  MAIN_COURSE_ID,
  notFound,
  refuseStale,
  SALES_TEXT_IDS,
  toTool,
  type CatalogueResources,
  type Course,
  type CourseRef,
  type EditableResources,
  type EditableTexts,
  type InputOf,
  type NewResource,
  type PermittedCourses,
  type RequestContext,
  type Resource,
  type ResourceEdit,
  type ResourceRef,
  type ResourceVersion,
  type SiteTexts,
  type Tool,
} from '@academy/contracts';
import { CourseCopyRepository, EventStore } from '@academy/event-sourcing';
import { Database, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { FileService, toFileUser } from '../files/file.service';
import { createTextsWithoutCourse } from './neutral-sales-texts';
import { resourceStream, type ResourceCommand } from './resource.decider';
import { ResourceRepository } from './resource.repository';
import { isAcademyText, isSwitchedOn, toAcademyTexts, toCatalogueResources } from './resource.view';
import { slugify } from './slugify';
import { stripComments } from './strip-comments';

/** The version of a sales text that the course does not have yet. */
const UNWRITTEN = 0;

@Injectable()
export class ResourceService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly repository: ResourceRepository,
    private readonly courses: CourseCopyRepository,
    private readonly files: FileService,
    private readonly live: LiveUpdatesService,
  ) {}

  /** In order, and as they were saved. The main course's include the texts of the whole academy. */
  list(courseId: string): Promise<ResourceVersion[]> {
    return this.repository.list(courseId);
  }

  async listForLearners(courseId: string): Promise<CatalogueResources> {
    const course = await this.getCourse(courseId);
    const resources: Resource[] = [];
    for (const resource of await this.repository.list(courseId)) {
      if (isAcademyText(resource) || !isSwitchedOn(resource, course)) continue;
      resources.push(stripComments(resource));
      // In one process, the rest of the academy shares this event loop.
      await yieldToEventLoop();
    }
    return toCatalogueResources(course, resources);
  }

  async getAcademyTexts(): Promise<SiteTexts> {
    const texts = stripComments(toAcademyTexts(await this.repository.listTexts(MAIN_COURSE_ID)));
    return { ...texts, ...createTextsWithoutCourse(texts.brand) };
  }

  /** Whatever the course's switches say. `isToolOn` knows about those. */
  async listTools(courseId: string): Promise<Tool[]> {
    const rows = await this.repository.listTools(courseId);
    return rows.map(({ id, value }) => toTool(id, stripComments(value)));
  }

  async listEditable(courseId: string): Promise<EditableResources> {
    const { texts, ...editable } = await this.listWithVersions(courseId);
    return editable as EditableResources;
  }

  async listEditableTexts(courseId: string): Promise<EditableTexts> {
    const { texts } = await this.listWithVersions(courseId);
    const salesTexts = SALES_TEXT_IDS.map((id) => [id, { version: UNWRITTEN, ...texts[id] }]);
    const academyTexts = toAcademyTexts(await this.repository.listWithVersions(MAIN_COURSE_ID));
    return { ...academyTexts, ...Object.fromEntries(salesTexts) } as EditableTexts;
  }

  findCourse(ref: ResourceRef): Promise<CourseRef | null> {
    return this.repository.findCourse(ref);
  }

  findCourseOfModule(moduleId: string): Promise<CourseRef | null> {
    return this.repository.findCourseOfModule(moduleId);
  }

  create(
    { permitted, ...input }: InputOf<'catalogue.create-resource'>,
    context: RequestContext,
  ): Promise<{ id: string; version: number }> {
    return this.db.transaction(async () => {
      await this.db.lockByName('name-resource');
      const title = input.kind === 'tool' ? input.value.name : input.value.title;
      const id = await this.findUnusedId(input.kind, title);
      return { id, version: await this.write('create', { ...input, id }, permitted, context) };
    });
  }

  save(
    { version, permitted, ...edit }: InputOf<'catalogue.save-resource'>,
    context: RequestContext,
  ): Promise<{ version: number }> {
    return this.db.transaction(async () => {
      await this.db.lock(resourceStream(edit).owner);
      if (version !== undefined) refuseStale('item', version, await this.getVersion(edit));
      return { version: await this.write('save', edit, permitted, context) };
    });
  }

  async delete(ref: ResourceRef, context: RequestContext): Promise<void> {
    await this.execute({ type: 'delete', ...ref }, context);
  }

  /** Says whether anything changed. */
  async execute(command: ResourceCommand, context: RequestContext): Promise<boolean> {
    const { events } = await this.store.execute(resourceStream(command), command, context);
    if (events.length > 0) this.live.notify(null, { type: 'site' });
    return events.length > 0;
  }

  /** Answers with the item's version after the write. */
  private async write(
    type: 'create' | 'save',
    edit: ResourceEdit & CourseRef,
    permitted: PermittedCourses,
    context: RequestContext,
  ) {
    await this.getCourse(edit.courseId);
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
    await this.execute({ type, ...edit, nextPosition, file }, context);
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

  private async listWithVersions(courseId: string): Promise<CatalogueResources> {
    const course = await this.getCourse(courseId);
    return toCatalogueResources(course, await this.repository.listWithVersions(courseId));
  }

  private async getCourse(courseId: string): Promise<Course> {
    const course = await this.courses.findById(courseId);
    if (!course) throw notFound('Course');
    return course;
  }
}
