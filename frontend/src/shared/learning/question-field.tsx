import type { AskedQuestion } from '@academy/api-types';
import { useId } from 'react';
import { detectDirection } from '../lib/direction';

interface Props {
  question: Pick<AskedQuestion, 'question' | 'options'>;
  chosen: number | undefined;
  isUnsaved?: boolean;
  disabled: boolean;
  onChoose: (option: number) => void;
}

export function QuestionField({ question, chosen, isUnsaved, disabled, onChoose }: Props) {
  const name = useId();

  return (
    <fieldset dir={detectDirection(question.question)} disabled={disabled} className="mt-2 min-w-0">
      <legend className="mb-4 max-w-full text-lg/snug font-medium whitespace-pre-wrap">
        {question.question}
      </legend>
      <div className="grid grid-cols-1 gap-2.5">
        {question.options.map((text, option) => (
          <label
            key={option}
            className="flex gap-3 rounded-xl border px-4 py-3.5 transition-colors has-checked:border-brand has-checked:bg-brand-soft has-enabled:cursor-pointer has-enabled:hover:border-brand"
          >
            <input
              type="radio"
              name={name}
              checked={option === chosen}
              className="mt-0.5 size-5 shrink-0 accent-brand"
              onChange={() => {
                onChoose(option);
              }}
            />
            <span className="min-w-0 flex-1 whitespace-pre-wrap">
              <bdi dir={detectDirection(text)}>{text}</bdi>
              {isUnsaved && option === chosen && (
                <span className="block text-sm font-medium whitespace-normal text-warning">
                  {' '}
                  Not saved yet
                </span>
              )}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
