import {
  type Actor,
  canSeeCourse,
  decideAccess,
  type GuardedCourse,
  type ModuleOutline,
  type ModuleWithLessons,
  notFound,
  type OwnershipProofs,
  PENDING_COURSE,
  type RequestContext,
  requireAccess,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccessService } from '../access/access.service';
import {
  CatalogueService,
  type CourseWithModules,
  type Outlines,
} from '../catalogue/catalogue.service';

export const isLocked = (actor: Actor, course: GuardedCourse, module?: ModuleOutline) =>
  !decideAccess(actor, course, module).allowed;

/** The courses as a learner may have them. It checks the lock on each call that names a module. */
@Injectable()
export class CourseService {
  /** Each module's answer, already serialised. It goes when its outline does. */
  private readonly jsonByOutline = new WeakMap<ModuleOutline, Promise<Buffer | undefined>>();

  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
    private readonly access: AccessService,
  ) {}

  /** Stands in where the code does not know the course yet. */
  async getPendingOutlines(context: RequestContext): Promise<Outlines> {
    return (await this.catalogue.getCourse(PENDING_COURSE.id, context)).modules;
  }

  /** The course, if this learner may know of it, and their context with what they now own. */
  async getVisibleCourse(
    courseId: string,
    context: RequestContext<Actor>,
    proofs: OwnershipProofs,
  ): Promise<{ course: CourseWithModules; confirmed: RequestContext<Actor> }> {
    const course = await this.catalogue.getCourse(courseId, context);
    const confirmed = await this.access.recheckEnrolment(context, proofs, course);
    if (!canSeeCourse(confirmed.actor, course)) throw notFound('Course');
    return { course, confirmed };
  }

  /** The same for work that shows no lock, so `payments` is asked only before a refusal. */
  async requireVisible(
    courseId: string,
    context: RequestContext<Actor>,
    proofs: OwnershipProofs,
  ): Promise<CourseWithModules> {
    const course = await this.catalogue.getCourse(courseId, context);
    if (canSeeCourse(context.actor, course)) return course;
    return (await this.getVisibleCourse(courseId, context, proofs)).course;
  }

  /** The module, if it exists and this learner may study it. */
  async getAccessibleOutline(
    moduleId: string,
    context: RequestContext<Actor>,
    proofs: OwnershipProofs,
  ): Promise<ModuleOutline> {
    const { courses, modules } = await this.catalogue.get(context);
    const module = modules.get(moduleId);
    const course = module && courses.get(module.courseId);
    if (!course) throw notFound('Module');
    await this.requireOpen(course, module, context, proofs);
    return module;
  }

  /** What goes with no module is part of the full course. */
  async requireOpen(
    course: GuardedCourse,
    module: ModuleOutline | undefined,
    context: RequestContext<Actor>,
    proofs: OwnershipProofs,
  ): Promise<void> {
    if (!isLocked(context.actor, course, module)) return this.access.joinIfFree(course, context);
    const { actor } = await this.access.recheckEnrolment(context, proofs, course);
    requireAccess(actor, course, module);
  }

  /** The JSON of a `ModuleWithLessons`. */
  async getModuleJson(
    moduleId: string,
    context: RequestContext<Actor>,
    proofs: OwnershipProofs,
  ): Promise<Buffer> {
    const module = await this.getAccessibleOutline(moduleId, context, proofs);
    // Those who ask while it is being loaded share that work.
    const loading = this.jsonByOutline.get(module) ?? this.loadJson(module, context);
    this.jsonByOutline.set(module, loading);

    let json: Buffer | undefined;
    try {
      json = await loading;
    } finally {
      if (!json) this.jsonByOutline.delete(module);
    }
    if (json) return json;
    // It was edited meanwhile, and the new text may be under a lock that the old was not.
    this.catalogue.invalidate();
    return this.getModuleJson(moduleId, context, proofs);
  }

  /** Undefined if the module is no longer at this version. */
  private async loadJson(
    module: ModuleOutline,
    context: RequestContext,
  ): Promise<Buffer | undefined> {
    const { version, lessons } = await this.services.call('catalogue.lessons', context, {
      moduleId: module.id,
    });
    if (version !== module.version) return undefined;
    const answer: ModuleWithLessons = { ...module, ...lessons, locked: false };
    return Buffer.from(JSON.stringify(answer));
  }
}
