import {
  type Actor,
  canSeeCourse,
  decideAccess,
  type GuardedCourse,
  type LockReason,
  MAIN_COURSE_ID,
  type ModuleOutline,
  type ModuleWithLessons,
  notFound,
  type OwnershipProofs,
  type RequestContext,
  requireAccess,
  type StudyRef,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccessService } from '../access/access.service';
import { CatalogueService, type CourseWithModules } from '../catalogue/catalogue.service';
import { toCourseContents } from './course-contents';
import { findWaitingModules } from './module-order';

/** Whether the course's order can be all that keeps this person out of the module. */
function isBoundByOrder(actor: Actor, course: GuardedCourse, { preview }: ModuleOutline): boolean {
  const decision = decideAccess(actor, course, { preview, waitsForEarlier: true });
  return !decision.allowed && decision.reason === 'earlier_module_required';
}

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

  /**
   * For answers that hold only the learner's own figures. Every academy has the main course, so it is
   * no secret, and those who name no course get their answer whatever its state.
   */
  async requireVisibleUnlessMain(
    courseId: string,
    context: RequestContext<Actor>,
    proofs: OwnershipProofs,
  ): Promise<void> {
    if (courseId !== MAIN_COURSE_ID) await this.requireVisible(courseId, context, proofs);
  }

  /** Why each of the course's locked modules is locked, by id. The open ones are left out. */
  async getLocks(
    course: CourseWithModules,
    context: RequestContext<Actor>,
  ): Promise<Map<string, LockReason>> {
    const modules = [...course.modules.values()];
    const waiting = await this.findWaiting(course, modules, context);

    const locks = new Map<string, LockReason>();
    for (const { id, preview } of modules) {
      const module = { preview, waitsForEarlier: waiting.has(id) };
      const decision = decideAccess(context.actor, course, module);
      if (decision.allowed) continue;
      locks.set(id, decision.reason === 'not_published' ? 'access_required' : decision.reason);
    }
    return locks;
  }

  async toStudyRef(module: ModuleOutline, context: RequestContext): Promise<StudyRef> {
    const course = await this.catalogue.getCourse(module.courseId, context);
    return { moduleId: module.id, version: module.version, course: toCourseContents(course) };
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
    const confirmed = decideAccess(context.actor, course, module).allowed
      ? context
      : await this.access.recheckEnrolment(context, proofs, course);
    requireAccess(confirmed.actor, course, module);

    if (module) {
      const ordered = await this.catalogue.getCourse(module.courseId, context);
      const waitsForEarlier = (await this.findWaiting(ordered, [module], confirmed)).has(module.id);
      requireAccess(confirmed.actor, course, { preview: module.preview, waitsForEarlier });
    }
    await this.access.joinIfFree(course, confirmed);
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

  /**
   * Asks `progress` only if the order matters for one of `asked`. The answer is never cached, so that
   * the next module opens at once on every replica.
   */
  private async findWaiting(
    course: CourseWithModules,
    asked: ModuleOutline[],
    { actor, requestId }: RequestContext<Actor>,
  ): Promise<Set<string>> {
    if (!course.sequential || !asked.some((module) => isBoundByOrder(actor, course, module))) {
      return new Set();
    }
    const moduleIds = [...course.modules.keys()];
    // With no idempotency key, since a repeated request must get today's answer.
    const progress = await this.services.call(
      'progress.list-in-modules',
      { actor, requestId },
      { moduleIds },
    );
    return findWaitingModules(moduleIds, progress);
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
    const answer: ModuleWithLessons = { ...module, ...lessons, locked: false, lockReason: null };
    return Buffer.from(JSON.stringify(answer));
  }
}
