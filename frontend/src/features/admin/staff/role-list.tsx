import type { Account } from '@academy/api-types';
import type { RoleAssignment } from '@academy/contracts';
import { nameOrEmail } from '../../../shared/account/names';
import { useCan } from '../../../shared/account/use-can';
import { useCourseTitles } from '../courses/use-course-titles';
import { ActionButton } from '../ui/action-button';
import { removeRole } from './queries';
import { ROLE_LABELS } from './roles';

interface Props {
  member: Account;
  assignments: RoleAssignment[];
}

export function RoleList({ member, assignments }: Props) {
  const mayRemove = useCan('roles:write');
  const { findTitle } = useCourseTitles();

  return (
    <ul>
      {assignments.map((assignment) => {
        const title = assignment.courseId && findTitle(assignment.courseId);
        const label = title ? `Instructor of “${title}”` : ROLE_LABELS[assignment.role];
        return (
          <li
            key={assignment.courseId ?? assignment.role}
            className="flex min-h-8 items-center justify-between gap-3"
          >
            <span className="min-w-0 wrap-anywhere">{label}</span>
            {mayRemove && (
              <ActionButton
                danger
                type="text"
                size="small"
                aria-label={`Remove ${nameOrEmail(member)} as ${label}`}
                action={() => removeRole(member.id, assignment)}
                confirmation={{
                  title: `Remove ${nameOrEmail(member)} as ${label}?`,
                  content: 'They lose the role at once, and keep their account.',
                  okText: 'Remove role',
                }}
                successMessage="Role removed"
              >
                Remove
              </ActionButton>
            )}
          </li>
        );
      })}
    </ul>
  );
}
