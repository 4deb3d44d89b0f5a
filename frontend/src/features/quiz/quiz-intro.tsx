import type { ModuleSummary } from '@academy/api-types';
import { Lock } from 'lucide-react';
import { QuizFacts } from '../../shared/course/quiz-facts';
import { plural } from '../../shared/lib/format';
import { IconTile } from '../../shared/ui/icon-tile';
import { StartButton } from './start-button';

export type QuizOutline = NonNullable<ModuleSummary['quiz']>;

export function QuizIntro(props: QuizOutline & { moduleId: string }) {
  return (
    <div className="grid gap-5">
      <p className="text-muted">
        See what has stuck. The clock keeps running if you leave, and{' '}
        {props.maxAttempts
          ? `you have ${plural(props.maxAttempts, 'attempt')}.`
          : 'you can retake the quiz until you pass.'}
      </p>
      <QuizFacts {...props} />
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
