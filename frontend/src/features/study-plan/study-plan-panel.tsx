import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import { focusAndScrollTo } from '../../shared/lib/page';
import { STUDY_PLAN } from '../../shared/study-plan/paths';
import { studyPlanQuery } from '../../shared/study-plan/queries';
import { Loaded } from '../../shared/ui/loaded';
import { Panel } from '../../shared/ui/panel';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { StudyPlanForm } from './study-plan-form';

const placeholder = (
  <Skeleton>
    <SkeletonBlock className="h-68" />
  </Skeleton>
);

export function StudyPlanPanel() {
  const load = useQuery(studyPlanQuery);
  const element = useRef<HTMLDivElement>(null);
  const { hash } = useLocation();

  useEffect(() => {
    if (hash === STUDY_PLAN.hash) focusAndScrollTo(element.current);
  }, [hash]);

  return (
    <div ref={element} id={STUDY_PLAN.hash.slice(1)} tabIndex={-1} className="min-w-0">
      <Panel title="Study plan">
        <Loaded load={load} what="your study plan" heading="h3" placeholder={placeholder}>
          {(plan) => <StudyPlanForm plan={plan} />}
        </Loaded>
      </Panel>
    </div>
  );
}
