import BackOffice from '../features/admin/shell/admin-routes';
import { ModuleCard } from '../features/courses/module-card';
import { LearnerViewsContext, type LearnerViews } from '../shared/course/learner-views';
import { ModulePreview } from './module-preview';

const LEARNER_VIEWS: LearnerViews = {
  // Not lazy: a video that fails while React holds back a suspended tree never reports it.
  Page: ModulePreview,
  Card: ({ module }) => <ModuleCard module={{ ...module, progress: undefined }} isNext={false} />,
};

export default function BackOfficeRoute() {
  return (
    <LearnerViewsContext value={LEARNER_VIEWS}>
      <BackOffice />
    </LearnerViewsContext>
  );
}
