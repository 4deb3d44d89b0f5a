import type { ApiKey } from '@academy/contracts';
import type { ApiKeyEntity } from './api-key.entity';

export const toApiKeyView = (key: ApiKeyEntity): ApiKey => ({
  id: key.id,
  name: key.name,
  scopes: key.scopes,
  courseIds: key.courseIds,
  givesMainCourseOnly: key.givesMainCourseOnly,
  hint: key.hint,
  createdAt: key.createdAt.toISOString(),
  lastUsedAt: key.lastUsedAt?.toISOString() ?? null,
  revokedAt: key.revokedAt?.toISOString() ?? null,
  suspendedAt: key.suspendedAt?.toISOString() ?? null,
});
