import type { Analytics } from '@academy/api-types';
import { BarList } from '../../../shared/charts/bar-list';
import { mean } from '../sums';

export function AverageScores({ skills, assessments }: Analytics) {
  const bars = skills.map(({ skillCategory }) => {
    const scores = assessments
      .map(({ categoryScores }) => categoryScores[skillCategory])
      // An earlier result may have had no questions on it.
      .filter((score) => score !== undefined);
    const score = Math.round(mean(scores) ?? 0);
    return { label: skillCategory, text: `${score}%`, share: score / 100 };
  });

  return (
    <>
      <p className="mb-4 text-sm text-muted">
        {assessments.length > 1
          ? `The average of your ${assessments.length} assessments in this period.`
          : 'From your one assessment in this period.'}
      </p>
      <BarList label="Average score by category" bars={bars} />
    </>
  );
}
