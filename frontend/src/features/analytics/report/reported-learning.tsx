import type { Figure } from '../../../shared/charts/figures';
import { isCompleted, type CourseModule } from '../../../shared/course/course';
import { duration } from '../../../shared/lib/format';
import { formatNumber } from '../../../shared/numbers/format';
import { fullDay } from '../days';
import { FigureRow } from '../figure-row';
import { gainText } from '../skills/gain';
import { useShowsSkills } from '../skills/use-shows-skills';
import { mean } from '../sums';
import { PAGE_CAPACITY, type Report } from './report';
import { EmptyNote, ReportSubsection } from './report-section';

const getQuizScore = ({ progress }: CourseModule) => progress?.quizScore ?? null;

function skillFigure({ assessments: [latest] }: Report): Figure {
  const label = 'Skill gain';
  if (!latest) return { label, value: '—', note: 'No assessment yet' };
  const { overallScore, gain } = latest;
  if (!gain) return { label, value: '—', note: `Baseline ${overallScore}%, no retake` };
  const note = `From ${overallScore - gain.overall}% to ${overallScore}%`;
  return { label, value: gainText(gain.overall), note };
}

function buildFigures(report: Report, showsSkills: boolean): Figure[] {
  const { modules, totals } = report;
  const score = mean(modules.map(getQuizScore).filter((each) => each !== null));
  const completed = modules.filter(isCompleted).length;

  return [
    { label: 'Modules', value: `${completed} of ${modules.length}`, note: 'Completed' },
    { label: 'Study time', value: duration(Math.round(totals.minutes)) },
    score === null
      ? { label: 'Quiz score', value: '—', note: 'No quiz yet' }
      : { label: 'Quiz score', value: `${formatNumber(score)}%`, note: 'Average of best scores' },
    ...(showsSkills ? [skillFigure(report)] : []),
  ];
}

export function ReportedLearning(report: Report) {
  const { modules, skills, assessments, certificate } = report;
  const showsSkills = useShowsSkills(report);

  return (
    <>
      <FigureRow figures={buildFigures(report, showsSkills)} />
      <CompletedModules modules={modules.filter(isCompleted)} />
      {assessments[0]?.gain && (
        <ReportSubsection title="Skills, from baseline to latest">
          <dl className="flex flex-wrap justify-between gap-x-4 gap-y-2">
            {skills.map(({ skillCategory, preAssessmentScore, postAssessmentScore }) => (
              <div key={skillCategory} className="max-sm:not-print:w-30">
                <dt className="text-muted">{skillCategory}</dt>
                <dd className="font-medium">
                  {preAssessmentScore}% to {postAssessmentScore}%
                </dd>
              </div>
            ))}
          </dl>
        </ReportSubsection>
      )}
      {certificate && !certificate.revoked && (
        <p>
          <b className="font-semibold">Certificate earned on {fullDay(certificate.day)}.</b> Check
          it at{' '}
          <a href={certificate.url} className="text-link block w-fit wrap-anywhere">
            {certificate.url}
          </a>
        </p>
      )}
    </>
  );
}

function CompletedModules({ modules }: { modules: CourseModule[] }) {
  return (
    <ReportSubsection
      title="Completed modules and quiz scores"
      omitted={{ count: modules.length - PAGE_CAPACITY.modules, order: 'In course order' }}
    >
      {modules.length === 0 ? (
        <EmptyNote text="No module is completed yet." to="/courses" action="Go to the course" />
      ) : (
        <ul className="gap-x-8 sm:columns-2 print:columns-2">
          {modules.slice(0, PAGE_CAPACITY.modules).map((module) => (
            <li
              key={module.id}
              className="flex break-inside-avoid justify-between gap-3 py-1 print:py-0"
            >
              <span className="min-w-0 print:truncate">{module.title}</span>{' '}
              {getQuizScore(module) !== null && (
                <span className="shrink-0 font-medium tabular-nums">{getQuizScore(module)}%</span>
              )}
            </li>
          ))}
        </ul>
      )}
    </ReportSubsection>
  );
}
