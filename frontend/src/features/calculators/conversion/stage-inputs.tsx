import { Plus, X } from 'lucide-react';
import { useRef } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../../../shared/ui/button';
import { NameInput, NumberInput } from '../common/controls';
import type { Texts } from '../common/fields';
import { useInputs } from '../common/use-inputs';
import { listStages, MAX_STAGES, MIN_STAGES, withNewStage, withoutStage } from './stages';

export function StageInputs() {
  const { typed, set } = useInputs();
  const list = useRef<HTMLOListElement>(null);
  const stages = listStages(typed);

  /** The pressed button may go, so the focus moves to a stage. */
  function change(texts: Texts, focusOn: number) {
    flushSync(() => {
      set(texts);
    });
    list.current?.children[focusOn]?.querySelector('input')?.focus();
  }

  return (
    <div className="border-b pb-5">
      <ol ref={list} aria-label="Stages" className="grid grid-cols-1 gap-3">
        {stages.map(({ title, name, count }, index) => (
          <li key={title} className="flex items-start gap-1">
            <div className="grid min-w-0 flex-1 grid-cols-2 gap-2">
              <NameInput field={name} />
              <NumberInput field={count} />
            </div>
            {stages.length > MIN_STAGES && (
              <button
                type="button"
                aria-label={`Remove ${title.toLowerCase()}`}
                className="mt-6.5 -mr-2 grid h-11 w-9 place-items-center rounded-control text-muted hover:bg-sunken hover:text-ink"
                onClick={() => {
                  change(withoutStage(typed, index), Math.min(index, stages.length - 2));
                }}
              >
                <X className="size-4" />
              </button>
            )}
          </li>
        ))}
      </ol>
      {stages.length < MAX_STAGES && (
        <Button
          variant="secondary"
          size="small"
          className="mt-4"
          onClick={() => {
            change(withNewStage(typed), stages.length - 1);
          }}
        >
          <Plus /> Add a stage
        </Button>
      )}
    </div>
  );
}
