import { Flag, Lightbulb, PartyPopper } from 'lucide-react';
import type { Suggestion } from './rules';

const MAX_SHOWN = 2;
const MAX_LENGTH = 60;
const ICONS = { tip: Lightbulb, encouragement: PartyPopper, 'next-step': Flag };

function truncate(text: string) {
  const characters = Array.from(text);
  return characters.length > MAX_LENGTH ? `${characters.slice(0, MAX_LENGTH).join('')}...` : text;
}

/** Those that the panel has room for. */
export const topSuggestions = (suggestions: Suggestion[]) => suggestions.slice(0, MAX_SHOWN);

interface Props {
  suggestions: Suggestion[];
  onAsk: (question: string) => void;
}

export function SuggestionPanel({ suggestions, onAsk }: Props) {
  if (suggestions.length === 0) return null;

  return (
    <ul aria-label="Suggestions" className="grid grid-cols-1 gap-2">
      {suggestions.map(({ id, type, title, content, action }) => {
        const Icon = ICONS[type];
        return (
          <li
            key={id}
            className="relative flex gap-2.5 rounded-control bg-sunken px-3 py-2.5 hover:bg-brand-soft"
          >
            <Icon className="mt-0.5 size-4 shrink-0 text-brand-ink" />
            <div className="min-w-0">
              <p className="font-semibold">{title}</p>
              <p className="text-xs/5 text-muted">{truncate(content)}</p>
              <button
                type="button"
                className="stretched-link rounded-xs text-xs/5 font-semibold text-brand-ink"
                onClick={() => {
                  onAsk(action.question);
                }}
              >
                {action.label}
              </button>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
