import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { useCourseId } from '../../shared/course/current-course';
import { CaseStudyTeaser } from '../../shared/resources/case-study-teaser';
import { Loaded } from '../../shared/ui/loaded';
import { Panel } from '../../shared/ui/panel';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { featuredCaseStudyQuery } from './queries';

const placeholder = (
  <Skeleton>
    <SkeletonBlock className="h-64" />
  </Skeleton>
);

const allStudies = (
  <Link to="/case-studies" className="text-link text-sm">
    All case studies
  </Link>
);

export function SuccessStories() {
  const load = useQuery(featuredCaseStudyQuery(useCourseId()));
  if (load.data === null) return null;

  return (
    <Panel title="Success Stories" aside={allStudies}>
      <Loaded load={load} what="the featured story" heading="h3" placeholder={placeholder}>
        {(study) => study && <CaseStudyTeaser study={study} heading="h3" />}
      </Loaded>
    </Panel>
  );
}
