import { replaceEqualDeep } from '@tanstack/react-query';
import type { FormInstance } from 'antd';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** An empty field is `null` from the server, and `''` or missing in a form. */
const withoutEmpty = (value: unknown): unknown =>
  JSON.parse(
    JSON.stringify([value], (_, each: unknown) => ((each ?? '') === '' ? undefined : each)),
  );

export function isSame(a: unknown, b: unknown): boolean {
  const first = withoutEmpty(a);
  return replaceEqualDeep(first, withoutEmpty(b)) === first;
}

/** My fields, with their value wherever I changed nothing. A list counts as one field. */
export function combine(base: object, mine: object, theirs: object): object {
  return Object.fromEntries(
    Object.entries(mine).map(([name, value]: [string, unknown]) => {
      const before: unknown = Reflect.get(base, name);
      const other: unknown = Reflect.get(theirs, name);
      if (isRecord(value) && isRecord(before) && isRecord(other)) {
        return [name, combine(before, value, other)];
      }
      return [name, isSame(value, before) ? other : value];
    }),
  );
}

/** Unlike `setFieldsValue`, it replaces a list or a group whole. */
export function showValues(form: FormInstance, values: object): void {
  form.setFields(
    Object.entries(values).map(([name, value]: [string, unknown]) => ({ name, value, errors: [] })),
  );
}
