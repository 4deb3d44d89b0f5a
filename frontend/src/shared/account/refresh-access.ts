import type { QueryClient } from '@tanstack/react-query';
import { refreshModules } from '../course/queries';
import { refreshBilling } from '../orders/queries';
import { ACCESS_KEY, refreshUser } from './queries';

/** Reads again everything that depends on whether the learner has the full course. */
export const refreshAccess = (client: QueryClient) =>
  Promise.all([
    refreshUser(client),
    refreshModules(client),
    refreshBilling(client),
    client.invalidateQueries({ queryKey: ACCESS_KEY }),
  ]);
