import { MAIN_COURSE_ID } from '@academy/contracts/course-id';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { onboardingQuery, saveSkip } from './queries';

/** These screens send someone on once they are signed in. */
const SIGN_IN_PATHS = ['/sign-in', '/setup', '/reset-password'];

/**
 * An admin's onboarding is the launch checklist, unless they are on their way somewhere. The
 * questions for learners are marked as skipped, so it happens once, whatever the device.
 */
export function FirstAdminRedirect() {
  const client = useQueryClient();
  const navigate = useNavigate();
  const { pathname } = useLocation();
  const isFirst =
    useQuery(onboardingQuery(MAIN_COURSE_ID)).data === null && !SIGN_IN_PATHS.includes(pathname);

  const redirect = useEffectEvent(() => {
    if (pathname === '/') void navigate('/admin/settings/launch', { replace: true });
    // After a failure, the next visit counts as the first.
    saveSkip(client, MAIN_COURSE_ID).catch(() => undefined);
  });
  useEffect(() => {
    if (isFirst) redirect();
  }, [isFirst]);

  return null;
}
