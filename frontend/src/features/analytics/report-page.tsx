import { useQuery } from '@tanstack/react-query';
import { Printer } from 'lucide-react';
import { combineQueries } from '../../shared/api/combine-queries';
import { certificateQuery } from '../../shared/certificate/queries';
import { useCourse } from '../../shared/course/course';
import { pathInCourse, useCourseId } from '../../shared/course/current-course';
import { BackLink } from '../../shared/ui/back-link';
import { Button } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { PageTitle } from '../../shared/ui/page-title';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { analyticsQuery } from './queries';
import { ReportSheet } from './report/report-sheet';

const placeholder = (
  <Skeleton>
    <SkeletonBlock className="h-160" />
  </Skeleton>
);

export default function ReportPage() {
  const courseId = useCourseId();
  const results = combineQueries(
    useQuery(analyticsQuery(courseId)),
    useCourse(),
    (analytics, modules) => ({
      ...analytics,
      modules,
    }),
  );
  const load = combineQueries(
    results,
    useQuery(certificateQuery(courseId)),
    (rest, certificate) => ({
      ...rest,
      certificate,
    }),
  );

  return (
    <div className="mx-auto max-w-4xl px-4 py-6 sm:py-10 print:max-w-none print:p-0">
      <PageTitle>Results Report</PageTitle>
      <div className="mb-5 flex min-h-11 items-center justify-between gap-6 print:hidden">
        <BackLink to={pathInCourse('/analytics', courseId)}>Back to Analytics</BackLink>
        {load.data && (
          <Button
            onClick={() => {
              window.print();
            }}
          >
            <Printer /> Print
          </Button>
        )}
      </div>
      <Loaded load={load} what="your report" heading="h1" placeholder={placeholder}>
        {(report) => <ReportSheet {...report} />}
      </Loaded>
    </div>
  );
}
