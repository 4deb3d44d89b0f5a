import { useLocation } from 'react-router-dom';
import { AdminLayout } from '../features/admin/shell/admin-layout';
import { AdminRoutes } from '../features/admin/shell/admin-routes';
import { ModuleCard } from '../features/courses/module-card';
import { useUser } from '../shared/account/user';
import { LearnerViewsContext, type LearnerViews } from '../shared/course/learner-views';
import { UnsavedNotice } from '../shared/saving/unsaved-notice';
import { ErrorBoundary } from './error-boundary';
import { AccountLinks } from './layouts/account-links';
import { MAIN_ID, SkipLink } from './layouts/frame';
import { ModulePreview } from './module-preview';

const LEARNER_VIEWS: LearnerViews = {
  // Not lazy: a video that fails while React holds back a suspended tree never reports it.
  Page: ModulePreview,
  Card: ({ module }) => <ModuleCard module={{ ...module, progress: undefined }} isNext={false} />,
};

export default function BackOfficeRoute() {
  const user = useUser();
  const { pathname } = useLocation();

  return (
    <LearnerViewsContext value={LEARNER_VIEWS}>
      <SkipLink />
      <AdminLayout accountLinks={<AccountLinks user={user} />} banner={<UnsavedNotice />}>
        <main id={MAIN_ID} tabIndex={-1}>
          {/* A `key` would mount a page again whenever one of its dialogs changes the address. */}
          <ErrorBoundary resetKey={pathname}>
            <AdminRoutes />
          </ErrorBoundary>
        </main>
      </AdminLayout>
    </LearnerViewsContext>
  );
}
