import {
  annotateAction,
  conflict,
  MAX_COURSES,
  type Course,
  type CourseEdit,
  type CourseInput,
  type RequestContext,
} from '@academy/contracts';
import { CourseCopyRepository, EventStore } from '@academy/event-sourcing';
import { Database, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { slugify } from '../resources/slugify';
import { courseStream, requireCourse, type CourseCommand } from './course.decider';
import { reposition } from './reposition';

@Injectable()
export class CourseService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly repository: CourseCopyRepository,
    private readonly live: LiveUpdatesService,
  ) {}

  /** In the catalogue's order, with the drafts. */
  list(): Promise<Course[]> {
    return this.repository.list();
  }

  async getById(courseId: string): Promise<Course> {
    const { state } = await this.store.load(courseStream(courseId));
    return requireCourse(state);
  }

  /**
   * Keeps courses from being made, changed or deleted until the open transaction ends. Whatever edits
   * what a course holds takes it, and does so before any other lock.
   */
  lock(): Promise<void> {
    return this.db.lockByName('courses');
  }

  create(
    input: CourseInput,
    context: RequestContext,
    courseId: string = randomUUID(),
  ): Promise<Course> {
    return this.db.transaction(async () => {
      await this.lock();
      const courses = await this.list();
      if (courses.length >= MAX_COURSES) {
        throw conflict('too_many_courses', `There can be at most ${MAX_COURSES} courses.`);
      }
      refuseTakenSlug(input.slug, courses);

      const slug = input.slug ?? findFreeSlug(input.title ?? '', courses);
      const position = (courses.at(-1)?.position ?? 0) + 1;
      const command = { type: 'create', courseId, input, slug, position } as const;
      return requireCourse(
        await this.execute(courseId, command, annotateAction(context, { courseId })),
      );
    });
  }

  edit({ courseId, changes, mayManage }: CourseEdit, context: RequestContext): Promise<Course> {
    return this.db.transaction(async () => {
      await this.lock();
      const others = (await this.list()).filter(({ id }) => id !== courseId);
      refuseTakenSlug(changes.slug, others);

      const newStates = listNewStates(await this.getById(courseId), changes);
      const command = { type: 'edit', changes, mayManage } as const;
      return requireCourse(
        await this.execute(courseId, command, annotateAction(context, { newStates })),
      );
    });
  }

  reorder(courseIds: string[], context: RequestContext): Promise<void> {
    return this.db.transaction(async () => {
      await this.lock();
      const moves = reposition(await this.list(), courseIds);
      await this.db.lock(...courseIds.map((id) => courseStream(id).owner));
      for (const { id, position } of moves) {
        await this.execute(id, { type: 'move', position }, context);
      }
    });
  }

  async execute(courseId: string, command: CourseCommand, context: RequestContext) {
    const { state, events } = await this.store.execute(courseStream(courseId), command, context);
    if (events.length > 0) this.live.notify(null, { type: 'modules' });
    return state;
  }
}

const listNewStates = (course: Course, { status, access }: CourseEdit['changes']) =>
  [status, access]
    .filter((state) => state !== undefined)
    .filter((state) => state !== course.status && state !== course.access);

function refuseTakenSlug(slug: string | undefined, courses: Course[]): void {
  if (!courses.some((course) => course.slug === slug)) return;
  const message = 'Another course has this address';
  throw conflict('slug_taken', `${message}.`, { slug: message });
}

function findFreeSlug(title: string, courses: Course[]): string {
  const taken = new Set(courses.map(({ slug }) => slug));
  const stem = slugify(title) || 'course';
  let slug = stem;
  for (let number = 2; taken.has(slug); number++) slug = `${stem}-${number}`;
  return slug;
}
