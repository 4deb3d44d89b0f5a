import { MAX_NUMBER_LENGTH } from '../../../shared/numbers/read-number';
import type { FieldSpec, Texts } from './fields';

/** Control characters, and those that would turn the text around them back to front. */
const UNSAFE = /[\p{Cc}\p{Bidi_Control}]/gu;

// One character too many is kept, so that an overlong number is refused instead of shortened.
const sanitize = (text: string) => text.slice(0, MAX_NUMBER_LENGTH + 1).replace(UNSAFE, ' ');

export function fromSearch(search: string, fields: FieldSpec[]): Texts {
  const params = new URLSearchParams(search);
  const texts: Texts = {};
  for (const { name } of fields) {
    const text = params.get(name);
    if (text !== null) texts[name] = sanitize(text);
  }
  return texts;
}

export function toSearch(texts: Texts, fields: FieldSpec[]): string {
  const params = new URLSearchParams();
  for (const { name, initial } of fields) {
    const text = texts[name];
    // An emptied field is kept only where it would otherwise fill up again.
    if (text || (text === '' && initial)) params.set(name, sanitize(text));
  }
  const query = params.toString();
  return query && `?${query}`;
}
