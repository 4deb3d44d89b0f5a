import type { Criterion, CriterionComment, Exercise, Section } from '@academy/api-types';
import { Sparkles } from 'lucide-react';
import { Link } from 'react-router-dom';
import { modulePath } from '../../shared/lib/paths';
import { LessonText } from '../../shared/markdown/lesson-text';
import { Button } from '../../shared/ui/button';
import { Disclosure } from '../../shared/ui/disclosure';
import { Notice } from '../../shared/ui/notice';
import { useModelFeedback } from './use-model-feedback';
import type { WorkEditor } from './use-work-editor';

interface Props {
  exercise: Exercise;
  editor: WorkEditor;
  sections: Section[];
  hasAnswers: boolean;
}

/** Feedback by criterion: the learner's own ticks, and any comments by staff or by the model. */
export function Rubric({ exercise: { rubric, example }, editor, sections, hasAnswers }: Props) {
  const { work, checked } = editor;
  const model = useModelFeedback(editor);
  const staff = work.feedback.at(-1);
  if (rubric.length === 0 && example === '') return null;

  const findLesson = ({ sectionId = work.sectionId }: Criterion) =>
    sections.find(({ id }) => id === sectionId);

  return (
    <div className="grid grid-cols-1 gap-3 border-t pt-5">
      <div>
        <h4 className="font-semibold">Check your work</h4>
        {rubric.length > 0 && (
          <p className="text-sm text-muted">
            {example ? 'Compare it with the example, and tick' : 'Tick'} what is true of it.
          </p>
        )}
      </div>
      {example && <Example markdown={example} />}
      <ul className="grid grid-cols-1 gap-2">
        {rubric.map((criterion) => {
          const { id } = criterion;
          const isChecked = checked.includes(id);
          const comment = model.comments.find(({ criterionId }) => criterionId === id);
          const lesson = findLesson(criterion);
          const isElsewhere = lesson?.id !== work.sectionId;
          return (
            <li key={id} className="rounded-control border bg-surface px-3 text-sm">
              <label className="flex gap-3 py-3">
                <input
                  type="checkbox"
                  checked={isChecked}
                  className="size-5 shrink-0 accent-brand"
                  onChange={() => {
                    editor.setChecked(
                      isChecked ? checked.filter((each) => each !== id) : [...checked, id],
                    );
                  }}
                />
                <bdi>{criterion.criterion}</bdi>
              </label>
              {staff?.criteria[id] && (
                <div className="border-t py-3">
                  <p className="eyebrow text-muted">Your instructor</p>
                  <p dir="auto" className="mt-1 whitespace-pre-wrap">
                    {staff.criteria[id]}
                  </p>
                </div>
              )}
              {comment && <ModelComment {...comment} />}
              {lesson && (comment ?? (isElsewhere && !isChecked)) && (
                <p className="pb-3">
                  <Link to={modulePath(work.moduleId, lesson.id)} className="text-link">
                    Read again: {lesson.title}
                  </Link>
                </p>
              )}
            </li>
          );
        })}
      </ul>
      {model.isOffered && rubric.length > 0 && hasAnswers && (
        <div className="grid grid-cols-1 gap-2">
          <div className="flex flex-wrap gap-2">
            <Button variant="secondary" busy={model.isBusy} onClick={model.ask}>
              {!model.isBusy && <Sparkles />} Ask the model for feedback
            </Button>
            {model.isBusy && (
              <Button variant="ghost" onClick={model.stop}>
                Stop
              </Button>
            )}
          </div>
          <p role="status" className="text-sm text-muted">
            {model.isBusy &&
              `Reading your work: ${model.comments.length} of ${rubric.length} criteria done. `}
            {model.isOutdated && 'You have changed your work since these comments. '}A model reads
            your answers. It can be wrong, and decides nothing.
          </p>
          {model.failure && <Notice tone="danger">{model.failure}</Notice>}
        </div>
      )}
    </div>
  );
}

export function Example({ markdown }: { markdown: string }) {
  return (
    <Disclosure label="See a worked example">
      <div className="rounded-control border bg-surface p-4 [&_.lesson]:font-sans [&_.lesson]:text-sm/relaxed">
        <LessonText markdown={markdown} />
      </div>
    </Disclosure>
  );
}

function ModelComment({ quote, comment }: CriterionComment) {
  return (
    <div className="border-t py-3">
      <p className="flex items-center gap-1.5 eyebrow text-brand-ink">
        <Sparkles className="size-3.5" /> A model&apos;s comment
      </p>
      {quote && (
        <blockquote dir="auto" className="mt-2 border-s-2 border-line-strong ps-3 text-muted">
          “{quote}”
        </blockquote>
      )}
      <p dir="auto" className="mt-2 whitespace-pre-wrap">
        {comment}
      </p>
    </div>
  );
}
