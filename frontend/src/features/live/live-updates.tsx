import type { LiveNotice, Milestone } from '@academy/contracts';
import { useQueryClient, type QueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { refreshAccess } from '../../shared/account/refresh-access';
import { userQuery } from '../../shared/account/user';
import { refreshAttempts } from '../../shared/quiz/queries';
import { refreshModules, refreshProgress, refreshStats } from '../../shared/course/queries';
import { refreshAssessment, refreshPath, refreshReview } from '../../shared/learning/queries';
import { refreshMessages } from '../../shared/mentor/queries';
import { refreshAnalytics, refreshCertificate } from '../../shared/outcomes/queries';
import { refreshRewards, refreshStudyPlan } from '../../shared/rewards/queries';
import { refreshBilling } from '../../shared/orders/queries';
import { refreshSearch, refreshSite, refreshTemplates } from '../../shared/resources/queries';
import { useSaveQueue } from '../../shared/saving/saving-provider';
import { connectLive } from './live-connection';

type Refresh = (client: QueryClient) => Promise<unknown>;

const refreshUser: Refresh = (client) => client.invalidateQueries({ queryKey: userQuery.queryKey });

/** What each notice makes out of date. A server newer than this page may send other types. */
const REFRESHES: Partial<Record<string, Refresh[]>> = {
  progress: [refreshProgress, refreshAttempts, refreshPath, refreshAnalytics],
  streak: [refreshStats],
  rewards: [refreshRewards],
  quests: [refreshRewards],
  review: [refreshReview, refreshPath],
  assessment: [refreshAssessment, refreshPath, refreshAnalytics],
  outcomes: [refreshAnalytics, refreshStats],
  certificate: [refreshCertificate],
  // A template is free if its module is.
  modules: [refreshModules, refreshProgress, refreshTemplates, refreshSearch, refreshPath],
  site: [refreshSite, refreshTemplates, refreshSearch],
  billing: [refreshBilling],
  mentor: [refreshMessages],
  activity: [refreshUser],
  account: [
    refreshAccess,
    refreshRewards,
    refreshStudyPlan,
    refreshPath,
    refreshReview,
    refreshCertificate,
  ],
} satisfies Record<LiveNotice['type'], Refresh[]>;

const AFTER_A_GAP = [...new Set(Object.values(REFRESHES).flatMap((each) => each ?? []))];

export function LiveUpdates({ onMilestones }: { onMilestones: (reached: Milestone[]) => void }) {
  const client = useQueryClient();
  const queue = useSaveQueue();

  useEffect(() => {
    function run(refreshes: Refresh[] = []) {
      for (const refresh of refreshes) void refresh(client);
    }

    return connectLive({
      onConnected(again) {
        run(again ? AFTER_A_GAP : [refreshProgress, refreshRewards]);
        void queue.flush();
      },
      onNotice: (notice) => {
        run(REFRESHES[notice.type]);
        if (notice.type === 'rewards') onMilestones(notice.milestones);
      },
      // It may be that the sign-in has ended.
      onRefused: () => {
        run([refreshUser]);
      },
    });
  }, [client, queue, onMilestones]);

  return null;
}
