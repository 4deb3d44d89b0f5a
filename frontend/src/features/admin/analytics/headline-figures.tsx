import type { AcademyReport } from '@academy/api-types';
import { ALL_COURSES } from '@academy/contracts/course-id';
import { formatMoney } from '@academy/contracts/money';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import type { Figure } from '../../../shared/charts/figures';
import { useCan } from '../../../shared/account/use-can';
import { formatNumber, formatQuantity } from '../../../shared/numbers/format';
import { QueryResult } from '../ui/query-result';
import { Actions, Section } from '../ui/section';
import { StatTiles } from '../ui/stat-tiles';
import { DailyChart } from './daily-chart';
import { reportQuery } from './queries';
import { TEST_MODE_LABELS } from './revenue-panel';

const DAYS = 30;

function toFigures({ revenue, funnel, active }: AcademyReport): Figure[] {
  const revenueFigures: Figure[] = revenue.map(({ currency, mode, totals }) => ({
    label: revenue.length > 1 ? `Net revenue (${currency}, ${mode})` : 'Net revenue',
    value: formatMoney(totals.net, currency),
    note: TEST_MODE_LABELS[mode] ?? formatQuantity(totals.orders, 'order'),
  }));
  if (revenue.length === 0) revenueFigures.push({ label: 'Net revenue', value: 'No sales' });

  return [
    ...revenueFigures,
    { label: 'Sign-ups', value: formatNumber(funnel.signedUp ?? 0) },
    { label: 'New customers', value: formatNumber(funnel.purchased), note: 'Of those sign-ups' },
    { label: 'Active learners', value: formatNumber(active.total) },
  ];
}

/** They are of the whole academy, so an instructor has none. */
export default function HeadlineFigures() {
  return useCan('reports:read', ALL_COURSES) ? <AcademyFigures /> : null;
}

function AcademyFigures() {
  const report = useQuery(reportQuery({ days: DAYS, courseId: ALL_COURSES }));

  return (
    <Section title={`The last ${DAYS} days`}>
      <QueryResult load={report} what="the figures" heading="h3">
        {(data) => (
          <div className="grid grid-cols-1 gap-5">
            <StatTiles figures={toFigures(data)} />
            {data.active.total > 0 && (
              <DailyChart
                title="Active learners each day"
                days={data.active.days}
                lines={{ Learners: (day) => day.learners }}
              />
            )}
          </div>
        )}
      </QueryResult>
      <Actions>
        <Link to="/admin/analytics">See all reports</Link>
      </Actions>
    </Section>
  );
}
