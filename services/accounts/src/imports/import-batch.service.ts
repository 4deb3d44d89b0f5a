import type { RequestContext } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { accountStream, type AccountCommand } from '../account/account.decider';
import { ProfileRepository } from '../account/profile.repository';
import { InvitationService } from '../invitations/invitation.service';
import { InvitationWorker } from '../invitations/invitation.worker';
import type { BatchLearner, ImportBatch } from './learner-import.repository';

export type SavedLearner = BatchLearner & { userId: string; courseId: string; isNew: boolean };

function toCommands({ userId, courseId, isNew, access }: SavedLearner): AccountCommand[] {
  const importCommand: AccountCommand = { type: 'import', userId, courseId, withAccess: access };
  if (!isNew) return access ? [importCommand] : [];
  return [{ type: 'register', userId, role: 'learner', emailVerified: false }, importCommand];
}

/** Makes the accounts of one batch of an import. `payments` gives access when it hears of them. */
@Injectable()
export class ImportBatchService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly profiles: ProfileRepository,
    private readonly invitations: InvitationService,
    private readonly invitationWorker: InvitationWorker,
  ) {}

  /** It needs an open transaction. */
  async save(batch: ImportBatch): Promise<SavedLearner[]> {
    const context: RequestContext = { actor: { id: batch.actorId }, requestId: batch.requestId };
    const learners = batch.learners.map((learner) => ({
      ...learner,
      userId: learner.userId ?? randomUUID(),
      courseId: batch.courseId,
      isNew: learner.userId === null,
    }));
    const newLearners = learners.filter(({ isNew }) => isNew);

    await this.db.lock(...learners.map(({ userId }) => userId));
    await this.store.executeAll(
      learners
        .flatMap(toCommands)
        .map((command) => ({ stream: accountStream(command.userId), command, context })),
    );
    await this.profiles.createImported(newLearners);

    if (batch.invite) {
      await this.invitationWorker.enqueue(newLearners, batch.courseTitle, context);
      const grantedIds = learners
        .filter(({ isNew, access }) => !isNew && access)
        .map(({ userId }) => userId);
      await this.invitations.notifyUnverifiedOwners(grantedIds, batch, context);
    }
    return learners;
  }
}
