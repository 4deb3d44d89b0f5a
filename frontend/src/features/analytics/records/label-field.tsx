import { TextField } from '../../../shared/form/field';
import type { FormValues } from '../../../shared/form/form';

export const readLabel = (values: FormValues) => values('label').trim() || null;

export function LabelField({ example, initial }: { example: string; initial?: string | null }) {
  return (
    <TextField
      name="label"
      label="Name (optional)"
      hint={`Such as “${example}”.`}
      autoComplete="off"
      maxLength={100}
      defaultValue={initial ?? ''}
    />
  );
}
