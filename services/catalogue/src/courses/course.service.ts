import { conflict, type Course, type CourseInput, type RequestContext } from '@academy/contracts';
import { CourseCopyRepository, EventStore } from '@academy/event-sourcing';
import { Database, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { slugify } from '../resources/slugify';
import { courseStream, requireCourse, type CourseCommand } from './course.decider';

/** Held by every write that must see all the courses, as one that takes a slug must. */
const ALL_COURSES = 'courses';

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

  create(input: CourseInput, context: RequestContext): Promise<Course> {
    return this.db.transaction(async () => {
      await this.db.lock(ALL_COURSES);
      const courses = await this.list();
      refuseTakenSlug(input.slug, courses);

      const courseId = randomUUID();
      const slug = input.slug ?? findFreeSlug(input.title ?? '', courses);
      const position = (courses.at(-1)?.position ?? 0) + 1;
      return this.execute(courseId, { type: 'create', courseId, input, slug, position }, context);
    });
  }

  edit(courseId: string, changes: CourseInput, context: RequestContext): Promise<Course> {
    return this.db.transaction(async () => {
      await this.db.lock(ALL_COURSES);
      const others = (await this.list()).filter(({ id }) => id !== courseId);
      refuseTakenSlug(changes.slug, others);
      return this.execute(courseId, { type: 'edit', changes }, context);
    });
  }

  async execute(courseId: string, command: CourseCommand, context: RequestContext) {
    const { state, events } = await this.store.execute(courseStream(courseId), command, context);
    if (events.length > 0) this.live.notify(null, { type: 'modules' });
    return requireCourse(state);
  }
}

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
