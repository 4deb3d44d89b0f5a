import { LoaderCircle, Search } from 'lucide-react';
import { useState } from 'react';
import { useCurrentCourse } from '../../shared/course/current-course';
import { useSite } from '../../shared/site/queries';
import { CloseButton, Modal } from '../../shared/ui/dialog';
import { countOptions, ResultList } from './result-list';
import { SearchStatus } from './search-status';
import { useActiveOption } from './use-active-option';
import { useSearch } from './use-search';

const MAX_LENGTH = 200;

function useSearchLabel(): string {
  const { hasSeveral, extras } = useCurrentCourse();
  const title = useSite().data?.course?.title;
  if (hasSeveral && title) return `Search ${title}`;
  return extras?.tools === false ? 'Search lessons' : 'Search lessons and tools';
}

export function SearchDialog({ onClose }: { onClose: () => void }) {
  const label = useSearchLabel();
  const [text, setText] = useState('');
  const search = useSearch(text);
  const { results, isStale } = search;
  const count = results ? countOptions(results) : 0;
  const options = useActiveOption(count);

  return (
    <Modal
      aria-label="Search"
      className="mt-3 max-h-[min(40rem,100dvh-1.5rem)] max-w-2xl flex-col overflow-hidden open:flex sm:mt-[10vh] sm:max-h-[min(40rem,80dvh)]"
      onClose={onClose}
      onClick={({ target, currentTarget }) => {
        // The content fills the dialog, so only a press on the backdrop lands on it.
        if (target === currentTarget) onClose();
      }}
    >
      <div className="flex items-center gap-3 border-b-2 py-2 pr-2 pl-4 has-[input:focus]:border-brand-ink">
        {isStale ? (
          <LoaderCircle className="size-5 shrink-0 animate-spin text-muted" />
        ) : (
          <Search className="size-5 shrink-0 text-muted" />
        )}
        <input
          dir="auto"
          role="combobox"
          aria-label={label}
          aria-autocomplete="list"
          aria-expanded={count > 0}
          aria-controls={count > 0 ? options.listId : undefined}
          aria-activedescendant={options.activeId}
          placeholder={label}
          autoComplete="off"
          autoCapitalize="none"
          enterKeyHint="go"
          maxLength={MAX_LENGTH}
          value={text}
          className="h-10 min-w-0 flex-1 text-base outline-hidden placeholder:text-muted"
          onChange={({ target }) => {
            setText(target.value);
            options.setActive(0);
          }}
          onKeyDown={(event) => {
            options.onKeyDown(event, !isStale);
          }}
        />
        <CloseButton onClick={onClose} />
      </div>
      {results && count > 0 && (
        <ResultList results={results} query={search.query} options={options} onChoose={onClose} />
      )}
      <SearchStatus search={search} count={count} />
    </Modal>
  );
}
