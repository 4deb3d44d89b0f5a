import type { FieldErrors } from '@academy/api-types';
import { FieldsError } from '../../../shared/api/errors';
import type { FieldProps } from '../../../shared/form/field';
import type { FormValues } from '../../../shared/form/form';
import { readNumber, type NumberRule } from '../../../shared/numbers/read-number';
import { MAX_FIGURE } from '../../../shared/outcomes/limits';

export interface FigureSpec extends FieldProps {
  rule: NumberRule;
  isRequired?: boolean;
}

export const DOLLARS: NumberRule = { kind: 'money', min: 0, max: MAX_FIGURE };

function read(text: string, spec: FigureSpec): { value: number | null } | { message: string } {
  const reading = readNumber(text, spec.rule);
  if (reading.status === 'empty') {
    return spec.isRequired ? { message: 'Must not be empty' } : { value: null };
  }
  const isForeign = reading.status === 'read' && (reading.currency ?? '$') !== '$';
  return isForeign ? { message: 'Must be in dollars' } : reading;
}

type FiguresByName<Spec extends FigureSpec> = {
  [Each in Spec as Each['name']]: Each extends { isRequired: true } ? number : number | null;
};

/** Throws a `FieldsError` if any is wrong, or is required and empty. */
export function readFigures<Spec extends FigureSpec>(
  values: FormValues,
  specs: Spec[],
): FiguresByName<Spec>;
export function readFigures(values: FormValues, specs: FigureSpec[]) {
  const figures: Record<string, number | null> = {};
  const fields: FieldErrors = {};
  for (const spec of specs) {
    const reading = read(values(spec.name), spec);
    if ('message' in reading) fields[spec.name] = reading.message;
    else figures[spec.name] = reading.value;
  }

  if (Object.keys(fields).length === 0) return figures;
  throw new FieldsError(fields);
}
