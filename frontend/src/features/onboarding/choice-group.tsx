import clsx from 'clsx';
import { listChosen, type Question } from './steps';

interface Props {
  question: Question;
  /** A list takes several options, and a text takes one. */
  answer: string | string[];
  onChange: (answer: string | string[]) => void;
}

export function ChoiceGroup({ question, answer, onChange }: Props) {
  const takesSeveral = Array.isArray(answer);
  const chosen = listChosen(question, answer);
  const options = Object.entries(question.options);
  if (options.length === 0) return null;

  function choose(value: string) {
    if (!takesSeveral) onChange(value);
    else
      onChange(chosen.includes(value) ? chosen.filter((old) => old !== value) : [...chosen, value]);
  }

  return (
    <fieldset className="min-w-0">
      <legend className="mb-3 font-semibold">
        {question.label}{' '}
        {takesSeveral && (
          <span className="block text-sm font-normal text-muted">Choose all that apply.</span>
        )}
      </legend>
      <div
        className={clsx(
          'grid gap-2 sm:grid-cols-2',
          question.wordy ? 'grid-cols-1' : 'grid-cols-2',
        )}
      >
        {options.map(([value, option]) => {
          const [label, explanation] = typeof option === 'string' ? [option] : option;
          return (
            <label
              key={value}
              className="flex min-h-11 cursor-pointer gap-2.5 rounded-control border bg-surface px-3 py-3 text-sm transition-colors hover:border-line-strong has-checked:border-brand-ink has-checked:bg-brand-soft"
            >
              <input
                type={takesSeveral ? 'checkbox' : 'radio'}
                name={question.name}
                value={value}
                checked={chosen.includes(value)}
                className="mt-0.5 size-4 shrink-0 accent-brand"
                onChange={() => {
                  choose(value);
                }}
              />
              <span className="min-w-0 font-medium">
                {label}{' '}
                {explanation && <span className="block font-normal text-muted">{explanation}</span>}
              </span>
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}
