import type { ExerciseInput, ModuleInput } from '@academy/contracts';
import { sampleSection } from './sample-module';

/** It has a field of each type. Only `goal` must be answered. */
export const sampleExercise = (changes: Partial<ExerciseInput> = {}): ExerciseInput => ({
  title: 'Our first goal',
  brief: 'Choose **one** goal.',
  fields: [
    { id: 'goal', label: 'Our goal' },
    { id: 'today', label: 'Today', type: 'number', unit: 'minutes', optional: true },
    { id: 'target', label: 'Target', type: 'number', unit: 'minutes', optional: true },
    { id: 'when', label: 'When', type: 'choice', options: ['Now', 'Later'], optional: true },
    {
      id: 'tasks',
      label: 'Tasks',
      type: 'table',
      optional: true,
      columns: [
        { id: 'task', label: 'Task' },
        { id: 'hours', label: 'Hours', type: 'number' },
      ],
    },
  ],
  rubric: [
    { id: 'specific', criterion: 'Your goal is specific.' },
    { id: 'dated', criterion: 'Your goal has a date.', sectionId: 'b' },
  ],
  example: 'Quotes in ten minutes, by May.',
  target: { nameFieldId: 'goal', baselineFieldId: 'today', targetFieldId: 'target' },
  ...changes,
});

/** The sections `a` and `b`, of which `a` has the exercise, and no quiz. */
export const withSampleExercise = (changes?: Partial<ExerciseInput>): ModuleInput => ({
  content: {
    sections: [{ ...sampleSection('a'), exercise: sampleExercise(changes) }, sampleSection('b')],
  },
  quiz: null,
});

export const workPath = (moduleId: string, sectionId = 'a') =>
  `/api/modules/${moduleId}/sections/${sectionId}/work`;
