import type { Milestone } from '@academy/api-types';
import { matchQuery, useQueryClient, type QueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { refreshUser } from '../../shared/account/queries';
import { refreshProgress } from '../../shared/course/queries';
import type { RefreshRule } from '../../shared/feature-definition';
import { refreshRewards } from '../../shared/rewards/queries';
import { useSaveQueue } from '../../shared/saving/saving-provider';
import { connectLive } from './live-connection';

interface Props {
  rules: RefreshRule[];
  onMilestones: (reached: Milestone[]) => void;
}

/** One invalidation for all the rules, so that a query which matches several is read once. */
function refresh(client: QueryClient, rules: RefreshRule[]) {
  void client.invalidateQueries({
    predicate: (query) =>
      rules.some(({ queryKey, predicate }) => matchQuery({ queryKey, predicate }, query)),
  });
}

/** Listens to the server's live notices, and reads again what each makes out of date. */
export function LiveUpdates({ rules, onMilestones }: Props) {
  const client = useQueryClient();
  const queue = useSaveQueue();

  useEffect(
    () =>
      connectLive({
        onConnected(afterGap) {
          if (afterGap) {
            refresh(client, rules);
          } else {
            void refreshProgress(client);
            void refreshRewards(client);
          }
          void queue.flush();
        },
        onNotice(notice) {
          const matching = rules.filter(({ on }) => on.includes(notice.type));
          refresh(client, matching);
          if (notice.type === 'rewards') onMilestones(notice.milestones);
        },
        // It may be that the sign-in has ended.
        onRefused: () => void refreshUser(client),
      }),
    [client, queue, rules, onMilestones],
  );

  return null;
}
