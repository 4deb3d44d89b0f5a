import type { LessonHit } from '@academy/api-types';
import { fold } from '@academy/contracts/search';
import { BookOpen, ExternalLink, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePathInCourse } from '../../shared/course/current-course';
import { passagePath } from '../../shared/course/passage-path';
import { detectDirection } from '../../shared/lib/direction';
import { notesPath } from '../../shared/notes/paths';
import { ToolIcon } from '../../shared/resources/tool-icon';
import { ToolLink } from '../../shared/resources/tool-link';
import { NoteHit } from './note-hit';
import type { Results } from './queries';
import type { ActiveOption } from './use-active-option';

interface Props {
  results: Results;
  query: string;
  options: ActiveOption;
  onChoose: () => void;
}

/** If some notes are left out, a link to all of them follows the others. */
const countNoteOptions = ({ notes, noteCount }: Results) =>
  notes.length + (noteCount > notes.length ? 1 : 0);

export const countOptions = (results: Results) =>
  results.lessons.length + results.tools.length + countNoteOptions(results);

export function ResultList({ results, query, options, onChoose }: Props) {
  const { lessons, tools, notes, noteCount } = results;
  const inCourse = usePathInCourse();

  // Options are links, so that one can also be opened in a new tab.
  const option = (index: number) => ({
    id: options.optionId(index),
    role: 'option',
    'aria-selected': index === options.active,
    tabIndex: -1,
    className:
      'relative flex scroll-mt-10 scroll-mb-2 items-start gap-3 rounded-xl p-2.5 text-sm hover:bg-canvas aria-selected:bg-canvas aria-selected:outline-2 aria-selected:-outline-offset-2 aria-selected:outline-brand-ink',
    onClick: onChoose,
  });

  // Someone who types a tool's name wants the tool, and not the lessons that mention it.
  const toolsFirst = tools[0] && fold(tools[0].name).startsWith(fold(query));
  const firstNote = toolsFirst ? tools.length : 0;
  const firstLesson = firstNote + countNoteOptions(results);
  const toolGroup = (
    <Group title="Tools">
      {tools.map((tool, index) => (
        <ToolLink
          key={tool.id}
          tool={tool}
          {...option(toolsFirst ? index : firstLesson + lessons.length + index)}
        >
          <ToolIcon tool={tool} />
          <span className="min-w-0 flex-1">
            <span dir={detectDirection(tool.name)} className="block font-semibold">
              {tool.name}
            </span>{' '}
            <span dir={detectDirection(tool.description)} className="line-clamp-2 text-muted">
              {tool.description}
            </span>
          </span>
          {tool.isExternal && <ExternalLink className="mt-0.5 size-4 shrink-0 text-muted" />}
        </ToolLink>
      ))}
    </Group>
  );

  return (
    <div
      id={options.listId}
      role="listbox"
      aria-label="Results"
      tabIndex={-1}
      className="overflow-y-auto overscroll-contain px-2 pb-2"
    >
      {toolsFirst && toolGroup}
      {notes.length > 0 && (
        <Group title="Your notes">
          {notes.map((note, index) => (
            <NoteHit key={note.id} note={note} query={query} {...option(firstNote + index)} />
          ))}
          {noteCount > notes.length && (
            <Link to={inCourse(notesPath(query))} {...option(firstNote + notes.length)}>
              <span className="ps-13 font-medium text-brand-ink">See all {noteCount} notes</span>
            </Link>
          )}
        </Group>
      )}
      <Group title="Lessons">
        {lessons.map((hit, index) => (
          <Link
            key={`${hit.moduleId}/${hit.sectionId}`}
            to={passagePath(hit)}
            {...option(firstLesson + index)}
          >
            <Lesson hit={hit} />
          </Link>
        ))}
      </Group>
      {!toolsFirst && toolGroup}
    </div>
  );
}

function Group({ title, children }: { title: string; children: ReactNode[] }) {
  if (children.length === 0) return null;

  return (
    <div role="group" aria-label={title}>
      <p aria-hidden className="eyebrow px-2.5 pt-4 pb-1.5 text-muted">
        {title}
      </p>
      {children}
    </div>
  );
}

function Lesson({ hit }: { hit: LessonHit }) {
  const Icon = hit.locked ? Lock : BookOpen;

  return (
    <>
      <span className="grid size-10 shrink-0 place-items-center rounded-xl bg-sunken text-muted">
        <Icon className="size-5" />
      </span>
      <span className="min-w-0 flex-1">
        <span dir={detectDirection(hit.title)} className="block font-semibold">
          {hit.title}
        </span>{' '}
        <span
          dir={detectDirection(hit.moduleTitle)}
          className="block text-xs/5 font-medium text-brand-ink"
        >
          {hit.moduleTitle}
          {hit.locked && <span className="text-muted"> · Locked</span>}
        </span>{' '}
        {hit.excerpt && (
          <span dir={detectDirection(hit.excerpt)} className="line-clamp-2 text-muted">
            {hit.excerpt}
          </span>
        )}
      </span>
    </>
  );
}
