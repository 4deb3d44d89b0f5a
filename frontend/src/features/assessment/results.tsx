import type { AssessmentResult } from '@academy/api-types';
import clsx from 'clsx';
import { ArrowRight, RotateCw } from 'lucide-react';
import { useDates } from '../../shared/account/use-dates';
import { BarList, type Bar } from '../../shared/charts/bar-list';
import { pathInCourse, useCourseId } from '../../shared/course/current-course';
import { Badge } from '../../shared/ui/badge';
import { Button, ButtonLink } from '../../shared/ui/button';
import { CheckList } from '../../shared/ui/check-list';
import { Panel } from '../../shared/ui/panel';
import { ProgressRing } from '../../shared/ui/progress-ring';
import { FirstSteps } from './first-steps';
import { describeGain } from './gain';

const buildBars = ({ categoryScores, gain }: AssessmentResult) =>
  Object.entries(categoryScores).map(([skill, score]): Bar => {
    const points = gain?.categories[skill];
    return {
      label: skill,
      text: `${score}%`,
      share: score / 100,
      note: points === undefined ? undefined : describeGain(points),
      isFlagged: points !== undefined && points < 0,
    };
  });

export function Results({ result, onRetake }: { result: AssessmentResult; onRetake: () => void }) {
  const { gain, recommendations } = result;
  const courseId = useCourseId();
  const hasAdvice = recommendations.length > 0;
  const dates = useDates();

  return (
    <div className="grid grid-cols-1 gap-6">
      <section
        aria-label="Your result"
        className="card flex items-center gap-x-8 gap-y-4 p-5 max-sm:flex-col max-sm:text-center sm:p-8"
      >
        <ProgressRing percent={result.overallScore} label="Your score" />
        <div className="min-w-0">
          <h2 className="text-2xl">Your level: {result.skillLevel}</h2>
          <p className="mt-2 text-muted">
            {gain ? (
              <Badge tone={gain.overall > 0 ? 'success' : 'neutral'}>
                {describeGain(gain.overall)}
              </Badge>
            ) : (
              'This is your baseline. Come back after a few modules to see what you have gained.'
            )}
          </p>
          <p className="mt-2 text-sm text-muted">Taken on {dates.day(result.completedAt)}</p>
        </div>
      </section>
      <div className={clsx('grid grid-cols-1 gap-6', hasAdvice && 'md:grid-cols-2')}>
        <Panel title="Score by Category">
          <BarList label="Score by category" bars={buildBars(result)} />
        </Panel>
        {hasAdvice && (
          <Panel title="Recommendations">
            <CheckList items={recommendations} className="gap-4 text-sm/relaxed" />
          </Panel>
        )}
      </div>
      <FirstSteps />
      <div className="flex flex-wrap gap-3 max-sm:flex-col">
        <ButtonLink to={pathInCourse('/courses', courseId)}>
          Browse Courses <ArrowRight />
        </ButtonLink>
        <ButtonLink to={pathInCourse('/dashboard', courseId)} variant="secondary">
          Go to Dashboard
        </ButtonLink>
        <Button variant="ghost" className="sm:ml-auto" onClick={onRetake}>
          <RotateCw /> Retake Assessment
        </Button>
      </div>
    </div>
  );
}
