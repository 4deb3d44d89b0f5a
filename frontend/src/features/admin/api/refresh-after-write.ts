import type { QueryClient } from '@tanstack/react-query';
import { refreshAccess } from '../../../shared/account/refresh-access';
import { refreshCertificate } from '../../../shared/certificate/queries';
import { refreshProgress } from '../../../shared/course/queries';
import { refreshPath, refreshReview } from '../../../shared/learning/queries';
import { refreshAnalytics } from '../../../shared/outcomes/queries';
import { refreshRewards } from '../../../shared/rewards/queries';
import { refreshSite } from '../../../shared/site/queries';
import { ADMIN_KEY } from './admin-query';

const BACK_OFFICE = { queryKey: [ADMIN_KEY] };

/** An admin is a learner too, and a live notice may be late or never come. */
const LEARNER_REFRESHES = [
  refreshAccess,
  refreshSite,
  refreshProgress,
  refreshPath,
  refreshReview,
  refreshRewards,
  refreshAnalytics,
  refreshCertificate,
];

/** Some lists, such as who has access and a user's timeline, hear of a write through the bus. */
const BUS_DELAY_MS = 2000;

/** Reads again whatever a write may have changed. It resolves when the lists on show are fresh. */
export async function refreshAfterWrite(client: QueryClient): Promise<void> {
  // Or a page would open on its old list.
  client.removeQueries({ ...BACK_OFFICE, type: 'inactive' });
  for (const refresh of LEARNER_REFRESHES) void refresh(client);
  setTimeout(() => void client.refetchQueries({ ...BACK_OFFICE, type: 'active' }), BUS_DELAY_MS);

  // Invalidating alone would let a first read that began before the write stand as the answer.
  await client.cancelQueries(BACK_OFFICE);
  await client.invalidateQueries(BACK_OFFICE);
}
