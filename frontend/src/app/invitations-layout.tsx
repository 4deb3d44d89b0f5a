import { Outlet, useLocation } from 'react-router-dom';
import { InvitationOffers } from '../features/team/invitation-offers';
import { useReadStoredInvitation } from '../features/team/stored-invitation';

/** The dashboard, and the screens on which a new learner could pay for what they are being given. */
const OFFERED_ON = ['/', '/dashboard', '/onboarding', '/pricing'];

export function InvitationsLayout() {
  useReadStoredInvitation();
  const { pathname } = useLocation();

  return (
    <>
      {OFFERED_ON.includes(pathname) && <InvitationOffers />}
      <Outlet />
    </>
  );
}
