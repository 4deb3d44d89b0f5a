import {
  notFound,
  type Actor,
  type CertificateWait,
  type CourseContents,
  type RequestContext,
  type StoredCertificate,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { CourseModuleRepository, type CourseModule } from '../outlines/course-module.repository';
import { CourseService } from '../outlines/course.service';
import { certificateStream, type CertificateCommand } from './certificate.decider';
import { CertificateRepository } from './certificate.repository';
import { certificateDueAt, hiddenModules, requiredModules } from './course-completion';
import {
  CourseCompletionRepository,
  type LearnerCompletions,
} from './course-completion.repository';
import { RevocationRepository } from './revocation.repository';

@Injectable()
export class CertificateService {
  constructor(
    private readonly store: EventStore,
    private readonly repository: CertificateRepository,
    private readonly revocations: RevocationRepository,
    private readonly completion: CourseCompletionRepository,
    private readonly courseModules: CourseModuleRepository,
    private readonly courses: CourseService,
    private readonly clock: Clock,
    private readonly live: LiveUpdatesService,
  ) {}

  async execute(command: CertificateCommand, context: RequestContext): Promise<void> {
    const { events } = await this.store.execute(certificateStream(command), command, context);
    if (events.length > 0) this.live.notify(command.learnerId, { type: 'certificate' });
  }

  /** Issues it to each of these learners who has completed the course, hidden modules included. */
  async issueIfDue(courseId: string, contextByLearner: Map<string, RequestContext>): Promise<void> {
    const modules = await this.courseModules.listEverPublished(courseId);
    const finishers = await this.listFinishers([...contextByLearner.keys()], modules);
    const course = finishers.length > 0 ? await this.courses.findById(courseId) : undefined;
    // A certificate is public and for good, while a draft is secret and unfinished.
    if (!course || course.status === 'draft') return;

    for (const { learnerId, day } of finishers) {
      const context = contextByLearner.get(learnerId);
      if (!context) continue;
      await this.execute(
        {
          type: 'issue',
          learnerId,
          courseId,
          courseTitle: course.title,
          day,
          certificateId: randomUUID(),
          moduleCount: requiredModules(modules).length,
        },
        context,
      );
    }
  }

  /** A read may have to issue it, as the wait after a module's removal ends with no event. */
  async findOrIssue(
    course: CourseContents,
    context: RequestContext<Actor>,
  ): Promise<StoredCertificate | null> {
    const { courseId } = course;
    const learnerId = context.actor.id;
    const issued = await this.repository.find(learnerId, courseId);
    if (issued) return issued;

    const modules = await this.courseModules.listEverPublished(courseId);
    if ((await this.listFinishers([learnerId], modules)).length === 0) return null;
    await this.courses.waitForVersion(course);
    await this.courses.waitForModules(course);
    await this.issueIfDue(courseId, new Map([[learnerId, context]]));
    return this.repository.find(learnerId, courseId);
  }

  find(learnerId: string, courseId: string): Promise<StoredCertificate | null> {
    return this.repository.find(learnerId, courseId);
  }

  listByLearner(learnerId: string): Promise<StoredCertificate[]> {
    return this.repository.listByLearner(learnerId);
  }

  /** By course. */
  async getValidIds(learnerId: string): Promise<Record<string, string>> {
    const valid = (await this.listByLearner(learnerId)).filter(({ revoked }) => !revoked);
    return Object.fromEntries(
      valid.map(({ courseId, certificateId }) => [courseId, certificateId]),
    );
  }

  async getById(id: string): Promise<StoredCertificate> {
    const certificate = await this.repository.findById(id);
    if (!certificate) throw notFound('Certificate');
    return certificate;
  }

  /** Also answers for a revoked certificate whose holder has been erased. */
  async isRevoked(id: string): Promise<boolean> {
    if (await this.revocations.isRevoked(id)) return true;
    return (await this.getById(id)).revoked;
  }

  async setRevoked(id: string, revoked: boolean, context: RequestContext): Promise<void> {
    const { learnerId, courseId } = await this.getById(id);
    await this.execute({ type: revoked ? 'revoke' : 'reinstate', learnerId, courseId }, context);
  }

  async getWait(learnerId: string, courseId: string): Promise<CertificateWait> {
    if (await this.repository.find(learnerId, courseId)) {
      return { hiddenModules: 0, issuedFrom: null };
    }

    const modules = await this.courseModules.listEverPublished(courseId);
    const [work] = await this.completion.listCompletedWork([learnerId], modules);
    const hiddenLeft = hiddenModules(modules).filter(
      ({ moduleId }) => !work?.moduleIds.includes(moduleId),
    );
    const dueAt = work && certificateDueAt(modules, work);
    return {
      hiddenModules: hiddenLeft.length,
      issuedFrom: dueAt && dueAt > this.clock.now() ? dueAt.toISOString() : null,
    };
  }

  async listHiddenModuleIds(courseId: string): Promise<string[]> {
    const modules = await this.courseModules.listEverPublished(courseId);
    return hiddenModules(modules).map(({ moduleId }) => moduleId);
  }

  listCoursesWithHiddenModules(): Promise<string[]> {
    return this.courseModules.listCoursesWithHidden();
  }

  /** Those of the learners whose certificate is due by now. */
  private async listFinishers(
    learnerIds: string[],
    modules: CourseModule[],
  ): Promise<LearnerCompletions[]> {
    const everyones = await this.completion.listCompletedWork(learnerIds, modules);
    return everyones.filter((work) => {
      const dueAt = certificateDueAt(modules, work);
      return dueAt !== null && dueAt <= this.clock.now();
    });
  }
}
