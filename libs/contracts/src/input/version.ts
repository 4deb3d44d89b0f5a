import { conflict } from '../refusal';

/** Something that admins edit. Its version goes up with each edit. */
export type Versioned<Item> = Item & { version: number };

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
