import type { ExerciseField } from '@academy/api-types';
import { type ReactNode, use, useId } from 'react';
import type { FieldProps } from '../../../shared/form/field';
import { FieldErrorsContext } from '../../../shared/form/form';

/** As the server names it in a refusal. */
export const toFieldName = (fieldId: string) => `answers.${fieldId}`;

export function toFieldProps({ id, label, hint, unit, optional }: ExerciseField): FieldProps {
  const notes = [unit, optional && 'optional'].filter(Boolean).join(', ');
  return { name: toFieldName(id), label: notes ? `${label} (${notes})` : label, help: hint };
}

/** A field that has several controls. */
export function FieldGroup({ field, children }: { field: ExerciseField; children: ReactNode }) {
  const { name, label, help } = toFieldProps(field);
  const error = use(FieldErrorsContext)[name];
  const noteId = useId();

  return (
    <fieldset
      aria-describedby={noteId}
      data-invalid={error && ''}
      tabIndex={error ? -1 : undefined}
      className="min-w-0"
    >
      <legend className="text-sm font-medium">{label}</legend>
      <p id={noteId} className="mt-0.5 mb-2 text-sm text-muted">
        {help} {error && <span className="block text-danger">{error}</span>}
      </p>
      <div className="grid grid-cols-1 gap-2">{children}</div>
    </fieldset>
  );
}
