import type { Exercise, ExerciseField } from '@academy/api-types';
import { normalizeAnswer } from '@academy/contracts/answers';
import { AnswerView } from '../../shared/exercises/answer-view';
import { isInConflict } from '../../shared/exercises/draft';
import { Button } from '../../shared/ui/button';
import { Notice } from '../../shared/ui/notice';
import { EarlierAnswer } from './earlier-answer';
import { AnswerInput } from './inputs/answer-input';
import type { WorkEditor } from './use-work-editor';

interface Props {
  exercise: Exercise;
  editor: WorkEditor;
}

export function WorkFields({ exercise, editor }: Props) {
  const { work, draft } = editor;
  const isAsked = (fieldId: string) => exercise.fields.some(({ id }) => id === fieldId);
  // An answer to a field that the author has removed is in the playbook, so it can still be changed.
  const fields = work.fields.map((field) =>
    isAsked(field.id) ? field : { ...field, optional: true },
  );
  const strays = Object.entries(draft.edits).filter(
    ([id]) => !fields.some((field) => field.id === id),
  );

  return (
    <>
      {fields.map((field) => (
        <WorkField key={`${field.id} ${field.type}`} field={field} editor={editor} />
      ))}
      {strays.map(([id, { value }]) => (
        <Notice key={id} tone="warning">
          <p>
            This answer could not be saved, because its question has been removed. Copy what you
            need.
          </p>
          <p className="my-2 whitespace-pre-wrap text-ink">
            {Array.isArray(value)
              ? value.map((row) => Object.values(row).join(', ')).join('\n')
              : value}
          </p>
          <Button
            variant="secondary"
            size="small"
            onClick={() => {
              editor.dropEdit(id);
            }}
          >
            Discard it
          </Button>
        </Notice>
      ))}
    </>
  );
}

function WorkField({ field, editor }: { field: ExerciseField; editor: WorkEditor }) {
  const { id, buildsOn } = field;
  const answer = editor.getAnswer(id);
  const edit = editor.draft.edits[id];
  const saved = editor.work.answers[id];
  const setAnswer: (value: typeof answer) => void = (value) => {
    editor.setAnswer(id, value);
  };

  return (
    <div>
      {buildsOn && (
        <EarlierAnswer
          source={{ moduleId: editor.work.moduleId, ...buildsOn }}
          field={field}
          onCopy={normalizeAnswer(answer) === null ? setAnswer : undefined}
        />
      )}
      <AnswerInput field={field} answer={answer} onChange={setAnswer} />
      {edit && isInConflict(edit, saved) && (
        <div data-invalid tabIndex={-1} className="mt-2">
          <Notice tone="warning">
            <p className="font-semibold">
              This answer was changed in another tab or on another device.
            </p>
            <div className="my-2 text-ink">
              {saved === undefined ? (
                'It was cleared there.'
              ) : (
                <AnswerView field={field} answer={saved} />
              )}
            </div>
            <div className="flex flex-wrap gap-2">
              <Button
                variant="secondary"
                size="small"
                onClick={() => {
                  editor.dropEdit(id);
                }}
              >
                Use that one
              </Button>
              <Button
                variant="secondary"
                size="small"
                onClick={() => {
                  editor.keepEdit(id);
                }}
              >
                Keep what I typed here
              </Button>
            </div>
          </Notice>
        </div>
      )}
    </div>
  );
}
