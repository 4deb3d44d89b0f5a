import { BarList, type Bar } from '../../../shared/charts/bar-list';
import { formatNumber, formatQuantity } from '../../../shared/numbers/format';
import { Panel } from '../../../shared/ui/panel';
import type { Results } from '../results';
import { NoStudy } from './no-study';
import { buildTrend, summarizeStudy } from './trend';
import { EngagementChart, studyTime, TimeChart } from './trend-charts';

function moduleBars({ learning, modules }: Results): Bar[] {
  const studied = [...new Set(learning.map(({ moduleId }) => moduleId))]
    .map((id) => ({ id, ...summarizeStudy(learning.filter(({ moduleId }) => moduleId === id)) }))
    .sort((a, b) => b.minutes - a.minutes);
  const longest = studied[0]?.minutes || 1;

  return studied.map(({ id, minutes, actions, engagement }) => ({
    label: modules.find((module) => module.id === id)?.title ?? 'A module that was removed',
    text: studyTime(minutes),
    share: minutes / longest,
    note: `Engagement ${formatNumber(engagement ?? 0)} · ${formatQuantity(actions, 'action')}`,
  }));
}

export function LearningTab(results: Results) {
  if (results.learning.length === 0) {
    return (
      <Panel title="Study time">
        <NoStudy />
      </Panel>
    );
  }

  const trend = buildTrend(results);
  return (
    <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-2">
      <div className="grid grid-cols-1 gap-6">
        <Panel title="Study time">
          <TimeChart {...trend} />
        </Panel>
        <Panel title="Engagement">
          <EngagementChart {...trend} />
          <p className="mt-3 text-sm text-muted">
            Each day’s work in a module scores up to 100. Half is for time, with full marks at 15
            minutes. Half is for actions, with full marks at 5. An action is a section or video that
            you finish, or a quiz or review question that you answer. Days without study have no
            score, and do not lower the average.
          </p>
        </Panel>
      </div>
      <Panel title="By module">
        <BarList label="Study time by module" bars={moduleBars(results)} />
      </Panel>
    </div>
  );
}
