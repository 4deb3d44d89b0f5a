import type { ModuleWithLessons } from '@academy/contracts';
import { queryOptions } from '@tanstack/react-query';
import { api } from '../../shared/api/client';
import { hasCode, hasStatus } from '../../shared/api/errors';
import { modulesQuery } from '../../shared/course/queries';

/** A refusal is data here, so that it replaces the lessons if access ends while they are open. */
export const moduleQuery = (id: string) =>
  queryOptions({
    // Under the list's key, so that refreshing the list refreshes this too.
    queryKey: [...modulesQuery.queryKey, id],
    async queryFn(): Promise<ModuleWithLessons | 'locked' | 'unknown'> {
      try {
        return await api.get<ModuleWithLessons>(`/api/modules/${encodeURIComponent(id)}`);
      } catch (error) {
        if (hasCode(error, 'access_required')) return 'locked';
        if (hasStatus(error, 400, 404)) return 'unknown';
        throw error;
      }
    },
  });
