import { detectDirection } from '../../../shared/lib/direction';
import type { Suggestion } from '../suggestions/rules';
import { SuggestionPanel, topSuggestions } from '../suggestions/suggestion-panel';

interface Props {
  questions: string[];
  suggestions: Suggestion[];
  justAsked?: string;
  onAsk: (question: string) => void;
}

/** What could be asked now. Nothing is offered twice, nor suggested when it has just been done. */
export function NextQuestions({ questions, suggestions, justAsked, onAsk }: Props) {
  const shown = topSuggestions(suggestions.filter(({ action }) => action.question !== justAsked));
  const chips = [...new Set(questions)].filter((question) =>
    shown.every(({ action }) => action.question !== question),
  );

  return (
    <>
      {chips.length > 0 && (
        <ul aria-label="Questions to ask" className="flex flex-wrap gap-2">
          {chips.map((question) => (
            <li key={question} className="max-w-full">
              <button
                dir={detectDirection(question)}
                type="button"
                className="min-h-11 max-w-full rounded-3xl border border-brand/40 px-3.5 py-1.5 text-start text-sm font-medium text-brand-ink hover:bg-brand-soft"
                onClick={() => {
                  onAsk(question);
                }}
              >
                {question}
              </button>
            </li>
          ))}
        </ul>
      )}
      <SuggestionPanel suggestions={shown} onAsk={onAsk} />
    </>
  );
}
