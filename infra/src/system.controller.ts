import type { CallRequest, FailedJob, ServiceName, Workload } from '@academy/contracts';
import {
  readBacklog,
  EventStore,
  listParked,
  oldestWaiting,
  retryParked,
} from '@academy/event-sourcing';
import {
  HandleCall,
  AWAITED_MAIL,
  BULK_MAIL,
  Clock,
  Database,
  JobQueue,
  JobRepository,
  MailerService,
  SECOND,
  type Message,
} from '@academy/platform';
import { Controller, type Type } from '@nestjs/common';

const SHOWN = 50;

/** The calls that every service answers: for health checks, the System page and the audit trail. */
export function systemController(name: ServiceName): Type {
  @Controller()
  class SystemController {
    constructor(
      private readonly db: Database,
      private readonly store: EventStore,
      private readonly clock: Clock,
      private readonly jobs: JobRepository,
      private readonly queue: JobQueue,
      private readonly mailer: MailerService,
    ) {}

    @HandleCall(`${name}.ready`)
    async ready() {
      await this.db.ping();
    }

    @HandleCall(`${name}.workload`)
    async workload(): Promise<Workload> {
      const { outbox, inbox } = await oldestWaiting(this.db);
      return {
        ...(await readBacklog(this.db)),
        lagSeconds: { outbox: this.secondsSince(outbox), inbox: this.secondsSince(inbox) },
        parkedEvents: await listParked(this.db, SHOWN),
        failingJobs: await this.jobs.listFailing(),
        failed: (await this.jobs.count()).failed,
        failedJobs: await this.failedJobs(),
      };
    }

    @HandleCall(`${name}.retry-parked`)
    async retryParked({ input }: CallRequest<`${ServiceName}.retry-parked`>) {
      return { retried: await retryParked(this.db, input.id) };
    }

    @HandleCall(`${name}.retry-jobs`)
    async retryJobs() {
      return { retried: await this.queue.retryAll() };
    }

    @HandleCall(`${name}.retry-failed-job`)
    async retryFailedJob({ input }: CallRequest<`${ServiceName}.retry-failed-job`>) {
      return { retried: await this.queue.retryFailed(input.id) };
    }

    @HandleCall(`${name}.discard-failed-jobs`)
    async discardFailedJobs({ input }: CallRequest<`${ServiceName}.discard-failed-jobs`>) {
      return { discarded: await this.jobs.discardFailed(input.id) };
    }

    @HandleCall(`${name}.record-action`)
    recordAction(request: CallRequest<`${ServiceName}.record-action`>) {
      return this.store.recordAction(request);
    }

    /** Of a payload it shows only a message's address and subject. */
    private async failedJobs(): Promise<FailedJob[]> {
      const named = await this.mailer.loadNameFiller();
      return (await this.jobs.listFailed(SHOWN)).map(({ payload, failedAt, ...job }) => {
        const message = [AWAITED_MAIL, BULK_MAIL].includes(job.kind) ? (payload as Message) : null;
        const mail = message && { to: message.to, subject: named(message.subject) };
        return { ...job, failedAt: failedAt.toISOString(), mail };
      });
    }

    private secondsSince(time: Date | null): number {
      const age = time ? this.clock.now().getTime() - time.getTime() : 0;
      return Math.max(0, Math.floor(age / SECOND));
    }
  }
  return SystemController;
}
