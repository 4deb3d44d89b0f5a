import type { RequestContext } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import type { AccountCommand } from '../account/account.decider';
import { streamOf } from '../account/account.service';
import { InvitationQueue } from '../invitations/invitation.worker';
import { Invitations } from '../invitations/invitation.service';
import type { Batch, BatchLearner } from './learner-import.repository';

export type SavedLearner = BatchLearner & { userId: string; isNew: boolean };

const INSERT_PROFILES = `
  insert into accounts.profiles (id, email, first_name, last_name, time_zone, updated_at)
  select "userId", email, "firstName", "lastName", 'UTC', $2
  from json_to_recordset($1) as ("userId" uuid, email text, "firstName" text, "lastName" text)`;

function commandsFor({ userId, isNew, access }: SavedLearner): AccountCommand[] {
  const imported = { type: 'import', userId, withAccess: access } as const;
  if (!isNew) return access ? [imported] : [];
  return [{ type: 'register', userId, role: 'learner', emailVerified: false }, imported];
}

/** Makes the accounts of one batch of an import. `payments` gives access when it hears of them. */
@Injectable()
export class BatchSaver {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly invitations: Invitations,
    private readonly queue: InvitationQueue,
    private readonly clock: Clock,
  ) {}

  /** It needs an open transaction. */
  async save({ actorId, requestId, invite, ...batch }: Batch): Promise<SavedLearner[]> {
    const context: RequestContext = { actor: { id: actorId }, requestId };
    const learners = batch.learners.map((learner) => ({
      ...learner,
      userId: learner.userId ?? randomUUID(),
      isNew: learner.userId === null,
    }));
    const added = learners.filter(({ isNew }) => isNew);

    await this.db.lock(...learners.map(({ userId }) => userId));
    await this.store.executeAll(
      learners
        .flatMap(commandsFor)
        .map((command) => ({ stream: streamOf(command.userId), command, context })),
    );
    await this.db.query(INSERT_PROFILES, [JSON.stringify(added), this.clock.now()]);

    if (invite) {
      await this.queue.add(added, context);
      const givenAccess = learners.filter(({ isNew, access }) => !isNew && access);
      await this.invitations.tellOwners(
        givenAccess.map(({ userId }) => userId),
        context,
      );
    }
    return learners;
  }
}
