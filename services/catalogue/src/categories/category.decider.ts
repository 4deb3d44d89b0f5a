import {
  conflict,
  MAIN_COURSE_ID,
  notFound,
  type Category,
  type CategoryEvent,
} from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

const MAX_CATEGORIES = 200;

const MAIN_CATEGORIES = [
  'Customer Acquisition',
  'UI Optimization',
  'Analytics & ROI',
  'AI Implementation',
];
export const GENERAL = 'General';

export interface CategoryCommand {
  type: 'add' | 'remove';
  name: string;
  /** The category of each module. */
  used: string[];
}

const normalizeName = (name: string) => name.normalize('NFKC').replace(/\s+/g, ' ').toLowerCase();

/** The kept names, then those that only modules have. */
export function listCategories(kept: string[], used: string[]): Category[] {
  const categories = new Map(kept.map((name) => [normalizeName(name), { name, moduleCount: 0 }]));
  for (const name of used) {
    const category = categories.get(normalizeName(name)) ?? { name, moduleCount: 0 };
    categories.set(normalizeName(name), { ...category, moduleCount: category.moduleCount + 1 });
  }
  return [...categories.values()];
}

/** The names that are offered whether or not a module has them. */
export const categoryDecider: Decider<string[], CategoryCommand, CategoryEvent> = {
  initial: MAIN_CATEGORIES,

  decide({ type, name, used }, kept) {
    const listed = listCategories(kept, used).find(
      (each) => normalizeName(each.name) === normalizeName(name),
    );

    if (type === 'add') {
      if (listed) throw refusal('category_exists', `The category "${listed.name}" already exists`);
      if (kept.length >= MAX_CATEGORIES) {
        throw refusal('too_many_categories', `There can be at most ${MAX_CATEGORIES} categories`);
      }
      return [{ type: 'academy.catalogue.category-added.v1', data: { name } }];
    }

    if (!listed) throw notFound('Category');
    if (listed.moduleCount > 0) {
      throw refusal('category_in_use', 'Move its modules to another category first');
    }
    return [{ type: 'academy.catalogue.category-removed.v1', data: { name: listed.name } }];
  },

  evolve: (kept, { type, data: { name } }) =>
    type === 'academy.catalogue.category-added.v1'
      ? [...kept, name]
      : kept.filter((each) => each !== name),
};

/** Each course has its own. Only the main one begins with the shipped course's. */
export function categoryStream(courseId: string) {
  const isMain = courseId === MAIN_COURSE_ID;
  const name = isMain ? 'categories' : `categories-${courseId}`;
  const decider = isMain ? categoryDecider : { ...categoryDecider, initial: [GENERAL] };
  return { name, decider, owner: name };
}

/** The category of a new module that names none. */
export const getDefaultCategory = (kept: string[]) => kept[0] ?? GENERAL;

const refusal = (code: string, problem: string) => conflict(code, `${problem}.`, { name: problem });
