import type { Exercise, ExerciseField } from '@academy/api-types';
import { type Answer, normalizeAnswer, toPlainText } from '@academy/contracts/answers';
import { useState } from 'react';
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
          <p className="my-2 whitespace-pre-wrap text-ink">{toPlainText(value)}</p>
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

function fitsField(answer: Answer, { type, options = [] }: ExerciseField): boolean {
  if (type === 'choice') return options.some((option) => option === answer);
  if (type === 'table') return Array.isArray(answer);
  return typeof answer === (type === 'number' ? 'number' : 'string');
}

function WorkField({ field, editor }: { field: ExerciseField; editor: WorkEditor }) {
  const { id, buildsOn } = field;
  const answer = editor.getAnswer(id);
  const edit = editor.draft.edits[id];
  const saved = editor.work.answers[id];
  // It stays on show while the learner writes the new one.
  const [misfit] = useState(saved !== undefined && !fitsField(saved, field) ? saved : undefined);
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
      {misfit !== undefined && (
        <div className="mt-2">
          <Notice tone="warning">
            <p>This question has changed. A new answer replaces your earlier one:</p>
            <p className="mt-1 whitespace-pre-wrap text-ink">{toPlainText(misfit)}</p>
          </Notice>
        </div>
      )}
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
