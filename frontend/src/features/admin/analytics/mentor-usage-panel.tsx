import type { MentorUsage } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import type { Figure } from '../../../shared/charts/figures';
import { formatNumber, formatPercent, formatQuantity } from '../../../shared/numbers/format';
import { Panel } from '../../../shared/ui/panel';
import { QueryResult } from '../ui/query-result';
import { StatTiles } from '../ui/stat-tiles';
import { DailyChart } from './daily-chart';
import { EmptyChart } from './empty-chart';
import { mentorUsageQuery, type ReportScope } from './queries';

export function MentorUsagePanel({ scope }: { scope: ReportScope }) {
  const load = useQuery(mentorUsageQuery(scope));

  return (
    <Panel title="Mentor">
      <QueryResult load={load} what="the mentor's figures">
        {(usage) =>
          usage.totals.questions === 0 ? (
            <EmptyChart>Nobody asked the mentor in this period. Try a longer one.</EmptyChart>
          ) : (
            <div className="grid grid-cols-1 gap-4">
              <StatTiles figures={toFigures(usage)} />
              <DailyChart
                title="Questions each day"
                days={usage.days}
                lines={{
                  Asked: (day) => day.questions,
                  'Rated helpful': (day) => day.thumbsUp,
                  'Not covered': (day) => day.unanswered,
                }}
              />
            </div>
          )
        }
      </QueryResult>
    </Panel>
  );
}

function toFigures({ totals, model }: MentorUsage): Figure[] {
  const { questions, learners, unanswered, thumbsUp, thumbsDown } = totals;
  const ratings = thumbsUp + thumbsDown;
  const figures = [
    {
      label: 'Questions',
      value: formatNumber(questions),
      note: `From ${formatQuantity(learners, 'learner')}`,
    },
    {
      label: 'Rated helpful',
      value: ratings === 0 ? 'No ratings' : formatPercent(thumbsUp / ratings, 0),
      note: `${formatNumber(thumbsUp)} up, ${formatNumber(thumbsDown)} down`,
    },
    {
      label: 'Not covered',
      value: formatNumber(unanswered),
      note: `${formatPercent(unanswered / questions, 0)} of questions`,
    },
  ];
  if (model === null && totals.modelCalls === 0) return figures;

  return [
    ...figures,
    {
      label: 'Put to the model',
      value: formatNumber(totals.modelCalls),
      note: `${formatNumber(totals.modelFailures)} failed, and a daily limit kept ${formatNumber(totals.limited)} from it`,
    },
    {
      label: 'Tokens',
      value: formatNumber(totals.promptTokens + totals.completionTokens),
      note: `${formatNumber(totals.promptTokens)} in, ${formatNumber(totals.completionTokens)} out`,
    },
  ];
}
