import {
  type Criterion,
  type CriterionInput,
  type Exercise,
  type ExerciseField,
  type ExerciseFieldInput,
  type ExerciseInput,
  type ExerciseTarget,
  type FieldRef,
  invalid,
  type ExerciseColumnInput,
} from '@academy/contracts';
import { assignIds } from './assign-ids';

const EXERCISE_MINUTES = 10;

interface Place {
  /** Where the exercise is in the input, for messages. */
  path: string;
  before: Exercise | undefined;
  /** The stem of any ids that have to be made. */
  idSeed: string;
  /** Those of the module, as it will be. */
  sectionIds: string[];
}

/** What is empty or has no meaning is not stored, so that sending it back makes no new version. */
export function toExercise(input: ExerciseInput, place: Place): Exercise {
  const fields = toFields(input.fields, place);
  const target = input.target && toTarget(input.target, fields, place);
  return {
    title: input.title,
    brief: input.brief,
    fields,
    rubric: toRubric(input.rubric ?? [], place),
    example: input.example ?? '',
    review: input.review ?? 'self',
    required: input.required ?? false,
    estimatedMinutes: input.estimatedMinutes ?? EXERCISE_MINUTES,
    ...(target && { target }),
  };
}

/** An exercise is replaced whole, so only the id and the words of each earlier item are of use. */
const toLabels = (items: { id: string; label: string }[] = []) =>
  items.map(({ id, label }) => ({ id, label }));

function toFields(inputs: ExerciseFieldInput[], { path, before, idSeed }: Place): ExerciseField[] {
  return assignIds<ExerciseFieldInput>(inputs, {
    path: `${path}.fields`,
    before: toLabels(before?.fields),
    getName: ({ label }) => label,
    newId: (index) => `f${idSeed}${index}`,
  }).map((input, index): ExerciseField => {
    const { id, label, type = 'text', hint, optional, unit, buildsOn } = input;
    const at = `${path}.fields.${index}`;
    refuseReserved(id, at);
    const field = {
      id,
      label,
      type,
      ...(hint && { hint }),
      ...(optional && { optional }),
      ...(buildsOn && { buildsOn: toFieldRef(buildsOn) }),
    };

    switch (type) {
      case 'text':
        return field;
      case 'number':
        return { ...field, ...(unit && { unit }) };
      case 'choice':
        return { ...field, options: toOptions(input.options ?? [], at) };
      case 'table': {
        const earlier = before?.fields.find((each) => each.id === id);
        return { ...field, columns: toColumns(input.columns ?? [], at, earlier, idSeed) };
      }
    }
  });
}

const toFieldRef = ({ moduleId, sectionId, fieldId }: FieldRef): FieldRef => ({
  ...(moduleId && { moduleId }),
  sectionId,
  fieldId,
});

function toOptions(written: string[], at: string): string[] {
  const options = written.map((option) => option.trim());
  if (options.length < 2) throw invalid({ [`${at}.options`]: 'A choice needs at least two' });
  if (new Set(options).size < options.length) {
    throw invalid({ [`${at}.options`]: 'Must all be different' });
  }
  return options;
}

function toColumns(
  inputs: ExerciseColumnInput[],
  at: string,
  before: ExerciseField | undefined,
  idSeed: string,
) {
  if (inputs.length === 0) throw invalid({ [`${at}.columns`]: 'A table needs at least one' });
  return assignIds<ExerciseColumnInput>(inputs, {
    path: `${at}.columns`,
    before: toLabels(before?.columns),
    getName: ({ label }) => label,
    newId: (index) => `c${idSeed}${index}`,
  }).map(({ id, label, type = 'text' }, index) => {
    refuseReserved(id, `${at}.columns.${index}`);
    return { id, label, type };
  });
}

/** Answers travel in objects whose keys are these ids. */
function refuseReserved(id: string, at: string): void {
  if (id in Object.prototype || id === 'prototype') {
    throw invalid({ [`${at}.id`]: 'Is a reserved word. Choose another' });
  }
}

function toRubric(inputs: CriterionInput[], place: Place): Criterion[] {
  const { path, before, idSeed, sectionIds } = place;
  const earlier = before?.rubric ?? [];

  return assignIds<CriterionInput>(inputs, {
    path: `${path}.rubric`,
    before: earlier.map(({ id, criterion }) => ({ id, criterion })),
    getName: ({ criterion }) => criterion,
    newId: (index) => `r${idSeed}${index}`,
  }).map(({ id, criterion, sectionId }, index) => {
    refuseReserved(id, `${path}.rubric.${index}`);
    if (!sectionId) return { id, criterion };
    if (sectionIds.includes(sectionId)) return { id, criterion, sectionId };
    // A criterion outlives the removal of the section that helped with it.
    if (earlier.some((each) => each.sectionId === sectionId)) return { id, criterion };
    throw invalid({ [`${path}.rubric.${index}.sectionId`]: 'Is not a section of this module' });
  });
}

const TARGET_TYPES = [
  ['nameFieldId', 'text'],
  ['baselineFieldId', 'number'],
  ['targetFieldId', 'number'],
] as const;

function toTarget(input: ExerciseTarget, fields: ExerciseField[], { path }: Place): ExerciseTarget {
  for (const [name, type] of TARGET_TYPES) {
    if (!fields.some((field) => field.id === input[name] && field.type === type)) {
      throw invalid({ [`${path}.target.${name}`]: `Must be a ${type} field of this exercise` });
    }
  }
  const { nameFieldId, baselineFieldId, targetFieldId } = input;
  if (baselineFieldId === targetFieldId) {
    throw invalid({ [`${path}.target.targetFieldId`]: 'Must not be the field of the baseline' });
  }
  return { nameFieldId, baselineFieldId, targetFieldId };
}
