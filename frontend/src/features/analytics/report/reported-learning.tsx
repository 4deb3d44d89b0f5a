import type { Figure } from '../../../shared/charts/figures';
import { isCompleted, type CourseModule } from '../../../shared/course/course';
import { duration } from '../../../shared/lib/format';
import { formatNumber } from '../../../shared/numbers/format';
import { fullDay } from '../days';
import { FigureRow } from '../figure-row';
import { gainText } from '../skills/gain';
import { mean } from '../sums';
import { ROOM, type Report } from './report';
import { Absent, Part } from './report-section';

const quizScoreOf = ({ progress }: CourseModule) => progress?.quizScore ?? null;

function skillFigure({ assessments: [latest] }: Report): Figure {
  const label = 'Skill gain';
  if (!latest) return { label, value: '—', note: 'No assessment yet' };
  const { overallScore, gain } = latest;
  if (!gain) return { label, value: '—', note: `Baseline ${overallScore}%, no retake` };
  const note = `From ${overallScore - gain.overall}% to ${overallScore}%`;
  return { label, value: gainText(gain.overall), note };
}

function figuresOf(report: Report): Figure[] {
  const { modules, totals } = report;
  const score = mean(modules.flatMap((module) => quizScoreOf(module) ?? []));
  const completed = modules.filter(isCompleted).length;

  return [
    { label: 'Modules', value: `${completed} of ${modules.length}`, note: 'Completed' },
    { label: 'Study time', value: duration(Math.round(totals.minutes)) },
    score === null
      ? { label: 'Quiz score', value: '—', note: 'No quiz yet' }
      : { label: 'Quiz score', value: `${formatNumber(score)}%`, note: 'Average of best scores' },
    skillFigure(report),
  ];
}

export function Learned(report: Report) {
  const { modules, skills, assessments, certificate } = report;

  return (
    <>
      <FigureRow figures={figuresOf(report)} />
      <CompletedModules modules={modules.filter(isCompleted)} />
      {assessments[0]?.gain && (
        <Part title="Skills, from baseline to latest">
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
        </Part>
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
    <Part
      title="Completed modules and quiz scores"
      omitted={{ count: modules.length - ROOM.modules, order: 'In course order' }}
    >
      {modules.length === 0 ? (
        <Absent text="No module is completed yet." to="/courses" action="Go to the course" />
      ) : (
        <ul className="gap-x-8 sm:columns-2 print:columns-2">
          {modules.slice(0, ROOM.modules).map((module) => (
            <li
              key={module.id}
              className="flex break-inside-avoid justify-between gap-3 py-1 print:py-0"
            >
              <span className="min-w-0 print:truncate">{module.title}</span>{' '}
              {quizScoreOf(module) !== null && (
                <span className="shrink-0 font-medium tabular-nums">{quizScoreOf(module)}%</span>
              )}
            </li>
          ))}
        </ul>
      )}
    </Part>
  );
}
