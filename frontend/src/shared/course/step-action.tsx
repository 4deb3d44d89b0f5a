import clsx from 'clsx';
import { Check, CircleCheck, CloudOff } from 'lucide-react';
import { useRef } from 'react';
import { Button, type ButtonStyle } from '../ui/button';
import type { StepState } from './use-module-work';

interface Props extends ButtonStyle {
  state: StepState;
  label: string;
  doneLabel: string;
  onDone: () => void;
}

/** The button that ticks off a step, and then the word on whether that has been saved. */
export function StepAction({ state, label, doneLabel, onDone, ...style }: Props) {
  const container = useRef<HTMLDivElement>(null);
  const Icon = state === 'done' ? CircleCheck : CloudOff;

  function finish() {
    // The button is about to go, and would take the keyboard's place on the page with it.
    container.current?.focus({ preventScroll: true });
    onDone();
  }

  return (
    <div ref={container} tabIndex={-1} aria-live="polite" className="grid min-h-11 items-center">
      {state === 'todo' ? (
        <Button {...style} onClick={finish}>
          <Check /> {label}
        </Button>
      ) : (
        <p
          className={clsx(
            'flex animate-arrive items-center justify-center gap-2 text-sm font-semibold',
            state === 'done' ? 'text-success' : 'text-warning',
          )}
        >
          <Icon className="size-5" /> {state === 'done' ? doneLabel : 'Not saved yet'}
        </p>
      )}
    </div>
  );
}
