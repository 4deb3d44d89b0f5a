import { conflict } from '../refusal';
import { Field, Optional, whole } from './fields';

/** Something that admins edit. Its version goes up with each edit. */
export type Versioned<Item> = Item & { version: number };

/** The version that an edit was made from. If it is no longer the newest, the edit is refused. */
export const Version = (): PropertyDecorator => (target, key) => {
  Optional()(target, key);
  Field(whole({ min: 1, max: 1_000_000_000 }))(target, key);
};

/** Call it under the lock that the write holds. An edit that names no version always passes. */
export function refuseStale(what: string, sent: number | undefined, newest: number): void {
  if (sent === undefined || sent === newest) return;
  throw conflict(
    'stale_version',
    `This ${what} was changed since you opened it. Reload it first.`,
    {
      version: `The newest version is ${newest}`,
    },
  );
}
