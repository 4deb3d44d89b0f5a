import { invalid } from '../refusal';

const MAX_DEPTH = 10;
const MAX_VALUES = 10_000;

/** class-transformer takes these keys for the object's own machinery. */
const RESERVED_KEYS = new Set(['__proto__', 'constructor', 'prototype']);

const isFieldName = (key: string) =>
  !RESERVED_KEYS.has(key) && !key.includes('\0') && key.isWellFormed();

/** Refuses, in any field, what PostgreSQL cannot store or what would be slow to validate. */
export function refuseUnstorable(
  data: unknown,
  { maxValues = MAX_VALUES, maxDepth = MAX_DEPTH } = {},
): void {
  let values = 0;

  function visit(value: unknown, path: string[]): void {
    const refuse = (problem: string) => invalid({ [path.join('.').slice(0, 200)]: problem });

    if (++values > maxValues) throw refuse(`The input must have at most ${maxValues} values`);
    if (path.length > maxDepth) throw refuse(`Must be nested at most ${maxDepth} levels deep`);
    if (!isFieldName(path.at(-1) ?? '')) throw refuse('Is not allowed as a field name');

    if (typeof value === 'string') {
      if (value.includes('\0')) throw refuse('Must not contain a NUL character');
      if (!value.isWellFormed()) throw refuse('Must be valid Unicode');
    } else if (typeof value === 'number') {
      if (!Number.isFinite(value)) throw refuse('Is too large a number');
    } else if (typeof value === 'object' && value !== null) {
      for (const [key, child] of Object.entries(value)) visit(child, [...path, key]);
    }
  }

  visit(data, []);
}
