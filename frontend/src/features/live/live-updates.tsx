import type { LiveNotice } from '@academy/contracts';
import { useQueryClient, type QueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { userQuery } from '../../shared/account/user';
import { refreshAttempts } from '../../shared/course/attempt';
import { refreshModules, refreshProgress, refreshStats } from '../../shared/course/queries';
import { useSaveQueue } from '../../shared/saving/saving-provider';
import { connectLive } from './live-connection';

type Refresh = (client: QueryClient) => Promise<unknown>;

const refreshUser: Refresh = (client) => client.invalidateQueries({ queryKey: userQuery.queryKey });

/** What each notice makes out of date. A server newer than this page may send other types. */
const REFRESHES: Partial<Record<string, Refresh[]>> = {
  progress: [refreshProgress, refreshAttempts],
  streak: [refreshStats],
  modules: [refreshModules, refreshProgress],
  account: [refreshUser, refreshModules],
} satisfies Record<LiveNotice['type'], Refresh[]>;

const AFTER_A_GAP = [refreshUser, refreshModules, refreshProgress, refreshAttempts];

export function LiveUpdates() {
  const client = useQueryClient();
  const queue = useSaveQueue();

  useEffect(() => {
    function run(refreshes: Refresh[] = []) {
      for (const refresh of refreshes) void refresh(client);
    }

    return connectLive({
      onConnected(again) {
        run(again ? AFTER_A_GAP : [refreshProgress]);
        void queue.flush();
      },
      onNotice: ({ type }) => {
        run(REFRESHES[type]);
      },
      // It may be that the sign-in has ended.
      onRefused: () => {
        run([refreshUser]);
      },
    });
  }, [client, queue]);

  return null;
}
