import { StreakChip } from '../../features/dashboard/streak-chip';
import { LiveUpdates } from '../../features/live/live-updates';
import { useUser } from '../../shared/account/user';
import { SavingProvider } from '../../shared/saving/saving-provider';
import { UnsavedNotice } from '../../shared/saving/unsaved-notice';
import { AccountLinks } from './account-links';
import { Frame } from './frame';
import { BottomNavigation, HeaderNavigation } from './navigation-bars';

export function LearnerLayout() {
  const user = useUser();

  return (
    <SavingProvider userId={user.id}>
      <LiveUpdates />
      <Frame
        header={
          <>
            <HeaderNavigation />
            <div className="ml-auto flex min-w-0 items-center gap-1 sm:gap-2">
              <StreakChip />
              <AccountLinks user={user} />
            </div>
          </>
        }
        banner={<UnsavedNotice />}
        footer={<BottomNavigation />}
      />
    </SavingProvider>
  );
}
