import { useState } from 'react';
import { SelectField } from '../form/field';
import { detectDirection } from '../lib/direction';
import type { AnswerProps } from './answer-props';

/** A closed select cuts off a text that is longer than this on a phone. */
const SHORT_MATCH = 22;

/** It is an answer once every option has a match. Two options may have the same one. */
export function MatchingAnswer({ question, answer, onAnswer }: AnswerProps) {
  const { options, matches = [] } = question;
  const [begun, setBegun] = useState<(number | undefined)[]>(options.map(() => undefined));
  const chosen = Array.isArray(answer) ? answer : begun;

  function choose(option: number, match: number) {
    const next = options.map((_, each) => (each === option ? match : chosen[each]));
    setBegun(next);
    if (next.every((each) => each !== undefined)) onAnswer(next);
  }

  return (
    <div className="grid grid-cols-1 gap-4">
      {options.map((text, option) => {
        const match = matches[chosen[option] ?? -1] ?? '';
        return (
          <SelectField
            key={option}
            name={`match-${option}`}
            label={text}
            hint={match.length > SHORT_MATCH ? match : undefined}
            dir={detectDirection(match)}
            value={chosen[option] ?? ''}
            onChange={({ target }) => {
              choose(option, Number(target.value));
            }}
          >
            <option value="" disabled>
              Choose…
            </option>
            {matches.map((each, index) => (
              <option key={index} value={index}>
                {each}
              </option>
            ))}
          </SelectField>
        );
      })}
    </div>
  );
}
