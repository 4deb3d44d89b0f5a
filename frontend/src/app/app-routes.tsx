import { useQuery } from '@tanstack/react-query';
import { Fragment, useEffect } from 'react';
import { FirstAdminRedirect } from '../features/onboarding/first-admin-redirect';
import { userQuery } from '../shared/account/queries';
import { useSite } from '../shared/site/queries';
import { applyBrand, Logo } from '../shared/ui/brand';
import { Loaded } from '../shared/ui/loaded';
import { LearnerRoutes, NamelessRoutes, VisitorRoutes } from './routes';
import { useRouteFocus } from './use-route-focus';

/** Shows no route until it is known who is there: a server out of reach is not a sign-out. */
export function AppRoutes() {
  useRouteFocus();
  const brand = useSite().data?.brand;
  useEffect(() => {
    if (brand) applyBrand(brand);
  }, [brand]);

  return (
    <Loaded load={useQuery(userQuery)} what="the academy" heading="h1" placeholder={<Splash />}>
      {(user) => {
        if (!user) return <VisitorRoutes />;
        if (!user.firstName) return <NamelessRoutes key={user.id} />;
        return (
          <Fragment key={user.id}>
            <LearnerRoutes />
            {user.role === 'admin' && <FirstAdminRedirect />}
          </Fragment>
        );
      }}
    </Loaded>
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
