import { isSame, type Draft, type DraftSection } from './draft';

/**
 * Sets my changes on top of theirs. Where both changed one field, lesson, exercise or question, mine is
 * kept, and theirs stays in the module's history.
 */
export function merge(base: Draft, mine: Draft, theirs: Draft): Draft {
  const myChanges = Object.entries(mine).filter(
    ([key, value]) => !isSame(value, Reflect.get(base, key)),
  );
  const sections = mergeLists(base.sections, mine.sections, theirs.sections, mergeSection);
  return {
    ...theirs,
    ...Object.fromEntries(myChanges),
    // Each may have removed what the other left, and a module needs a section.
    sections: sections.length > 0 ? sections : mine.sections,
    questions: mergeLists(base.questions, mine.questions, theirs.questions),
  };
}

/** A section's exercise and each of its quick questions are merged apart from its lesson. */
function mergeSection(base: DraftSection, mine: DraftSection, theirs: DraftSection): DraftSection {
  const toLesson = ({ exercise, quickQuestions, ...lesson }: DraftSection) => lesson;
  const exercise = isSame(mine.exercise, base.exercise) ? theirs.exercise : mine.exercise;
  const quickQuestions = mergeLists(
    base.quickQuestions ?? [],
    mine.quickQuestions ?? [],
    theirs.quickQuestions ?? [],
  );
  return {
    ...toLesson(isSame(toLesson(mine), toLesson(base)) ? theirs : mine),
    ...(exercise && { exercise }),
    ...(quickQuestions.length > 0 && { quickQuestions }),
  };
}

/** `mergeItem` settles an item that I changed and that they still have. */
function mergeLists<Item extends { id: string }>(
  base: Item[],
  mine: Item[],
  theirs: Item[],
  mergeItem = (_base: Item, own: Item, _theirs: Item) => own,
): Item[] {
  const find = (items: Item[], id: string) => items.find((item) => item.id === id);

  const [leading, other] = isReordered(base, mine) ? [mine, theirs] : [theirs, mine];
  const order = leading.map(({ id }) => id);
  // What only the other list has goes after the item that it follows there.
  for (const [index, { id }] of other.entries()) {
    if (!order.includes(id)) order.splice(order.indexOf(other[index - 1]?.id ?? '') + 1, 0, id);
  }

  return order
    .map((id) => {
      const [old, own, their] = [find(base, id), find(mine, id), find(theirs, id)];
      if (isSame(own, old)) return their;
      return old && own && their ? mergeItem(old, own, their) : own;
    })
    .filter((item) => item !== undefined);
}

/** Whether the items that both lists have are in another order. */
export function isReordered(before: { id: string }[], after: { id: string }[]): boolean {
  const shared = (items: typeof before, others: typeof before) =>
    items.map(({ id }) => id).filter((id) => others.some((other) => other.id === id));
  return !isSame(shared(before, after), shared(after, before));
}
