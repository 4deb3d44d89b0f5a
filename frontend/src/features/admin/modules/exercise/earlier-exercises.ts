import type { FieldRef } from '@academy/api-types';
import type { ListedModule } from '../queries';
import type { ExercisePlace } from './exercise-place';

export type ExerciseRef = Omit<FieldRef, 'fieldId'>;

export const toExerciseKey = ({ moduleId = '', sectionId }: ExerciseRef) =>
  `${moduleId}/${sectionId}`;

/** The course's exercises that come before this one. `chosen` stays listed if it has moved later. */
export function listEarlierExercises(
  { draft, sectionId }: ExercisePlace,
  modules: ListedModule[],
  chosen: ExerciseRef | undefined,
) {
  const position = draft.sections.findIndex(({ id }) => id === sectionId);
  const inOtherModules = modules.flatMap((module) =>
    module.content.sections.map(({ id, exercise }) => ({
      ref: { moduleId: module.id, sectionId: id },
      label: exercise && `${exercise.title} (${module.title})`,
      isEarlier: module.moduleNumber < Number(draft.moduleNumber),
    })),
  );
  const inThisModule = draft.sections.map(({ id, exercise }, index) => ({
    ref: { sectionId: id },
    label: exercise && `${exercise.title || 'New exercise'} (this module)`,
    isEarlier: index < position,
  }));

  return [...inOtherModules, ...inThisModule].flatMap(({ ref, label, isEarlier }) => {
    const key = toExerciseKey(ref);
    const isListed = isEarlier || (chosen && key === toExerciseKey(chosen));
    return label && isListed ? [{ ref, key, label }] : [];
  });
}
