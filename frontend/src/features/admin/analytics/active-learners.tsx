import type { AcademyReport } from '@academy/api-types';
import { formatQuantity } from '../../../shared/numbers/format';
import { Panel } from '../../../shared/ui/panel';
import { DailyChart } from './daily-chart';
import { EmptyChart } from './empty-chart';

export function ActiveLearners({ active }: Pick<AcademyReport, 'active'>) {
  return (
    <Panel title="Active learners">
      {active.total === 0 ? (
        <EmptyChart>Nobody studied in this period. Try a longer one.</EmptyChart>
      ) : (
        <>
          <p className="mb-4 text-muted">
            {formatQuantity(active.total, 'learner')} studied, practised or asked the mentor.
          </p>
          <DailyChart
            title="Learners each day"
            days={active.days}
            lines={{ Learners: (day) => day.learners }}
          />
        </>
      )}
    </Panel>
  );
}
