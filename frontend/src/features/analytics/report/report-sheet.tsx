import { displayName, useUser } from '../../../shared/account/user';
import { useCourseTitle } from '../../../shared/course/use-course-title';
import { useBrand } from '../../../shared/ui/brand';
import { dayRange } from '../days';
import { useShowsBusiness } from '../use-shows-business';
import type { Report } from './report';
import { ReportSection } from './report-section';
import { ReportedLearning } from './reported-learning';
import { ReportedMetrics } from './reported-metrics';
import { ReportedRoi } from './reported-roi';

export function ReportSheet(report: Report) {
  const user = useUser();
  const courseTitle = useCourseTitle();
  const brand = useBrand();
  const showsBusiness = useShowsBusiness(report);
  const name = [user.firstName, user.lastName].filter(Boolean).join(' ') || displayName(user);

  return (
    <article className="card grid grid-cols-1 gap-8 p-5 text-sm sm:p-10 print:gap-4 print:border-0 print:p-0 print:text-xs print:shadow-none">
      <div className="flex justify-between gap-x-6 gap-y-1 max-sm:not-print:flex-col sm:items-end print:items-end">
        <div className="min-w-0">
          <h1 className="text-3xl print:text-xl">Results Report</h1>
          <p className="text-lg font-medium print:truncate print:text-sm">{name}</p>
        </div>
        <p className="shrink-0 text-muted sm:text-right print:text-right">
          {brand.name} <br /> {dayRange(report.firstDay, report.lastDay)}
        </p>
      </div>
      <ReportSection
        title={courseTitle ? `What was learned in ${courseTitle}` : 'What was learned'}
      >
        <ReportedLearning {...report} />
      </ReportSection>
      {showsBusiness && (
        <ReportSection title="What changed in the business">
          <ReportedMetrics {...report} />
          <ReportedRoi {...report} />
        </ReportSection>
      )}
      {report.metrics.length + report.roi.length > 0 && (
        <p className="border-t pt-4 text-xs text-muted print:pt-1.5">
          The academy measured the learning. The learner entered the business figures, in dollars,
          and an admin has checked only those marked Verified.
          {report.roi.some(({ calculationMethod }) => calculationMethod === 'illustration') &&
            ' An illustration comes from the ROI calculator’s fixed multipliers, and is not a forecast.'}
        </p>
      )}
    </article>
  );
}
