export const FIELD_TYPES = ['text', 'number', 'choice', 'table'] as const;
export const COLUMN_TYPES = ['text', 'number'] as const;

/** A field of another exercise. */
export interface FieldRef {
  /** Absent if it is in the same module. */
  moduleId?: string;
  sectionId: string;
  fieldId: string;
}

export interface ExerciseColumn {
  id: string;
  label: string;
  type: (typeof COLUMN_TYPES)[number];
}

export interface ExerciseField {
  id: string;
  /** It stands over the answer in the playbook too. */
  label: string;
  type: (typeof FIELD_TYPES)[number];
  /** Help with answering, which the playbook leaves out. */
  hint?: string;
  /** The work can be finished without it. */
  optional?: boolean;
  /** Of a number, such as `minutes` or `$`. */
  unit?: string;
  /** Of a choice. */
  options?: string[];
  /** Of a table. */
  columns?: ExerciseColumn[];
  /** An earlier answer, which the learner is shown and can start from. */
  buildsOn?: FieldRef;
}

export interface Criterion {
  id: string;
  criterion: string;
  /** The section of this module that helps with it. Absent means the exercise's own. */
  sectionId?: string;
}

/** The three fields in which a learner sets a target, which they can then track as a metric. */
export interface ExerciseTarget {
  /** A text that says what is measured. */
  nameFieldId: string;
  baselineFieldId: string;
  targetFieldId: string;
}

export interface Exercise {
  /** It is a heading in the playbook too. */
  title: string;
  /** Markdown. */
  brief: string;
  fields: ExerciseField[];
  rubric: Criterion[];
  /** Markdown. */
  example: string;
  /** Who marks it: the learner, or the course's staff. */
  review: 'self' | 'staff';
  /** The module is not complete without it. */
  required: boolean;
  estimatedMinutes: number;
  target?: ExerciseTarget;
}

/** What anyone may see of an exercise. */
export type ExerciseOutline = Pick<Exercise, 'title' | 'review' | 'required' | 'estimatedMinutes'>;
