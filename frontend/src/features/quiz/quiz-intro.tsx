import type { ModuleOutline } from '@academy/contracts';
import { Lock } from 'lucide-react';
import { IconTile } from '../../shared/ui/icon-tile';
import { StartButton } from './start-button';

export type QuizOutline = NonNullable<ModuleOutline['quiz']>;

export function QuizIntro(props: QuizOutline & { moduleId: string }) {
  const facts = [
    { label: 'Questions', value: props.questionCount },
    { label: 'Time limit', value: `${props.timeLimit} min` },
    { label: 'Pass mark', value: `${props.passingScore}%` },
  ];

  return (
    <div className="grid gap-5">
      <p className="text-muted">
        See what has stuck. The clock keeps running if you leave, and you can retake the quiz until
        you pass.
      </p>
      <dl className="grid grid-cols-3 divide-x rounded-control bg-canvas py-4 text-center">
        {facts.map(({ label, value }) => (
          <div key={label}>
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="text-xl font-semibold tracking-tight">{value}</dd>
          </div>
        ))}
      </dl>
      <StartButton moduleId={props.moduleId} label="Start Quiz" />
    </div>
  );
}

export function QuizLocked({ done, total }: { done: number; total: number }) {
  return (
    <div className="flex gap-4">
      <IconTile icon={Lock} tone="neutral" />
      <div className="text-sm text-muted">
        <h3 className="text-base text-ink">Quiz Locked</h3>
        <p>Complete every section to open it.</p>
        <p className="mt-1 font-medium">
          Progress: {done} of {total} sections completed
        </p>
      </div>
    </div>
  );
}
