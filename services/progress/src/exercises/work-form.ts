import type { Answers, Exercise, ExerciseField, WorkForm } from '@academy/contracts';

/**
 * The exercise's fields as they are now, with the answered fields and columns that its author has
 * removed. An edit of an exercise must not take a learner's words out of their playbook.
 */
export function toWorkForm(
  { title, fields, target }: Exercise,
  before: WorkForm | undefined,
  answers: Answers,
): WorkForm {
  const earlier = before?.fields ?? [];
  const removed = earlier.filter(
    ({ id }) => answers[id] !== undefined && !fields.some((field) => field.id === id),
  );
  const current = fields.map((field) => {
    const old = earlier.find(({ id }) => id === field.id);
    return old ? withAnsweredColumns(field, old, answers) : field;
  });
  return { title, fields: [...current, ...removed], ...(target && { target }) };
}

function withAnsweredColumns(field: ExerciseField, old: ExerciseField, answers: Answers) {
  const rows = answers[field.id];
  if (!Array.isArray(rows)) return field;

  const { columns = [] } = field;
  const removed = (old.columns ?? []).filter(
    ({ id }) => rows.some((row) => id in row) && !columns.some((column) => column.id === id),
  );
  return { ...field, columns: [...columns, ...removed] };
}
