import type { Note } from '@academy/api-types';
import { Highlighter } from 'lucide-react';
import { Link, type LinkProps } from 'react-router-dom';
import { usePathInCourse } from '../../shared/course/current-course';
import { useModules } from '../../shared/course/queries';
import { detectDirection } from '../../shared/lib/direction';
import { findPlace, notePath, notesPath } from '../../shared/notes/paths';

interface Props extends Omit<LinkProps, 'to'> {
  note: Note;
  query: string;
}

/** Leads to the note's place in its lesson, or to the notes page if that place is gone. */
export function NoteHit({ note, query, ...link }: Props) {
  const inCourse = usePathInCourse();
  const { section } = findPlace(useModules().data ?? [], note);
  const quotation = note.highlight && `“${note.highlight.exact}”`;
  const [title = '', detail] = [note.text, quotation].filter((part): part is string =>
    Boolean(part),
  );

  return (
    <Link {...link} to={section ? notePath(note) : inCourse(notesPath(query))}>
      <span className="grid size-10 shrink-0 place-items-center rounded-xl bg-sunken text-muted">
        <Highlighter className="size-5" />
      </span>
      <span className="min-w-0 flex-1">
        <span dir={detectDirection(title)} className="line-clamp-2 font-semibold">
          {title}
        </span>{' '}
        <span
          dir={detectDirection(section?.title)}
          className="block text-xs/5 font-medium text-brand-ink"
        >
          {section?.title}
        </span>{' '}
        <span dir={detectDirection(detail)} className="line-clamp-1 text-muted">
          {detail}
        </span>
      </span>
    </Link>
  );
}
