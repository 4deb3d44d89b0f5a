import type { Location } from 'react-router-dom';

/** A text in a history entry's state, which anything may have written. */
export function readLocationState({ state }: Location<unknown>, name: string): string | undefined {
  if (typeof state !== 'object' || state === null) return undefined;
  const value: unknown = Reflect.get(state, name);
  return typeof value === 'string' ? value : undefined;
}
