import { invalid } from '@academy/contracts';
import { randomBytes } from 'node:crypto';

/** The stem of the ids that one command gives to new sections and questions. */
export const newIdSeed = () => randomBytes(5).toString('hex');

interface IdRules<Item> {
  /** Where the items are in the input, for messages. */
  path: string;
  before: (Item & { id: string })[];
  /** What tells that an item which was sent with no id is one that was there before. */
  getName: (item: Item) => string;
  newId: (index: number, item: Item) => string;
}

/**
 * Gives each item an id. Progress is kept by id, so an edit that leaves the ids out still keeps
 * the id of anything whose name has not changed. An item that keeps its id also keeps the fields
 * that it was not sent.
 */
export function assignIds<Item extends { id?: string | null }>(
  items: Item[],
  { path, before, getName, newId }: IdRules<Item>,
): (Item & { id: string })[] {
  const taken = new Set<string>();
  for (const [index, { id }] of items.entries()) {
    if (!id) continue;
    if (taken.has(id)) throw invalid({ [`${path}.${index}.id`]: 'Is used twice' });
    taken.add(id);
  }

  return items.map((item, index) => {
    const namesake = before.find((old) => !taken.has(old.id) && getName(old) === getName(item));
    const id = item.id ?? namesake?.id ?? newId(index, item);
    taken.add(id);
    return { ...before.find((old) => old.id === id), ...item, id };
  });
}
