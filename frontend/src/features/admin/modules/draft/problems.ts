import type { FieldErrors } from '@academy/api-types';
import type { Draft } from './draft';

/** By a field's name, or by `<list>.<item's id>.<field>`. */
export type Problems = Partial<FieldErrors>;

/** The server names an item by its place. Its id stays right when items are then moved. */
export function toProblems(errors: FieldErrors, draft: Draft): Problems {
  return Object.fromEntries(
    Object.entries(errors).map(([path, problem]) => {
      const [list, index, field] = path.replace(/^(content|quiz)\./, '').split('.');
      const item =
        list === 'sections' || list === 'questions' ? draft[list][Number(index)] : undefined;
      const text = field === 'options' ? problem.replace(/^Item/, 'Option') : problem;
      return [item ? `${list}.${item.id}.${field}` : (list ?? path), text];
    }),
  );
}

/** Those of one section or question, by its fields' names. */
export function itemProblems(
  problems: Problems,
  list: 'sections' | 'questions',
  id: string,
): Problems {
  const prefix = `${list}.${id}.`;
  return Object.fromEntries(
    Object.entries(problems)
      .filter(([path]) => path.startsWith(prefix))
      .map(([path, problem]) => [path.slice(prefix.length), problem]),
  );
}
