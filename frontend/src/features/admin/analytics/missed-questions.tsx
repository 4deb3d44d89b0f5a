import { useQuery } from '@tanstack/react-query';
import { BarList } from '../../../shared/charts/bar-list';
import { formatNumber, formatPercent, formatQuantity } from '../../../shared/numbers/format';
import { Panel } from '../../../shared/ui/panel';
import { QueryResult } from '../ui/query-result';
import { EmptyChart } from './empty-chart';
import { missedQuestionsQuery, type ReportScope } from './queries';

export function MissedQuestions({ scope }: { scope: ReportScope }) {
  const questions = useQuery(missedQuestionsQuery(scope));

  return (
    <Panel title="Questions most often missed">
      <QueryResult load={questions} what="the questions">
        {(all) =>
          all.length === 0 ? (
            <EmptyChart>No quiz question was missed in this period. Try a longer one.</EmptyChart>
          ) : (
            // Focusable, so that a keyboard can scroll it.
            <div
              role="group"
              aria-label="Questions"
              tabIndex={0}
              className="pr-2 lg:max-h-120 lg:overflow-y-auto"
            >
              <BarList
                label="Missed questions"
                bars={all.map(({ question, moduleTitle, asked, missed }) => ({
                  label: question,
                  share: missed / asked,
                  text: formatPercent(missed / asked, 0),
                  note: `Missed in ${formatNumber(missed)} of ${formatQuantity(asked, 'attempt')} · ${moduleTitle}`,
                }))}
              />
            </div>
          )
        }
      </QueryResult>
    </Panel>
  );
}
