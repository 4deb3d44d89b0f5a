import type { QueryClient } from '@tanstack/react-query';
import { refreshModules } from '../course/queries';
import { refreshBilling } from '../orders/queries';
import { refreshSearch, refreshTemplates } from '../resources/queries';
import { userQuery } from './user';

/** Reads again everything that depends on whether the learner has the full course. */
export const refreshAccess = (client: QueryClient) =>
  Promise.all([
    client.invalidateQueries({ queryKey: userQuery.queryKey }),
    refreshModules(client),
    refreshBilling(client),
    refreshTemplates(client),
    refreshSearch(client),
  ]);
