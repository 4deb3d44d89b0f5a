import type { RoleAssignment, UserRef } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

@Injectable()
export class StaffRepository {
  constructor(private readonly db: Database) {}

  async add({ userId, role, courseId }: UserRef & RoleAssignment, givenAt: string): Promise<void> {
    await this.db.query(
      'insert into accounts.staff_roles (user_id, role, course_id, given_at) values ($1, $2, $3, $4)',
      [userId, role, courseId, givenAt],
    );
  }

  async delete({ userId, role, courseId }: UserRef & RoleAssignment): Promise<void> {
    await this.db.query(
      `delete from accounts.staff_roles
       where user_id = $1 and role = $2 and course_id is not distinct from $3`,
      [userId, role, courseId],
    );
  }

  async deleteByUser(userId: string): Promise<void> {
    await this.db.query('delete from accounts.staff_roles where user_id = $1', [userId]);
  }

  async countMembers(): Promise<number> {
    const [row] = await this.db.query<{ count: number }>(
      'select count(distinct user_id)::int from accounts.staff_roles',
    );
    return row?.count ?? 0;
  }
}
