import { ArrowRight, X } from 'lucide-react';
import { IconButton } from '../icon-button';
import type { Nudge } from './use-nudge';

interface Props {
  nudge: Nudge;
  onAction: () => void;
  onDismiss: () => void;
}

export function NudgeBubble({ nudge, onAction, onDismiss }: Props) {
  return (
    <div
      role="group"
      aria-label="Tip from your mentor"
      data-corner="bubble"
      className="pointer-events-auto flex items-start border-t border-brand/40 bg-surface text-sm md:w-72 md:animate-arrive md:rounded-card md:rounded-br-sm md:border md:shadow-raised"
      onKeyDown={({ key }) => {
        if (key === 'Escape') onDismiss();
      }}
    >
      <div className="min-w-0 flex-1 pt-2 pl-4 md:pt-3">
        <p className="font-semibold max-md:mr-1.5 max-md:inline">{nudge.title}</p>
        <p className="text-muted max-md:inline md:mt-0.5">{nudge.content}</p>
        <button
          type="button"
          className="-ml-2 flex min-h-9 md:min-h-11 items-center gap-1.5 rounded-control px-2 font-semibold text-brand-ink -outline-offset-2 hover:underline"
          onClick={onAction}
        >
          {nudge.action.label} <ArrowRight className="size-4" />
        </button>
      </div>
      <IconButton icon={X} label="Dismiss the tip" onClick={onDismiss} />
    </div>
  );
}
