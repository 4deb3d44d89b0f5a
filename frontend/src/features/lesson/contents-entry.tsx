import clsx from 'clsx';
import { Check, CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { StepState } from '../../shared/course/use-module-work';
import { detectDirection } from '../../shared/lib/direction';
import { Badge } from '../../shared/ui/badge';

const CIRCLES: Record<StepState, string> = {
  todo: 'border border-line-strong text-muted',
  done: 'bg-success text-surface',
  unsaved: 'bg-warning text-surface',
};

interface Props {
  /** Shown until the step is done. */
  mark: ReactNode;
  title: string;
  note?: string;
  state: StepState;
  isNew?: boolean;
}

export function ContentsEntry({ mark, title, note, state, isNew }: Props) {
  return (
    <>
      <span
        aria-hidden
        className={clsx(
          'grid size-6 shrink-0 place-items-center rounded-full text-xs font-semibold [&>svg]:size-3.5',
          CIRCLES[state],
        )}
      >
        {{ todo: mark, done: <Check strokeWidth={3} />, unsaved: <CloudOff /> }[state]}
      </span>
      <span dir={detectDirection(title)} className="relative min-w-0 flex-1 text-xs text-muted">
        <span className="block text-sm font-medium text-ink">{title}</span> <bdi>{note}</bdi>{' '}
        {state === 'done' && <span className="sr-only">Completed</span>}
        {state === 'unsaved' && <span className="ms-1 font-medium text-warning">Unsaved</span>}
      </span>{' '}
      {isNew && state === 'todo' && <Badge tone="warning">New</Badge>}
    </>
  );
}
