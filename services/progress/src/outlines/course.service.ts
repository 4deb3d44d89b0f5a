import {
  type Course,
  type CourseContents,
  type CourseVersionRef,
  type GuardedCourse,
  MAIN_COURSE_ID,
  SHIPPED_COURSE_NAME,
} from '@academy/contracts';
import { CourseCopyRepository } from '@academy/event-sourcing';
import { Injectable } from '@nestjs/common';
import { CourseModuleRepository } from './course-module.repository';
import { waitForCopy } from './wait-for-copy';

export interface KnownCourse extends GuardedCourse {
  /** Null while the main course still takes its title from the offer. */
  title: string | null;
}

/** After an upgrade, the main course's modules and learners are here before its first event is. */
const MAIN_BEFORE_FIRST_EVENT: KnownCourse = {
  id: MAIN_COURSE_ID,
  status: 'published',
  access: 'paid',
  title: null,
};

/** This service's copy of the courses, which lags behind the catalogue by a moment. */
@Injectable()
export class CourseService {
  /** By course. A copy never goes back to an older version, so nothing here goes stale. */
  private readonly versionsSeen = new Map<string, number>();
  /** By course, the ids of the modules that it has ever published. These only grow. */
  private readonly modulesSeen = new Map<string, Set<string>>();

  constructor(
    private readonly repository: CourseCopyRepository,
    private readonly courseModules: CourseModuleRepository,
  ) {}

  async findById(courseId: string): Promise<KnownCourse | undefined> {
    return (await this.findByIds([courseId])).get(courseId);
  }

  async findByIds(courseIds: string[]): Promise<Map<string, KnownCourse>> {
    const courses = new Map<string, KnownCourse>();
    if (courseIds.includes(MAIN_COURSE_ID)) courses.set(MAIN_COURSE_ID, MAIN_BEFORE_FIRST_EVENT);
    for (const course of await this.repository.listByIds([...new Set(courseIds)])) {
      courses.set(course.id, toKnownCourse(course));
    }
    return courses;
  }

  /** This version or a later one, waiting briefly for it. Hold no transaction. */
  getVersion({ courseId, courseVersion }: CourseVersionRef): Promise<Course> {
    return waitForCopy(async () => {
      const course = await this.repository.findById(courseId);
      return course && course.version >= courseVersion ? course : undefined;
    });
  }

  /** The same wait, which reads nothing once the version is known to have arrived. */
  async waitForVersion(ref: CourseVersionRef): Promise<void> {
    if ((this.versionsSeen.get(ref.courseId) ?? 0) >= ref.courseVersion) return;
    this.versionsSeen.set(ref.courseId, (await this.getVersion(ref)).version);
  }

  /** A course's modules arrive in any order. It reads nothing once these are known to be here. */
  async hasModules({ courseId, moduleIds }: CourseContents): Promise<boolean> {
    const areAllSeen = () => moduleIds.every((id) => this.modulesSeen.get(courseId)?.has(id));
    if (areAllSeen()) return true;
    const modules = await this.courseModules.listEverPublished(courseId);
    this.modulesSeen.set(courseId, new Set(modules.map(({ moduleId }) => moduleId)));
    return areAllSeen();
  }

  /** Hold no transaction. */
  async waitForModules(course: CourseContents): Promise<void> {
    await waitForCopy(async () => ((await this.hasModules(course)) ? course : undefined));
  }
}

function toKnownCourse({ id, version, status, access, title }: Course): KnownCourse {
  // An upgrade creates the main course with the shipped title, and only then gives it the offer's.
  const isUntitled = id === MAIN_COURSE_ID && version === 1 && title === SHIPPED_COURSE_NAME;
  return { id, status, access, title: isUntitled ? null : title };
}
