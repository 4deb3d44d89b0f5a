import type { Exercise, ModuleWithLessons } from '@academy/api-types';
import clsx from 'clsx';
import { ChevronDown, ListChecks, Play } from 'lucide-react';
import { useId, useState } from 'react';
import { flushSync } from 'react-dom';
import { Link } from 'react-router-dom';
import type { ModuleWork } from '../../shared/course/use-module-work';
import { plural } from '../../shared/lib/format';
import { modulePath } from '../../shared/lib/paths';
import { ContentsEntry } from './contents-entry';

export const ROW =
  'flex w-full items-center gap-3 rounded-control px-3 py-2.5 text-start -outline-offset-2 hover:bg-sunken aria-[current]:bg-brand-soft';

interface Props {
  module: ModuleWithLessons;
  work: ModuleWork;
  currentId: string | undefined;
  onVideo: () => void;
  onQuiz: () => void;
}

function describeExercise({ required }: Exercise, isDone?: boolean): string {
  if (isDone) return 'Exercise done';
  return required ? 'Required exercise' : 'Exercise';
}

/** A side list on a wide screen. On a narrow one it folds away, to leave room for the lesson. */
export function ModuleContents({ module, work, currentId, onVideo, onQuiz }: Props) {
  const [open, setOpen] = useState(false);
  const listId = useId();
  const { sections } = module.content;
  const done = sections.filter(({ id }) => work.section(id) !== 'todo').length;
  const summary = (
    <>
      <span className="flex-1 text-left font-semibold">Sections</span>{' '}
      <span className="text-sm text-muted">
        {done} of {sections.length} done
      </span>
    </>
  );

  // Folding the list moves the page, so it has to happen before the scroll.
  const foldAnd = (go: () => void) => () => {
    flushSync(() => {
      setOpen(false);
    });
    go();
  };

  return (
    <nav
      aria-label="Module contents"
      className="card lg:sticky lg:top-[calc(var(--top-bar-height)+2rem)] lg:max-h-[calc(100dvh-var(--top-bar-height)-3.5rem)] lg:overflow-y-auto"
    >
      <p className="flex items-baseline px-5 pt-4 pb-2 max-lg:hidden">{summary}</p>
      <button
        type="button"
        aria-expanded={open}
        aria-controls={listId}
        className="flex min-h-13 w-full items-center gap-2 rounded-card px-5 lg:hidden"
        onClick={() => {
          setOpen(!open);
        }}
      >
        {summary}
        <ChevronDown className={clsx('size-4 transition-transform', open && 'rotate-180')} />
      </button>
      <ol id={listId} className={clsx('px-2 pb-2', !open && 'max-lg:hidden')}>
        {module.videoUrl && (
          <li>
            <button type="button" className={ROW} onClick={foldAnd(onVideo)}>
              <ContentsEntry mark={<Play />} title="Module video" state={work.video} />
            </button>
          </li>
        )}
        {sections.map(({ id, title, estimatedMinutes, exercise }, index) => (
          <li key={id}>
            <Link
              to={modulePath(module.id, id)}
              aria-current={id === currentId ? 'step' : undefined}
              className={ROW}
              onClick={() => {
                setOpen(false);
              }}
            >
              <ContentsEntry
                mark={index + 1}
                title={title}
                note={`${estimatedMinutes} min${exercise ? ` · ${describeExercise(exercise, work.saved?.exerciseIds.includes(id))}` : ''}`}
                state={work.section(id)}
                isNew={work.saved?.newSectionIds.includes(id)}
              />
            </Link>
          </li>
        ))}
        {module.quiz && (
          <li>
            <button type="button" className={ROW} onClick={foldAnd(onQuiz)}>
              <ContentsEntry
                mark={<ListChecks />}
                title="Quiz"
                note={plural(module.quiz.questionCount, 'question')}
                state={work.saved?.quizCompleted ? 'done' : 'todo'}
              />
            </button>
          </li>
        )}
      </ol>
    </nav>
  );
}
