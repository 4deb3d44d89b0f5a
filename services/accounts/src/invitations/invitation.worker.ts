import type { RequestContext } from '@academy/contracts';
import { Database, JobQueue } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import { InvitationRepository, type Invitee } from './invitation.repository';
import { InvitationService } from './invitation.service';

const BATCH_SIZE = 50;
const PAUSE_MS = 100;

/**
 * An import's invitations join the mail a few at a time. So a reminder or a certificate never
 * waits behind thousands of them, and each link's 14 days begin when it is about to be sent.
 */
@Injectable()
export class InvitationWorker {
  private readonly loop = this.jobs.loop('release-invitations', () => this.step());

  constructor(
    private readonly db: Database,
    private readonly repository: InvitationRepository,
    private readonly invitations: InvitationService,
    private readonly jobs: JobQueue,
  ) {}

  /** It needs an open transaction. */
  async enqueue(
    invitees: Pick<Invitee, 'userId' | 'access'>[],
    courseTitle: string | null,
    context: RequestContext,
  ): Promise<void> {
    await this.repository.addWaiting(invitees, courseTitle, context.requestId);
    this.db.afterCommit(() => {
      this.loop.wake();
    });
  }

  private async step(): Promise<boolean> {
    const { hasWaiting, isMailBusy } = await this.repository.getQueueState(BATCH_SIZE);
    if (!hasWaiting) return false;

    if (isMailBusy) await sleep(PAUSE_MS);
    else await this.inviteNextBatch();
    return true;
  }

  private inviteNextBatch(): Promise<void> {
    return this.db.transaction(async () => {
      const userIds = await this.repository.listWaitingIds(BATCH_SIZE);
      await this.db.lock(...userIds);
      const batch = await this.repository.takeWaiting(userIds);

      for (const requestId of new Set(batch.map((invitee) => invitee.requestId))) {
        const invitees = batch.filter((invitee) => invitee.requestId === requestId);
        await this.invitations.invite(invitees, { actor: null, requestId });
      }
    });
  }
}
