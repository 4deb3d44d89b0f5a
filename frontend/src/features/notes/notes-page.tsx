import type { ModuleSummary, Note } from '@academy/api-types';
import { matchesSearch } from '@academy/contracts/search';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { Highlighter } from 'lucide-react';
import { useCourseId } from '../../shared/course/current-course';
import { useModules } from '../../shared/course/queries';
import { TextField } from '../../shared/form/field';
import { plural } from '../../shared/lib/format';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { PageHeading } from '../../shared/ui/page-heading';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { groupByPlace } from './group-by-place';
import { ModuleNotesCard } from './module-notes-card';
import { NoteDialog } from './note-dialog';
import { courseNotesQuery } from './queries';
import { useNotebook } from './use-notebook';
import { useSearchText } from './use-search-text';

const placeholder = (
  <Skeleton className="grid gap-6">
    <SkeletonBlock className="h-16" />
    <SkeletonBlock className="h-52" />
  </Skeleton>
);

export default function NotesPage() {
  const notes = useQuery(courseNotesQuery(useCourseId()));
  const modules = useModules();

  return (
    <div className="page-width max-w-3xl py-8 sm:py-10">
      <PageHeading title="Notes" text="What you highlighted and wrote in the lessons." />
      <Loaded load={notes} what="your notes" placeholder={placeholder}>
        {() => (
          <Loaded load={modules} what="your notes" placeholder={placeholder}>
            {(course) => <Notes notes={notes} modules={course} />}
          </Loaded>
        )}
      </Loaded>
    </div>
  );
}

function Notes({ notes, modules }: { notes: UseQueryResult<Note[]>; modules: ModuleSummary[] }) {
  const courseId = useCourseId();
  const notebook = useNotebook(notes);
  const { listRef } = notebook;
  const [search, setSearch] = useSearchText();
  const all = notebook.entries.filter(({ note, saved }) => saved ?? note.courseId === courseId);
  const found = all.filter(({ note }) =>
    matchesSearch(`${note.text} ${note.highlight?.exact ?? ''}`, search),
  );

  return (
    <div ref={listRef} tabIndex={-1} className="grid grid-cols-1 gap-6">
      {all.length === 0 ? (
        <Message
          icon={Highlighter}
          title="No notes yet"
          text="Select words in a lesson to highlight them, or choose Add a note under it."
        />
      ) : (
        <div role="search" className="print:hidden">
          <TextField
            type="search"
            name="q"
            label="Search your notes"
            autoComplete="off"
            maxLength={200}
            value={search}
            onChange={({ target }) => {
              setSearch(target.value);
            }}
          />
          <p role="status" className="mt-2 text-sm text-muted">
            {found.length > 0 ? plural(found.length, 'note') : 'No note has all of these words.'}
          </p>
        </div>
      )}
      {groupByPlace(found, modules).map((group) => (
        <ModuleNotesCard key={group.module?.id ?? ''} {...group} notebook={notebook} />
      ))}
      <NoteDialog notebook={notebook} />
    </div>
  );
}
