import type { ExerciseField } from '@academy/api-types';
import type { DraftExercise } from '../exercise/draft-exercise';

function describeField(field: ExerciseField): string {
  const { label, type, optional, unit, options, columns, buildsOn, hint } = field;
  const details = [
    type,
    optional && 'optional',
    unit,
    options?.join(' / '),
    columns?.map((column) => `${column.label}: ${column.type}`).join(' / '),
    buildsOn &&
      `builds on ${[buildsOn.moduleId, buildsOn.sectionId, buildsOn.fieldId].filter(Boolean).join('/')}`,
  ];
  return `Field: ${label} (${details.filter(Boolean).join(', ')})${hint ? ` ${hint}` : ''}`;
}

/** All of it, as lines that a person can compare. */
export function describeExercise(exercise: DraftExercise): string[] {
  const { title, estimatedMinutes, required, review, brief, fields, rubric, example, target } =
    exercise;
  const findLabel = (fieldId: string) => fields.find(({ id }) => id === fieldId)?.label;
  const targetIds = target && [target.nameFieldId, target.baselineFieldId, target.targetFieldId];

  return [
    `${title} (${estimatedMinutes} min)`,
    `${required ? 'Required' : 'Optional'}, marked by ${review === 'staff' ? 'staff' : 'the learner'}`,
    brief,
    ...fields.map(describeField),
    ...rubric.map(
      ({ criterion, sectionId }) =>
        `Criterion: ${criterion}${sectionId ? ` (see ${sectionId})` : ''}`,
    ),
    ...(targetIds ? [`Target: ${targetIds.map(findLabel).join(', ')}`] : []),
    ...(example ? [`Example: ${example}`] : []),
  ];
}
