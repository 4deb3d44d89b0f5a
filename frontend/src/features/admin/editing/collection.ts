import { adminQuery } from '../api/admin-query';

export interface Versioned {
  id: string;
  version: number;
}

/** The calls for a list whose items are edited in an `EditDialog`. `Values` is what its form holds. */
export interface Collection<Item extends Versioned, Values> {
  /** Part of the key of its drafts in the browser. */
  name: string;
  list: () => Promise<Item[]>;
  create: (values: Values) => Promise<unknown>;
  /** Without a version, it overwrites the item or makes it again. */
  update: (id: string, values: Values & { version?: number }) => Promise<unknown>;
}

export function collectionQuery<Item extends Versioned, Values>({
  name,
  list,
}: Collection<Item, Values>) {
  return adminQuery([name], list);
}
