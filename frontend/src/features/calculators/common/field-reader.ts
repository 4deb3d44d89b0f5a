import { readNumber } from '../../../shared/numbers/read-number';
import {
  getText,
  MAX_NAME_LENGTH,
  sliderValue,
  type ChoiceSpec,
  type FieldSpec,
  type NumberSpec,
  type Texts,
} from './fields';

export interface Problem {
  field: FieldSpec;
  message: string;
  /** Nothing is wrong yet: the field has just not been filled in. */
  isMissing: boolean;
}

/**
 * Turns texts into values. A field that fails gives a stand-in, so that reading goes on and every
 * problem is found at once. Nothing is calculated while there is a problem.
 */
export class FieldReader {
  readonly problems: Problem[] = [];
  currency: string | undefined;

  constructor(readonly texts: Texts) {}

  optionalNumber(field: NumberSpec): number | undefined {
    const reading = readNumber(getText(this.texts, field), field.rule);
    if ('message' in reading) this.refuse(field, reading.message);
    if (reading.status !== 'read') return undefined;

    this.currency ??= reading.currency;
    if (reading.currency && reading.currency !== this.currency) {
      this.refuse(field, 'Must be in the same currency as the other amount');
    }
    return reading.value;
  }

  number(field: NumberSpec): number {
    const value = this.optionalNumber(field);
    if (value === undefined && this.accepts(field)) this.refuse(field, 'Must not be empty', true);
    return value ?? 0;
  }

  choice<Key extends string>(field: ChoiceSpec<Key>): Key {
    const text = getText(this.texts, field);
    if (Object.hasOwn(field.options, text)) return text as Key;

    if (text === '') this.refuse(field, 'Choose one', true);
    else this.refuse(field, 'The choice in the link is not on the list. Choose one');
    return Object.keys(field.options)[0] as Key;
  }

  slider(field: FieldSpec): number {
    return sliderValue(this.texts, field);
  }

  name(field: FieldSpec, fallback: string): string {
    return getText(this.texts, field).trim().slice(0, MAX_NAME_LENGTH).toWellFormed() || fallback;
  }

  /** Whether these were read, so that comparing them compares no stand-in. */
  accepts(...fields: FieldSpec[]): boolean {
    return !this.problems.some((problem) => fields.some(({ name }) => name === problem.field.name));
  }

  refuse(field: FieldSpec, message: string, isMissing = false) {
    this.problems.push({ field, message, isMissing });
  }
}
