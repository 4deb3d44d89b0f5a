import { BarList } from '../../../shared/charts/bar-list';
import { Badge } from '../../../shared/ui/badge';
import { Panel } from '../../../shared/ui/panel';
import type { Answer } from '../common/calculator';
import { ResultPanel } from '../common/result-panel';
import type { LeadScore } from './lead-score';

const TONES = { Hot: 'success', Warm: 'warning', Cold: 'neutral' } as const;

export function LeadScoreResults(answer: Answer<LeadScore>) {
  const { score, grade, parts, largestGap } = answer.result;

  return (
    <>
      <ResultPanel
        explanation={answer}
        badge={<Badge tone={TONES[grade.name]}>{grade.name} lead</Badge>}
        figures={[
          { label: 'Score', value: `${score} of 100` },
          { label: 'Grade', value: grade.name },
          { label: 'Priority', value: grade.priority },
          { label: 'Conversion likelihood', value: grade.likelihood },
        ]}
      />
      <Panel title="Where the points come from">
        <BarList
          label="Points for each factor"
          bars={parts.map((part) => ({
            label: part.label,
            text: `${part.points} of ${part.most}`,
            share: part.points / part.most,
            ...(part === largestGap && { isFlagged: true, note: 'The most to gain' }),
          }))}
        />
      </Panel>
    </>
  );
}
