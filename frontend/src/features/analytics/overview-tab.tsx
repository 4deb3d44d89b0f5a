import { TrendingUp } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { ButtonLink } from '../../shared/ui/button';
import { Message } from '../../shared/ui/message';
import { Panel } from '../../shared/ui/panel';
import { NoStudy } from './learning/no-study';
import { buildTrend } from './learning/trend';
import { TimeChart } from './learning/trend-charts';
import { MetricSummary } from './metrics/metric-summary';
import type { Results } from './results';
import { AverageScores } from './skills/average-scores';
import { NoAssessment } from './skills/no-assessment';
import { useShowsSkills } from './skills/use-shows-skills';
import { useShowsBusiness } from './use-shows-business';

const RECENT = 5;

export function OverviewTab(results: Results) {
  const { learning, assessments } = results;
  const showsSkills = useShowsSkills(results);
  const showsBusiness = useShowsBusiness(results);

  return (
    <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-2">
      <div className="lg:col-span-2">
        <Panel title="Learning trend">
          {learning.length > 0 ? <TimeChart {...buildTrend(results)} /> : <NoStudy />}
        </Panel>
      </div>
      {showsSkills && (
        <Panel title="Skill scores">
          {assessments.length > 0 ? <AverageScores {...results} /> : <NoAssessment />}
        </Panel>
      )}
      {showsBusiness && <RecentMetrics {...results} />}
    </div>
  );
}

function RecentMetrics({ metrics, modules }: Results) {
  const [params] = useSearchParams();
  const search = new URLSearchParams({ ...Object.fromEntries(params), tab: 'impact' });
  const link = (
    <ButtonLink to={`?${search.toString()}`} variant="secondary" size="small">
      Open Business Impact
    </ButtonLink>
  );

  return (
    <Panel title="Recent metrics" aside={metrics.length > 0 && link}>
      {metrics.length > 0 ? (
        <ul className="divide-y">
          {metrics.slice(0, RECENT).map((metric) => (
            <li key={metric.id} className="py-3 first:pt-0 last:pb-0">
              <MetricSummary metric={metric} modules={modules} />
            </li>
          ))}
        </ul>
      ) : (
        <Message
          icon={TrendingUp}
          heading="h3"
          title="No metrics yet"
          text="Record a figure from your business to see how it changes."
        >
          {link}
        </Message>
      )}
    </Panel>
  );
}
