import type { User } from '@academy/api-types';
import { MAIN_COURSE_ID } from '@academy/contracts/course-id';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { FirstAdminRedirect } from '../features/onboarding/first-admin-redirect';
import { userQuery } from '../shared/account/queries';
import { catalogueStartQuery } from '../shared/catalogue/queries';
import { siteQuery } from '../shared/site/queries';
import { applyBrand, Logo } from '../shared/ui/brand';
import { Loaded } from '../shared/ui/loaded';
import { CurrentCourseProvider } from './current-course/current-course-provider';
import { LearnerRoutes, NamelessRoutes, VisitorRoutes } from './routes';
import { useRouteFocus } from './use-route-focus';

/** Shows no route until it is known who is there: a server out of reach is not a sign-out. */
export function AppRoutes() {
  useRouteFocus();
  // Both are read while the user is, and with one course they are all that its screens need.
  const firstListedId = useQuery(catalogueStartQuery).data?.first?.id;
  const brand = useQuery(siteQuery(firstListedId ?? MAIN_COURSE_ID)).data?.brand;
  useEffect(() => {
    if (brand) applyBrand(brand);
  }, [brand]);

  return (
    <Loaded load={useQuery(userQuery)} what="the academy" heading="h1" placeholder={<Splash />}>
      {(user) => (
        <CurrentCourseProvider key={user?.id} user={user} placeholder={<Splash />}>
          <Routes user={user} />
        </CurrentCourseProvider>
      )}
    </Loaded>
  );
}

function Routes({ user }: { user: User | null }) {
  if (!user) return <VisitorRoutes />;
  if (!user.firstName) return <NamelessRoutes />;
  return (
    <>
      <LearnerRoutes />
      {user.role === 'admin' && <FirstAdminRedirect />}
    </>
  );
}

function Splash() {
  return (
    <div role="status" className="grid min-h-dvh place-content-center justify-items-center gap-4">
      <Logo className="size-12 animate-pulse" />
      <p className="text-sm text-muted">Loading...</p>
    </div>
  );
}
