import type { CertificateWait, RequestContext, StoredCertificate } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, Database, LiveUpdates } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Learnings } from '../learning/learning.service';
import { certificate, type CertificateCommand } from './certificate.decider';
import { certificateDueAt, hiddenOf, requiredOf } from './course-completion';
import { CourseCompletionRepository } from './course-completion.repository';

@Injectable()
export class Certificates {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly completion: CourseCompletionRepository,
    private readonly learnings: Learnings,
    private readonly clock: Clock,
    private readonly live: LiveUpdates,
  ) {}

  async execute(command: CertificateCommand, context: RequestContext): Promise<void> {
    const { learnerId } = command;
    const stream = { name: `certificate-${learnerId}`, decider: certificate, owner: learnerId };
    const { events } = await this.store.execute(stream, command, context);
    if (events.length > 0) this.live.tell(learnerId, { type: 'certificate' });
  }

  /** Issues it to each of these learners who has completed the course, hidden modules included. */
  async issueIfDue(candidates: Map<string, RequestContext>): Promise<void> {
    const course = await this.completion.course();
    const required = requiredOf(course);

    for (const finisher of await this.completion.finishers([...candidates.keys()], required)) {
      const { learnerId, day } = finisher;
      const dueAt = certificateDueAt(course, finisher);
      const context = candidates.get(learnerId);
      if (!context || !dueAt || dueAt > this.clock.now()) continue;

      const completion = {
        learnerId,
        day,
        certificateId: randomUUID(),
        moduleCount: required.length,
      };
      await this.execute({ type: 'issue', ...completion }, context);
    }
  }

  async waitOf(learnerId: string): Promise<CertificateWait> {
    if (await this.find('learner_id', learnerId)) return { hiddenModules: 0, issuedFrom: null };

    const course = await this.completion.course();
    const completed = (await this.learnings.all(learnerId)).filter(({ completed }) => completed);
    const hiddenLeft = hiddenOf(course).filter(
      (hidden) => !completed.some(({ moduleId }) => moduleId === hidden.moduleId),
    );
    const [finisher] = await this.completion.finishers([learnerId], requiredOf(course));
    const dueAt = finisher && certificateDueAt(course, finisher);
    return {
      hiddenModules: hiddenLeft.length,
      issuedFrom: dueAt && dueAt > this.clock.now() ? dueAt.toISOString() : null,
    };
  }

  async hiddenModuleIds(): Promise<string[]> {
    return hiddenOf(await this.completion.course()).map(({ moduleId }) => moduleId);
  }

  async isRevoked(id: string): Promise<boolean> {
    const rows = await this.db.query('select from progress.revocations where certificate_id = $1', [
      id,
    ]);
    return rows.length > 0;
  }

  async find(by: 'id' | 'learner_id', id: string): Promise<StoredCertificate | null> {
    const [row] = await this.db.query<{ certificate: StoredCertificate }>(
      `select certificate from progress.certificates where ${by} = $1`,
      [id],
    );
    return row?.certificate ?? null;
  }
}
