import type { ApiKey } from '@academy/api-types';
import { Badge } from '../../../shared/ui/badge';
import { ActionButton } from '../ui/action-button';
import { confirmApiKey, revokeApiKey } from './queries';

export const API_KEY_LIST = { label: 'All API keys', to: '/admin/integrations/keys' };

export const SCOPE_LABELS: Record<ApiKey['scopes'][number], string> = {
  'events:read': 'Read events',
  'learners:read': 'Read learners and their progress',
  'access:write': 'Enrol, grant and revoke access',
};

export function ScopeList({ apiKey }: { apiKey: ApiKey }) {
  return (
    <ul>
      {apiKey.scopes.map((scope) => (
        <li key={scope}>{SCOPE_LABELS[scope]}</li>
      ))}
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
