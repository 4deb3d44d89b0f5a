import type { GivenCourse } from '@academy/contracts';
import { BULK_MAIL, Clock, Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { ACCOUNTS, isEnrolledSql } from '../account/account.repository';
import type { Recipient } from '../links/link.service';

export interface Invitee extends Recipient, Pick<GivenCourse, 'courseTitle'> {
  access: boolean;
}

export interface WaitingInvitee extends Invitee {
  requestId: string;
}

const UNVERIFIED_OWNERS = `
  select p.id as "userId", p.email from ${ACCOUNTS}
  where p.id = any($1) and not s.email_verified and not ${isEnrolledSql('$3')}
    and (
      p.password_hash is not null
      or exists (select from accounts.outside_logins where user_id = p.id)
    )
    and not exists (
      select from accounts.links where user_id = p.id and is_invitation and expires_at > $2
    )`;

const QUEUE_STATE = `
  select exists (select from accounts.waiting_invitations) as "hasWaiting",
    exists (select from accounts.jobs where kind = $1 and attempts = 0 offset $2) as "isMailBusy"`;

const TAKE_WAITING = `
  with taken as (
    delete from accounts.waiting_invitations where user_id = any($1)
    returning position, user_id, with_access, course_title, request_id
  )
  select id as "userId", email, with_access as access, course_title as "courseTitle",
    request_id as "requestId"
  from taken join accounts.profiles on id = user_id
  where last_active_at is null order by position`;

@Injectable()
export class InvitationRepository {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  /**
   * Those that someone can sign in to without having shown that the address is theirs, unless they
   * are enrolled already or have an invitation that still works.
   */
  listUnverifiedOwners(userIds: string[], courseId: string): Promise<Recipient[]> {
    return this.db.query<Recipient>(UNVERIFIED_OWNERS, [userIds, this.clock.now(), courseId]);
  }

  async addWaiting(
    invitees: Pick<Invitee, 'userId' | 'access'>[],
    courseTitle: string | null,
    requestId: string,
  ): Promise<void> {
    await this.db.query(
      `insert into accounts.waiting_invitations (user_id, with_access, course_title, request_id)
       select user_id, with_access, $3, $4
       from unnest($1::uuid[], $2::boolean[]) as invitee (user_id, with_access)`,
      [
        invitees.map(({ userId }) => userId),
        invitees.map(({ access }) => access),
        courseTitle,
        requestId,
      ],
    );
  }

  /** Mail is busy when more than so many bulk messages await their first attempt. */
  async getQueueState(maxQueuedMail: number) {
    const [state] = await this.db.query<{ hasWaiting: boolean; isMailBusy: boolean }>(QUEUE_STATE, [
      BULK_MAIL,
      maxQueuedMail,
    ]);
    return state ?? { hasWaiting: false, isMailBusy: false };
  }

  async listWaitingIds(limit: number): Promise<string[]> {
    const rows = await this.db.query<{ id: string }>(
      'select user_id as id from accounts.waiting_invitations order by position limit $1',
      [limit],
    );
    return rows.map(({ id }) => id);
  }

  /** Deletes them all, and leaves out of the answer anyone who has signed in meanwhile. */
  takeWaiting(userIds: string[]): Promise<WaitingInvitee[]> {
    return this.db.query<WaitingInvitee>(TAKE_WAITING, [userIds]);
  }
}
