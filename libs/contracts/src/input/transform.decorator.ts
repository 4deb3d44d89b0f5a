import { Transform } from 'class-transformer';

// A field's transforms run from top to bottom, and before any of its checks.

/** Transforms text, and leaves any other value for the checks to refuse. */
export const TransformText = (transform: (text: string) => unknown) =>
  Transform(({ value }: { value: unknown }) =>
    typeof value === 'string' ? transform(value) : value,
  );

export const Trim = () => TransformText((text) => text.trim());

export const ToLowerCase = () => TransformText((text) => text.toLowerCase());

export const ToUpperCase = () => TransformText((text) => text.toUpperCase());

/** With `IsOptional`, it lets a form clear a field by sending it empty. */
export const EmptyToNull = () => TransformText((text) => (text.trim() === '' ? null : text));

/** For a query or a setting. `Type(() => Number)` would also take `''`, `0x10` and `true`. */
export const ToNumber = () =>
  TransformText((text) => (/^(\d+|\d*\.\d+)$/.test(text) ? Number(text) : text));

/** For a query. `Type(() => Boolean)` would read `false` as true. */
export const ToBoolean = () =>
  TransformText((text) => (text === 'true' || text === 'false' ? text === 'true' : text));

/** For an id, which may be sent as a number. */
export const NumberToText = () =>
  Transform(({ value }: { value: unknown }) => (typeof value === 'number' ? String(value) : value));
