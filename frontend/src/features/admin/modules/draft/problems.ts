import type { FieldErrors } from '@academy/api-types';
import { withExerciseIds } from '../exercise/exercise-problems';
import type { Draft } from './draft';

/** By a field's name, or by `<list>.<item's id>.<field>`, where the field may be a list too. */
export type Problems = Partial<FieldErrors>;

/** The server names an item by its place. Its id stays right when items are then moved. */
export function toProblems(errors: FieldErrors, draft: Draft): Problems {
  return Object.fromEntries(
    Object.entries(errors).map(([path, problem]) => {
      const parts = path.replace(/^(content|quiz)\./, '').split('.');
      const noun = ITEM_NOUNS[parts.at(-1) ?? ''];
      return [withIds(parts, draft).join('.'), noun ? problem.replace(/^Item/, noun) : problem];
    }),
  );
}

const ITEM_NOUNS: Partial<Record<string, string>> = {
  options: 'Option',
  matches: 'Match',
  acceptedAnswers: 'Answer',
};

function withIds([list = '', index, ...rest]: string[], draft: Draft): string[] {
  const section = list === 'sections' ? draft.sections[Number(index)] : undefined;
  const item = list === 'questions' ? draft.questions[Number(index)] : section;
  if (!item) return [list];
  if (rest[0] === 'exercise' && section?.exercise) {
    return [list, item.id, ...withExerciseIds(rest, section.exercise)];
  }

  const quickQuestion = rest[0] === 'quickQuestions' && section?.quickQuestions?.[Number(rest[1])];
  return [list, item.id, ...(quickQuestion ? rest.with(1, quickQuestion.id) : rest)];
}

export type ListName = 'sections' | 'questions' | 'quickQuestions' | 'fields' | 'rubric';

/** Those of one section or question, by its fields' names. */
export function itemProblems(problems: Problems, list: ListName, id: string): Problems {
  return problemsUnder(problems, `${list}.${id}`);
}

/** Those below a path, by the rest of theirs. */
export function problemsUnder(problems: Problems, parent: string): Problems {
  const prefix = `${parent}.`;
  return Object.fromEntries(
    Object.entries(problems)
      .filter(([path]) => path.startsWith(prefix))
      .map(([path, problem]) => [path.slice(prefix.length), problem]),
  );
}
