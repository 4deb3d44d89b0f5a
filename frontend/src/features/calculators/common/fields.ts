import type { NumberRule } from '../../../shared/numbers/read-number';

/** What is in the fields, by name. The names are also the address's, so shared links fix them. */
export type Texts = Partial<Record<string, string>>;

export interface FieldSpec {
  name: string;
  label: string;
  hint?: string;
  initial?: string;
}

export interface NumberSpec extends FieldSpec {
  rule: NumberRule;
}

export interface ChoiceSpec<Key extends string = string> extends FieldSpec {
  options: Record<Key, { label: string }>;
}

export const MAX_NAME_LENGTH = 30;
export const SLIDER_STEP = 5;

export const AMOUNT: NumberRule = { kind: 'money', min: 0.01, max: 1e12 };
export const PEOPLE: NumberRule = { kind: 'count', min: 1, max: 1e10 };

export const getText = (texts: Texts, { name, initial = '' }: FieldSpec) => texts[name] ?? initial;

/** A slider cannot show a wrong value, so one from the address becomes the nearest that it can. */
export function sliderValue(texts: Texts, field: FieldSpec): number {
  const text = getText(texts, field);
  const percent = Number(/^\d+(\.\d+)?$/.test(text) ? text : field.initial);
  return Math.min(100, Math.round(percent / SLIDER_STEP) * SLIDER_STEP);
}
