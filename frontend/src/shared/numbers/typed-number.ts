import { readNumber, writeNumber, type NumberRule } from './read-number';

/**
 * What a number field holds: the number, null while it is empty, or else the text as it was typed.
 * So a wrong number stays in its field to be corrected, and cannot pass for a right one.
 */
export type TypedNumber = number | string | null;

export function toTypedNumber(text: string, rule: NumberRule): TypedNumber {
  const reading = readNumber(text, rule);
  if (reading.status === 'read') return reading.value;
  return reading.status === 'empty' ? null : text;
}

/** The text for a field that is given this value. */
export function formatTypedNumber(value: TypedNumber, rule: NumberRule): string {
  if (typeof value !== 'number') return value ?? '';
  const isPlain = rule.kind !== 'money' && toTypedNumber(String(value), rule) === value;
  return isPlain ? String(value) : writeNumber(value, rule);
}

/** Why this value cannot be saved, if it cannot. */
export function numberProblem(value: TypedNumber, rule: NumberRule, isRequired = true) {
  const reading = readNumber(formatTypedNumber(value, rule), rule);
  if (reading.status === 'empty') return isRequired ? 'Must not be empty' : undefined;
  return reading.status === 'read' ? undefined : reading.message;
}

/** Says how a text was read, unless that is plain to see. */
export function readingNote(text: string, rule: NumberRule): string | undefined {
  const reading = readNumber(text, rule);
  if (reading.status !== 'read' || /^\s*\$?\d+(\.\d\d?)?%?\s*$/.test(text)) return undefined;
  const written = writeNumber(reading.value, rule, reading.currency);
  return written === text.trim() ? undefined : `Read as ${written}`;
}

function chooseInputMode({ kind, min }: NumberRule) {
  // A phone's number pad has no minus sign.
  if (min < 0) return 'text';
  return kind === 'count' ? 'numeric' : 'decimal';
}

/** The attributes of a number's text box. */
export const numberAttributes = (rule: NumberRule) =>
  ({ inputMode: chooseInputMode(rule), autoComplete: 'off', spellCheck: false }) as const;
