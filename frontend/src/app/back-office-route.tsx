import { lazy } from 'react';
import BackOffice from '../features/admin/back-office';
import { ModuleCard } from '../features/courses/module-card';
import { LearnerViewsContext, type LearnerViews } from '../shared/course/learner-views';

const LEARNER_VIEWS: LearnerViews = {
  Page: lazy(() => import('./module-preview')),
  Card: ({ module }) => <ModuleCard module={{ ...module, progress: undefined }} isNext={false} />,
};

export default function BackOfficeRoute() {
  return (
    <LearnerViewsContext value={LEARNER_VIEWS}>
      <BackOffice />
    </LearnerViewsContext>
  );
}
