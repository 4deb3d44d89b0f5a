import { useHasExtra } from '../../shared/course/current-course';
import { Disclosure } from '../../shared/ui/disclosure';

const ASSESSMENT = 'Your first skill assessment';

const RULES = [
  ['A section or a video', '20 XP'],
  ['An exercise', '30 XP'],
  ['A quiz passed', '50 XP'],
  ['Full marks at the first pass', '25 XP more'],
  ['A module', '100 XP, 10 gems'],
  ['The whole course', '500 XP, 50 gems'],
  [ASSESSMENT, '50 XP'],
  ['Each day that you study', '10 XP, 1 gem'],
  ['15 minutes in a day', '10 XP'],
  ['A finished daily review', '20 XP'],
  ['Each new level', '20 gems'],
];

export function EarningRules() {
  const hasAssessment = useHasExtra('assessment');
  const rules = RULES.filter(([activity]) => hasAssessment || activity !== ASSESSMENT);

  return (
    <Disclosure label="How to earn XP and gems">
      <dl className="grid grid-cols-1 gap-2 text-sm">
        {rules.map(([activity, reward]) => (
          <div key={activity} className="flex justify-between gap-3">
            <dt className="text-muted">{activity}</dt>
            <dd className="shrink-0 font-medium">{reward}</dd>
          </div>
        ))}
      </dl>
      <p className="text-sm text-muted">
        Each section, video, exercise, quiz and module counts once.
      </p>
    </Disclosure>
  );
}
