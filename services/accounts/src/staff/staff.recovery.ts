import { STAFF_ROLES, type RoleAssignment } from '@academy/contracts';
import {
  CourseCopyRepository,
  tally,
  type JournalEntry,
  type Recovery,
  type Restore,
} from '@academy/event-sourcing';
import { backgroundContext } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { ProfileRepository } from '../account/profile.repository';
import type { StaffCommand } from './staff.decider';
import { StaffRepository } from './staff.repository';
import { StaffService } from './staff.service';

const COMMAND_TYPES: Partial<Record<string, StaffCommand['type']>> = {
  'staff-role-given': 'give',
  'staff-role-removed': 'remove',
};

function toAssignment({ role, courseId }: JournalEntry['ids']): RoleAssignment | undefined {
  if (courseId) return { role: 'instructor', courseId };
  const staffRole = STAFF_ROLES.find((each) => each === role);
  return staffRole && { role: staffRole, courseId: null };
}

/** The last thing that happened to each role of each person. */
function listLatestChanges({ entries, isJournalWhole }: Restore): StaffCommand[] {
  const latest = new Map<string, StaffCommand>();
  for (const { kind, ids } of entries) {
    const type = COMMAND_TYPES[kind];
    const assignment = toAssignment(ids);
    if (!type || !assignment || !ids.userId) continue;

    latest.set(`${ids.userId} ${assignment.courseId ?? assignment.role}`, {
      // A part of the journal may show that a role was given, and lack the removal that followed.
      type: isJournalWhole ? type : 'remove',
      userId: ids.userId,
      assignment,
    });
  }
  return [...latest.values()];
}

@Injectable()
export class StaffRecovery implements Recovery {
  constructor(
    private readonly staff: StaffService,
    private readonly repository: StaffRepository,
    private readonly profiles: ProfileRepository,
    private readonly courses: CourseCopyRepository,
  ) {}

  async recover(restore: Restore): Promise<string[]> {
    const context = backgroundContext();
    let changed = 0;
    for (const command of listLatestChanges(restore)) {
      if (!(await this.isStillPossible(command))) continue;
      if (await this.staff.execute(command, context)) changed++;
    }

    const unchecked = restore.isJournalWhole ? 0 : await this.repository.countMembers();
    return [
      ...tally('Staff roles changed again', changed),
      ...tally('Members of staff whose roles you must check on the Staff page', unchecked),
    ];
  }

  /** The account or the course may be newer than the backup, and so be lost. */
  private async isStillPossible({ type, userId, assignment }: StaffCommand): Promise<boolean> {
    if (!(await this.profiles.findById(userId))) return false;
    if (type === 'remove' || assignment.courseId === null) return true;
    return (await this.courses.findById(assignment.courseId)) !== undefined;
  }
}
