import type { ApiKey } from '@academy/api-types';
import { MAIN_COURSE_ID } from '@academy/contracts/course-id';
import { Badge } from '../../../shared/ui/badge';
import { CourseNames } from '../courses/course-names';
import { useCourseTitles } from '../courses/use-course-titles';
import { ActionButton } from '../ui/action-button';
import { confirmApiKey, revokeApiKey } from './queries';

export const API_KEY_LIST = { label: 'All API keys', to: '/admin/integrations/keys' };

export const SCOPE_LABELS: Record<ApiKey['scopes'][number], string> = {
  'events:read': 'Read events',
  'learners:read': 'Read learners and their progress',
  'access:write': 'Enrol, grant and revoke access',
};

export function ScopeList({ apiKey }: { apiKey: ApiKey }) {
  const { courseIds, givesMainCourseOnly, scopes } = apiKey;
  const { hasSeveral } = useCourseTitles();

  return (
    <ul>
      {scopes.map((scope) => (
        <li key={scope}>{SCOPE_LABELS[scope]}</li>
      ))}
      {courseIds && (
        <li className="text-muted">
          Only in <CourseNames courseIds={courseIds} />
        </li>
      )}
      {hasSeveral && givesMainCourseOnly && scopes.includes('access:write') && (
        <li className="text-muted">
          Gives only <CourseNames courseIds={[MAIN_COURSE_ID]} />
        </li>
      )}
    </ul>
  );
}

export function ApiKeyActions({ apiKey, size }: { apiKey: ApiKey; size?: 'small' }) {
  const { id, name, suspendedAt, revokedAt } = apiKey;
  if (revokedAt) return <Badge>Revoked</Badge>;

  return (
    <div className="flex justify-end gap-2">
      {suspendedAt && (
        <ActionButton
          size={size}
          aria-label={`Confirm ${name}`}
          action={() => confirmApiKey(id)}
          successMessage="Key confirmed"
        >
          Confirm
        </ActionButton>
      )}
      <ActionButton
        danger
        size={size}
        aria-label={`Revoke ${name}`}
        action={() => revokeApiKey(id)}
        confirmation={{
          title: `Revoke ${name}?`,
          content: 'Whatever uses it is refused from now on. This cannot be undone.',
          okText: 'Revoke',
        }}
        successMessage="Key revoked"
      >
        Revoke
      </ActionButton>
    </div>
  );
}
