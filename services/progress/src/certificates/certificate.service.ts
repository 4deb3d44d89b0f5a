import {
  notFound,
  type Actor,
  type CertificateWait,
  type RequestContext,
  type StoredCertificate,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { LearningService } from '../learning/learning.service';
import { certificateStream, type CertificateCommand } from './certificate.decider';
import { CertificateRepository } from './certificate.repository';
import { certificateDueAt, hiddenModules, requiredModules } from './course-completion';
import { CourseCompletionRepository } from './course-completion.repository';
import { RevocationRepository } from './revocation.repository';

@Injectable()
export class CertificateService {
  constructor(
    private readonly store: EventStore,
    private readonly repository: CertificateRepository,
    private readonly revocations: RevocationRepository,
    private readonly completion: CourseCompletionRepository,
    private readonly learning: LearningService,
    private readonly clock: Clock,
    private readonly live: LiveUpdatesService,
  ) {}

  async execute(command: CertificateCommand, context: RequestContext): Promise<void> {
    const { learnerId } = command;
    const { events } = await this.store.execute(certificateStream(learnerId), command, context);
    if (events.length > 0) this.live.notify(learnerId, { type: 'certificate' });
  }

  /** Issues it to each of these learners who has completed the course, hidden modules included. */
  async issueIfDue(contextByLearner: Map<string, RequestContext>): Promise<void> {
    const course = await this.completion.listCourseModules();
    const required = requiredModules(course);
    const finishers = await this.completion.listFinishers([...contextByLearner.keys()], required);

    for (const finisher of finishers) {
      const { learnerId, day } = finisher;
      const dueAt = certificateDueAt(course, finisher);
      const context = contextByLearner.get(learnerId);
      if (!context || !dueAt || dueAt > this.clock.now()) continue;
      await this.execute(
        {
          type: 'issue',
          learnerId,
          day,
          certificateId: randomUUID(),
          moduleCount: required.length,
        },
        context,
      );
    }
  }

  /** A read may have to issue it, as the wait after a module's deletion ends with no event. */
  async findOrIssue(context: RequestContext<Actor>): Promise<StoredCertificate | null> {
    const learnerId = context.actor.id;
    const issued = await this.repository.findByLearner(learnerId);
    if (issued) return issued;
    await this.issueIfDue(new Map([[learnerId, context]]));
    return this.repository.findByLearner(learnerId);
  }

  findByLearner(learnerId: string): Promise<StoredCertificate | null> {
    return this.repository.findByLearner(learnerId);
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
    const { learnerId } = await this.getById(id);
    await this.execute({ type: revoked ? 'revoke' : 'reinstate', learnerId }, context);
  }

  async getWait(learnerId: string): Promise<CertificateWait> {
    if (await this.repository.findByLearner(learnerId))
      return { hiddenModules: 0, issuedFrom: null };

    const course = await this.completion.listCourseModules();
    const completed = (await this.learning.listByLearner(learnerId)).filter(
      (each) => each.completed,
    );
    const hiddenLeft = hiddenModules(course).filter(
      (hidden) => !completed.some(({ moduleId }) => moduleId === hidden.moduleId),
    );
    const [finisher] = await this.completion.listFinishers([learnerId], requiredModules(course));
    const dueAt = finisher && certificateDueAt(course, finisher);
    return {
      hiddenModules: hiddenLeft.length,
      issuedFrom: dueAt && dueAt > this.clock.now() ? dueAt.toISOString() : null,
    };
  }

  async listHiddenModuleIds(): Promise<string[]> {
    const course = await this.completion.listCourseModules();
    return hiddenModules(course).map(({ moduleId }) => moduleId);
  }
}
