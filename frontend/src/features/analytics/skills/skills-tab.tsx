import type { Analytics, SkillRecord } from '@academy/api-types';
import { useDates } from '../../../shared/account/use-dates';
import { BarList, type Bar } from '../../../shared/charts/bar-list';
import { Figures } from '../../../shared/charts/figures';
import { TrendChart } from '../../../shared/charts/trend-chart';
import { pathInCourse, useCourseId, useHasExtra } from '../../../shared/course/current-course';
import { ButtonLink } from '../../../shared/ui/button';
import { Panel } from '../../../shared/ui/panel';
import { fullDay, shortDay } from '../days';
import { gainText } from './gain';
import { NoAssessment } from './no-assessment';

const percent = (score: number) => `${score}%`;

const scoreBar = ({ skillCategory, postAssessmentScore }: SkillRecord): Bar => ({
  label: skillCategory,
  text: percent(postAssessmentScore),
  share: postAssessmentScore / 100,
});

const gainBar = (skill: SkillRecord): Bar => ({
  ...scoreBar(skill),
  earlierShare: skill.preAssessmentScore / 100,
  note: `${gainText(skill.improvementPoints)} from a baseline of ${percent(skill.preAssessmentScore)}`,
  isFlagged: skill.improvementPoints < 0,
});

export function SkillsTab({ skills, assessments }: Analytics) {
  const { moment } = useDates();
  const courseId = useCourseId();
  const canRetake = useHasExtra('assessment');
  const [latest] = assessments;
  if (!latest) {
    return (
      <Panel title="Skills by category">
        <NoAssessment />
      </Panel>
    );
  }

  const { overallScore, skillLevel, day, gain } = latest;
  const figures = [
    { label: 'Latest score', value: percent(overallScore), note: `${skillLevel}, ${fullDay(day)}` },
    gain
      ? { label: 'Since your baseline', value: gainText(gain.overall) }
      : { label: 'Since your baseline', value: '—', note: 'Retake it to see your gain' },
  ];

  return (
    <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-2">
      <Panel title="Skills by category">
        <p className="mb-4 text-sm text-muted">
          {gain
            ? 'The thick bar is your latest result, and the thin one is your baseline.'
            : 'This is your first result on these questions, and so your baseline. Later ones are compared with it.'}
        </p>
        <BarList label="Score by category" bars={skills.map(gain ? gainBar : scoreBar)} />
      </Panel>
      <Panel title="Your results">
        <div className="grid grid-cols-1 gap-5">
          <Figures figures={figures} />
          {assessments.length > 1 && (
            <TrendChart
              hasDots
              title="Overall score by result"
              period="Date taken"
              series={['Score']}
              points={assessments.toReversed().map((result) => ({
                label: shortDay(result.day),
                name: moment(result.completedAt),
                values: [result.overallScore],
              }))}
              max={100}
              format={percent}
              formatTick={percent}
            />
          )}
          {canRetake && (
            <ButtonLink
              to={pathInCourse('/skill-assessment', courseId)}
              className="sm:justify-self-start"
            >
              Retake the assessment
            </ButtonLink>
          )}
        </div>
      </Panel>
    </div>
  );
}
