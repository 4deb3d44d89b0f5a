import type { RequestContext } from '@academy/contracts';
import { BULK_MAIL, Database, JobQueue } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import { Invitations } from './invitation.service';

const RELEASED_AT_ONCE = 50;
const PAUSE_MS = 100;

const STATE = `
  select exists (select from accounts.waiting_invitations) as "isWaiting",
    exists (
      select from accounts.jobs where kind = $1 and attempts = 0 offset ${RELEASED_AT_ONCE}
    ) as "isMailBusy"`;

const NEXT = `
  select user_id as id from accounts.waiting_invitations order by position limit ${RELEASED_AT_ONCE}`;

/** Someone who has found their own way in meanwhile needs none. */
const TAKE = `
  with taken as (delete from accounts.waiting_invitations where user_id = any($1) returning *)
  select id as "userId", email, with_access as access, request_id as "requestId"
  from taken join accounts.profiles on id = user_id
  where last_active_at is null order by position`;

interface Taken {
  userId: string;
  email: string;
  access: boolean;
  requestId: string;
}

/**
 * An import's invitations join the mail a few at a time. So a reminder or a certificate never
 * waits behind thousands of them, and each link's 14 days begin when it is about to be sent.
 */
@Injectable()
export class InvitationQueue {
  private readonly loop = this.jobs.loop('release-invitations', () => this.step());

  constructor(
    private readonly db: Database,
    private readonly invitations: Invitations,
    private readonly jobs: JobQueue,
  ) {}

  /** It needs an open transaction. */
  async add(invitees: { userId: string; access: boolean }[], { requestId }: RequestContext) {
    await this.db.query(
      `insert into accounts.waiting_invitations (user_id, with_access, request_id)
       select *, $3 from unnest($1::uuid[], $2::boolean[])`,
      [invitees.map(({ userId }) => userId), invitees.map(({ access }) => access), requestId],
    );
    this.db.afterCommit(() => {
      this.loop.wake();
    });
  }

  private async step(): Promise<boolean> {
    const [state] = await this.db.query<{ isWaiting: boolean; isMailBusy: boolean }>(STATE, [
      BULK_MAIL,
    ]);
    if (!state?.isWaiting) return false;
    if (state.isMailBusy) return sleep(PAUSE_MS, true);

    await this.db.transaction(async () => {
      const userIds = (await this.db.query<{ id: string }>(NEXT)).map(({ id }) => id);
      await this.db.lock(...userIds);
      const taken = await this.db.query<Taken>(TAKE, [userIds]);
      for (const requestId of new Set(taken.map((each) => each.requestId))) {
        const invitees = taken.filter((each) => each.requestId === requestId);
        await this.invitations.invite(invitees, { actor: null, requestId });
      }
    });
    return true;
  }
}
