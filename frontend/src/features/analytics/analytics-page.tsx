import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { FileText } from 'lucide-react';
import { combineQueries } from '../../shared/api/combine-queries';
import { pathInCourse, useCourseId } from '../../shared/course/current-course';
import { useModules } from '../../shared/course/queries';
import { ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { PageHeading } from '../../shared/ui/page-heading';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { PeriodSelect, usePeriod } from './period';
import { analyticsQuery } from './queries';
import { ResultTabs } from './result-tabs';
import { SummaryCards } from './summary/summary-cards';

const placeholder = (
  <Skeleton className="grid grid-cols-2 gap-3 sm:gap-4 lg:grid-cols-4">
    {[1, 2, 3, 4].map((card) => (
      <SkeletonBlock key={card} className="h-32" />
    ))}
    <SkeletonBlock className="col-span-full mt-2 h-12" />
    <SkeletonBlock className="col-span-full mt-2 h-96" />
  </Skeleton>
);

export default function AnalyticsPage() {
  const courseId = useCourseId();
  const { days } = usePeriod();
  const period = useQuery({ ...analyticsQuery(courseId, days), placeholderData: keepPreviousData });
  const load = combineQueries(period, useModules(), (analytics, modules) => ({
    ...analytics,
    modules,
  }));

  return (
    <div className="page-width py-6 sm:py-10">
      <div className="flex justify-between gap-x-6 max-md:flex-col md:items-end">
        <PageHeading title="Analytics" text="Your learning, and what it has changed." />
        <div className="mb-6 grid grid-cols-[1fr_auto] items-end gap-3 max-md:-mt-4 md:mb-8 md:w-96">
          <PeriodSelect />
          <ButtonLink to={pathInCourse('/report', courseId)} variant="secondary">
            <FileText className="max-sm:hidden" /> Results report
          </ButtonLink>
        </div>
      </div>
      <Loaded load={load} what="your analytics" placeholder={placeholder}>
        {(results) => (
          <div
            aria-busy={period.isPlaceholderData}
            className="grid grid-cols-1 gap-6 transition-opacity aria-busy:opacity-50"
          >
            <SummaryCards {...results} />
            <ResultTabs {...results} />
          </div>
        )}
      </Loaded>
    </div>
  );
}
