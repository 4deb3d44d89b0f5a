import type { Problems } from '../draft/problems';
import type { DraftExercise } from './draft-exercise';

/** A path such as `exercise.fields.0.columns.1.label`, with each item's id in place of its index. */
export function withExerciseIds(path: string[], { fields, rubric }: DraftExercise): string[] {
  const [, list, index, innerList, innerIndex] = path;
  const field = list === 'fields' ? fields[Number(index)] : undefined;
  const item = list === 'rubric' ? rubric[Number(index)] : field;
  if (!item) return path;

  const column = innerList === 'columns' && field?.columns?.[Number(innerIndex)];
  return (column ? path.with(4, column.id) : path).with(2, item.id);
}

export const hasProblemIn = (problems: Problems, ...names: string[]) =>
  Object.keys(problems).some((path) => names.includes(path.split('.')[0] ?? ''));
