import type { Exercise, ExerciseWork, FieldErrors, Section } from '@academy/api-types';
import { normalizeAnswer } from '@academy/contracts/answers';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { FieldErrorsContext } from '../../shared/form/form';
import { Attachment, useAttachment } from './attachment';
import { toFieldName } from './inputs/field-group';
import { Rubric } from './rubric';
import { StaffFeedback } from './staff-feedback';
import { TrackTarget } from './track-target';
import { useWorkEditor } from './use-work-editor';
import { WorkFields } from './work-fields';
import { WorkFooter } from './work-footer';

interface Props {
  exercise: Exercise;
  work: ExerciseWork;
  sections: Section[];
}

/** It is no `<form>`, in which Enter in a number's box would hand the work in. */
export function WorkForm({ exercise, work, sections }: Props) {
  const editor = useWorkEditor(work);
  const attachment = useAttachment(work);
  const fields = useRef<HTMLDivElement>(null);
  const footer = useRef<HTMLDivElement>(null);
  const [hasTried, setTried] = useState(false);
  const isAnswered = (id: string) => normalizeAnswer(editor.getAnswer(id)) !== null;

  const errors: FieldErrors = {};
  for (const { id, optional } of hasTried ? exercise.fields : []) {
    if (!optional && !isAnswered(id)) errors[toFieldName(id)] = 'Answer this first';
  }
  for (const [id, { problem }] of Object.entries(editor.draft.edits)) {
    if (problem) errors[toFieldName(id)] = `Not saved. ${problem}`;
  }

  function submit() {
    flushSync(() => {
      setTried(true);
    });
    const faulty = fields.current?.querySelector<HTMLElement>(
      '[aria-invalid=true], [data-invalid], input:invalid',
    );
    // The button is about to go, and would take the keyboard's place on the page with it.
    (faulty ?? footer.current)?.focus();
    if (faulty) return;
    setTried(false);
    editor.submit(exercise.review);
  }

  return (
    <div className="grid grid-cols-1 gap-5">
      <StaffFeedback work={work} />
      <div ref={fields} className="grid grid-cols-1 gap-6">
        <FieldErrorsContext value={errors}>
          <WorkFields exercise={exercise} editor={editor} />
        </FieldErrorsContext>
      </div>
      {exercise.target && <TrackTarget target={exercise.target} editor={editor} />}
      <Attachment work={work} change={attachment} />
      <Rubric
        exercise={exercise}
        editor={editor}
        sections={sections}
        hasAnswers={exercise.fields.some(({ id }) => isAnswered(id))}
      />
      <div ref={footer} tabIndex={-1}>
        <WorkFooter
          exercise={exercise}
          editor={editor}
          isUploading={attachment.isPending}
          onSubmit={submit}
        />
      </div>
    </div>
  );
}
