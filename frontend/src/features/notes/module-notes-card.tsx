import { useId } from 'react';
import { Link } from 'react-router-dom';
import { detectDirection } from '../../shared/lib/direction';
import { notePath } from '../../shared/notes/paths';
import type { ModuleNotes } from './group-by-place';
import { NoteItem } from './note-item';
import type { Notebook } from './use-notebook';

export function ModuleNotesCard({
  module,
  sections,
  notebook,
}: ModuleNotes & { notebook: Notebook }) {
  const titleId = useId();

  return (
    <section aria-labelledby={titleId} className="card px-4 pt-5 pb-2 sm:px-6">
      <h2 id={titleId} dir={detectDirection(module?.title)} className="text-lg">
        {module?.title ?? 'From modules that are no longer in the course'}
      </h2>
      {sections.map(({ id, title, entries }) => (
        <div key={id}>
          {module && (
            <h3 dir={detectDirection(title)} className="mt-4 text-sm text-muted">
              {title ?? 'From sections that are no longer in the module'}
            </h3>
          )}
          <ul className="divide-y">
            {entries.map((entry) => (
              <NoteItem key={entry.note.id} entry={entry} notebook={notebook}>
                {title !== undefined && (
                  <Link to={notePath(entry.note)} className="text-link py-1">
                    Open in the lesson <span className="sr-only">{title}</span>
                  </Link>
                )}
              </NoteItem>
            ))}
          </ul>
        </div>
      ))}
    </section>
  );
}
