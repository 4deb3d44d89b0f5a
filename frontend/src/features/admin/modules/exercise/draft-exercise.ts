import type { Criterion, Exercise, ExerciseColumn, ExerciseField } from '@academy/api-types';
import type { TypedNumber } from '../../../../shared/numbers/typed-number';
import { newId } from '../draft/new-id';

/** An exercise as its form holds it. A field keeps what was typed for another type, until it is saved. */
export interface DraftExercise extends Omit<Exercise, 'estimatedMinutes'> {
  estimatedMinutes: TypedNumber;
}

export const newField = (): ExerciseField => ({ id: newId('f'), label: '', type: 'text' });

export const newColumn = (): ExerciseColumn => ({ id: newId('c'), label: '', type: 'text' });

export const newCriterion = (): Criterion => ({ id: newId('r'), criterion: '' });

export const newExercise = (): DraftExercise => ({
  title: '',
  brief: '',
  fields: [newField()],
  rubric: [],
  example: '',
  review: 'self',
  required: false,
  estimatedMinutes: 10,
});

/** As it would be saved in a module with these sections. */
export function toWrittenExercise(draft: DraftExercise, sections: { id: string }[]): Exercise {
  return {
    ...draft,
    estimatedMinutes: Number(draft.estimatedMinutes),
    fields: draft.fields.map(toWrittenField),
    rubric: draft.rubric.map(({ sectionId, ...criterion }) =>
      sections.some(({ id }) => id === sectionId) ? { ...criterion, sectionId } : criterion,
    ),
  };
}

function toWrittenField({ unit, options = [], columns = [], ...field }: ExerciseField) {
  switch (field.type) {
    case 'text':
      return field;
    case 'number':
      return { ...field, unit };
    case 'choice':
      return { ...field, options: options.map((option) => option.trim()).filter(Boolean) };
    case 'table':
      return { ...field, columns };
  }
}
