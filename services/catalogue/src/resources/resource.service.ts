import {
  MAIN_COURSE_ID,
  notFound,
  SALES_TEXT_IDS,
  toTool,
  type CatalogueResources,
  type Course,
  type CourseRef,
  type EditableResources,
  type EditableTexts,
  type RequestContext,
  type Resource,
  type ResourceEvent,
  type ResourceRef,
  type ResourceVersion,
  type SiteTexts,
  type Tool,
} from '@academy/contracts';
import { CourseCopyRepository, EventLog, EventStore } from '@academy/event-sourcing';
import { LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { createTextsWithoutCourse } from './neutral-sales-texts';
import { resourceStream, type ResourceCommand } from './resource.decider';
import { ResourceRepository } from './resource.repository';
import { isAcademyText, isSwitchedOn, toAcademyTexts, toCatalogueResources } from './resource.view';
import { stripComments } from './strip-comments';

/** The version of a sales text that the course does not have yet. */
export const UNWRITTEN = 0;

@Injectable()
export class ResourceService {
  constructor(
    private readonly store: EventStore,
    private readonly events: EventLog,
    private readonly repository: ResourceRepository,
    private readonly courses: CourseCopyRepository,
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

  /** The course that it was last saved in, or deleted from. */
  async findLastCourseId(ref: ResourceRef): Promise<string | undefined> {
    const [last] = await this.events.readLastEvents<ResourceEvent>([resourceStream(ref).name]);
    return last?.data.courseId;
  }

  /** Says whether anything changed. */
  async execute(command: ResourceCommand, context: RequestContext): Promise<boolean> {
    const { events } = await this.store.execute(resourceStream(command), command, context);
    if (events.length > 0) this.live.notify(null, { type: 'site' });
    return events.length > 0;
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
