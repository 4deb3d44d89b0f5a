import { useQuery } from '@tanstack/react-query';
import { Lightbulb } from 'lucide-react';
import { useCourseId } from '../../shared/course/current-course';
import { CaseStudyTeaser } from '../../shared/resources/case-study-teaser';
import { useWording } from '../../shared/site/use-wording';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { PageHeading } from '../../shared/ui/page-heading';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { caseStudiesQuery } from './queries';

const GRID = 'grid grid-cols-1 gap-6 md:grid-cols-2';

const placeholder = (
  <Skeleton className={GRID}>
    <SkeletonBlock className="h-72" />
    <SkeletonBlock className="h-72" />
  </Skeleton>
);

export default function CaseStudiesPage() {
  const load = useQuery(caseStudiesQuery(useCourseId()));
  const say = useWording();

  return (
    <div className="page-width py-8 sm:py-10">
      <PageHeading
        title="Case Studies"
        text={`${say('An AI', 'A')} project from start to finish: the problem, the costs and the return.`}
      />
      <Loaded load={load} what="the case studies" placeholder={placeholder}>
        {(studies) =>
          studies.length === 0 ? (
            <Message icon={Lightbulb} title="No case studies yet" text="Check back later." />
          ) : (
            <div className={GRID}>
              {studies.map((study) => (
                <CaseStudyTeaser
                  key={study.id}
                  study={study}
                  heading="h2"
                  className="card p-5 transition-shadow hover:shadow-raised sm:p-6"
                />
              ))}
            </div>
          )
        }
      </Loaded>
    </div>
  );
}
