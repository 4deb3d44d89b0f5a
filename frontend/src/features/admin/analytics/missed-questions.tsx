import type { MissedQuestion } from '@academy/contracts';
import { BarList } from '../../../shared/charts/bar-list';
import { formatNumber, formatPercent, formatQuantity } from '../../../shared/numbers/format';
import { Panel } from '../../../shared/ui/panel';
import { useRead } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { Nothing } from './empty-chart';

export function MissedQuestions({ days }: { days: number }) {
  const questions = useRead<MissedQuestion[]>('analytics/missed-questions', { days });

  return (
    <Panel title="Questions most often missed">
      <Read load={questions} what="the questions">
        {(all) =>
          all.length === 0 ? (
            <Nothing>No quiz question was missed in this period. Try a longer one.</Nothing>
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
      </Read>
    </Panel>
  );
}
