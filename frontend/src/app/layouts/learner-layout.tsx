import { isStaff } from '@academy/contracts/access';
import { Suspense } from 'react';
import { Outlet, useMatch } from 'react-router-dom';
import { StreakChip } from '../../features/dashboard/streak-chip';
import { Celebration } from '../../features/live/celebration';
import { LiveUpdates } from '../../features/live/live-updates';
import { useMilestones } from '../../features/live/use-milestones';
import { XpChip } from '../../features/live/xp-chip';
import { Mentor } from '../../features/mentor/mentor';
import { useFreshDownloads } from '../../features/offline/use-fresh-downloads';
import { SearchButton } from '../../features/search/search-button';
import { useUser } from '../../shared/account/user';
import { useCurrentCourse } from '../../shared/course/current-course';
import { SavingProvider } from '../../shared/saving/saving-provider';
import { UnsavedNotice } from '../../shared/saving/unsaved-notice';
import * as features from '../features';
import { AccountLinks } from './account-links';
import { Frame } from './frame';
import { BottomNavigation, HeaderNavigation } from './navigation-bars';

const refreshRules = Object.values(features).flatMap((feature) => feature.refreshes ?? []);

export function LearnerLayout() {
  const user = useUser();
  const milestones = useMilestones();
  const hasCourse = useCurrentCourse().lookup.data !== 'none';
  // The back office has a frame of its own, but shares the save queue and the live connection.
  const isBackOffice = useMatch('/admin/*') !== null && isStaff(user);
  useFreshDownloads(user.id);

  return (
    <SavingProvider userId={user.id}>
      <LiveUpdates rules={refreshRules} onMilestones={milestones.add} />
      {isBackOffice ? (
        <Suspense>
          <Outlet />
        </Suspense>
      ) : (
        <Frame
          isCrowded
          header={
            <>
              <HeaderNavigation />
              <div className="ml-auto flex min-w-0 items-center lg:gap-1">
                <StreakChip />
                <XpChip />
                {hasCourse && <SearchButton />}
                <AccountLinks user={user} />
              </div>
            </>
          }
          banner={<UnsavedNotice />}
          bottomBar={
            // A wide screen has room for the mentor and a celebration in its corners.
            <div className="grid-cols-[minmax(0,1fr)_auto] max-md:pointer-events-auto max-md:grid max-md:bg-surface max-md:pb-[env(safe-area-inset-bottom)] md:flex md:flex-row-reverse md:items-end md:justify-between">
              {hasCourse && <Mentor />}
              <div className="col-span-full row-start-1">
                <Celebration milestones={milestones.reached} onDone={milestones.clear} />
              </div>
              <BottomNavigation />
            </div>
          }
        />
      )}
    </SavingProvider>
  );
}
