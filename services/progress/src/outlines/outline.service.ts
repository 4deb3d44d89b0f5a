import {
  type AccessFacts,
  decideAccess,
  type ModuleRef,
  notFound,
  requireAccess,
  type StudyRef,
} from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { CourseModuleRepository } from './course-module.repository';
import { CourseService } from './course.service';
import { withoutAuthorComments, type Outline } from './outline';
import { OutlineRepository } from './outline.repository';
import { waitForCopy } from './wait-for-copy';

/**
 * This service's copy of the modules, which lags behind the catalogue by a moment.
 *
 * Its checks of access leave a course's order to the gateway. They are about quizzes that the learner
 * has tried, and a module that is begun never waits for an earlier one.
 */
@Injectable()
export class OutlineService {
  /** A version never changes, so nothing here goes stale. */
  private readonly cache = new LRUCache<string, Outline>({ max: 2500 });

  constructor(
    private readonly repository: OutlineRepository,
    private readonly courseModules: CourseModuleRepository,
    private readonly courses: CourseService,
  ) {}

  /** Exactly this version, waiting briefly for it. If it may have to wait, hold no transaction. */
  async getVersion(ref: ModuleRef): Promise<Outline> {
    const key = `${ref.moduleId} ${ref.version}`;
    const cached = this.cache.get(key);
    if (cached) return cached;

    const outline = withoutAuthorComments(await waitForCopy(() => this.repository.find(ref)));
    this.cache.set(key, outline);
    return outline;
  }

  /**
   * Also waits for what decides the certificate that the work may earn: the course's title, and its
   * other modules. A module that has yet to arrive holds up only someone who would finish without it.
   */
  async getForWork(ref: StudyRef, learnerId: string): Promise<Outline> {
    const { course, moduleId } = ref;
    const outline = await this.getVersion(ref);
    await this.courses.waitForVersion(course);
    if (await this.courses.hasModules(course)) return outline;

    if (await this.courseModules.isLastLeft(learnerId, course.courseId, moduleId)) {
      await this.courses.waitForModules(course);
    }
    return outline;
  }

  /** The last version that was published, and whether the module has been taken down since. */
  async getNewest(moduleId: string): Promise<Outline & { withdrawn: boolean }> {
    const newest = await this.repository.findNewestVersion(moduleId);
    if (!newest) throw notFound('Module');
    return { ...(await this.getVersion(newest)), withdrawn: newest.withdrawn };
  }

  async requireOpenTo(person: AccessFacts, moduleId: string): Promise<void> {
    const module = await this.getNewest(moduleId);
    const course = await this.courses.findById(module.courseId);
    if (!course) throw notFound('Module');
    requireAccess(person, course, module);
  }

  /** Those of these modules that the person may open, as they stand. */
  async listOpenTo(person: AccessFacts, moduleIds: string[]): Promise<Outline[]> {
    const published = await this.courseModules.listPublished(moduleIds);
    const courses = await this.courses.findByIds(published.map(({ courseId }) => courseId));

    const open = [];
    for (const module of published) {
      const course = courses.get(module.courseId);
      if (course && decideAccess(person, course, module).allowed) {
        open.push(await this.getVersion(module));
      }
    }
    return open;
  }
}
