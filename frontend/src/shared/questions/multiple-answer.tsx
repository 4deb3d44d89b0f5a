import { detectDirection } from '../lib/direction';
import type { AnswerProps } from './answer-props';

export function MultipleAnswer({ question, answer, onAnswer }: AnswerProps) {
  const chosen = Array.isArray(answer) ? answer : [];

  function toggle(option: number) {
    const next = chosen.includes(option)
      ? chosen.filter((each) => each !== option)
      : [...chosen, option].sort((a, b) => a - b);
    onAnswer(next.length > 0 ? next : null);
  }

  return (
    <div className="grid grid-cols-1 gap-2.5">
      {question.options.map((text, option) => (
        <label
          key={option}
          className="flex gap-3 rounded-xl border px-4 py-3.5 transition-colors has-checked:border-brand has-checked:bg-brand-soft has-enabled:cursor-pointer has-enabled:hover:border-brand"
        >
          <input
            type="checkbox"
            checked={chosen.includes(option)}
            className="mt-0.5 size-5 shrink-0 accent-brand"
            onChange={() => {
              toggle(option);
            }}
          />
          <span className="min-w-0 flex-1 whitespace-pre-wrap">
            <bdi dir={detectDirection(text)}>{text}</bdi>
          </span>
        </label>
      ))}
    </div>
  );
}
