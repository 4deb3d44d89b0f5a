import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { detectDirection } from '../lib/direction';
import { Button } from '../ui/button';
import type { AnswerProps } from './answer-props';

const MOVES = [
  { way: 'up', step: -1, turn: 'rotate-180' },
  { way: 'down', step: 1, turn: '' },
];

/** The order that it starts in is no answer yet. Only with two options can that order be right. */
export function OrderingAnswer({ question: { options }, answer, onAnswer }: AnswerProps) {
  const order = Array.isArray(answer) ? answer : options.map((_, option) => option);
  const [announcement, setAnnouncement] = useState('');

  function move(option: number, to: number, button: HTMLElement) {
    flushSync(() => {
      onAnswer(order.filter((each) => each !== option).toSpliced(to, 0, option));
      setAnnouncement(`${options[option]} is now ${to + 1} of ${order.length}.`);
    });
    // A browser takes the focus from an element that is moved.
    button.focus();
  }

  return (
    <>
      <ol className="grid list-none grid-cols-1 gap-2.5">
        {order.map((option, place) => (
          <li key={option} className="flex items-center rounded-xl border py-1 ps-3.5 pe-1">
            <span className="me-2.5 text-sm font-semibold text-muted tabular-nums">
              {place + 1}
            </span>
            <span className="min-w-0 flex-1 py-2 whitespace-pre-wrap">
              <bdi dir={detectDirection(options[option])}>{options[option]}</bdi>
            </span>
            {MOVES.map(({ way, step, turn }) => {
              const isPossible = place + step >= 0 && place + step < order.length;
              // At an end of the list it is inert but not disabled, which would drop the focus.
              return (
                <button
                  key={way}
                  type="button"
                  aria-label={`Move ${way}: ${options[option]}`}
                  aria-disabled={!isPossible}
                  className="grid h-11 w-9 shrink-0 place-items-center rounded-control text-muted hover:bg-sunken hover:text-ink disabled:opacity-30 aria-disabled:opacity-30 sm:w-11"
                  onClick={({ currentTarget }) => {
                    if (isPossible) move(option, place + step, currentTarget);
                  }}
                >
                  <ChevronDown className={`size-5 ${turn}`} />
                </button>
              );
            })}
          </li>
        ))}
      </ol>
      {options.length === 2 && !Array.isArray(answer) && (
        <Button
          variant="secondary"
          size="small"
          className="mt-2.5"
          onClick={() => {
            onAnswer(order);
          }}
        >
          Keep this order
        </Button>
      )}
      <p aria-live="polite" className="sr-only">
        {announcement}
      </p>
    </>
  );
}
