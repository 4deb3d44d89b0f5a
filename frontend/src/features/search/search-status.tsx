import { RotateCw } from 'lucide-react';
import { explain } from '../../shared/api/errors';
import { plural } from '../../shared/lib/format';
import { Button } from '../../shared/ui/button';
import type { SearchState } from './use-search';

function describe({ typedQuery, isStale, error }: SearchState, count: number): string {
  if (typedQuery === '') return 'Type a topic, a task or the name of a tool.';
  if (error) return `The search failed. ${explain(error)}`;
  if (isStale) return 'Searching...';
  return count > 0
    ? plural(count, 'result')
    : `Nothing found for “${typedQuery}”. Try other words.`;
}

export function SearchStatus({ search, count }: { search: SearchState; count: number }) {
  return (
    <div
      className={
        count > 0
          ? 'flex justify-between border-t px-4 py-2 text-xs text-muted'
          : 'px-4 py-8 text-center text-sm text-muted'
      }
    >
      <p role="status">{describe(search, count)}</p>
      {count > 0 && (
        <p aria-hidden className="max-sm:hidden">
          ↑ ↓ to move · Enter to open · Esc to close
        </p>
      )}
      {search.error && (
        <Button variant="secondary" className="mt-4" onClick={() => void search.retry()}>
          <RotateCw /> Try again
        </Button>
      )}
    </div>
  );
}
