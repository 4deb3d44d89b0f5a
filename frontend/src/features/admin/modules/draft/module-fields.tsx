import type { Module, Quiz } from '@academy/api-types';
import type { DIFFICULTIES } from '@academy/contracts';
import type { ComponentType } from 'react';
import type { NumberRule } from '../../../../shared/numbers/read-number';
import { numberProblem, type TypedNumber } from '../../../../shared/numbers/typed-number';
import { namesToOptions, toOptions, typedKeys } from '../../ui/options';
import { choiceLabel } from '../../users/choice-label';
import {
  CategoryField,
  ChapterField,
  CheckboxField,
  LinesField,
  LinkField,
  NumberField,
  SelectField,
  SwitchField,
  TextField,
} from '../form/controls';
import type { ControlProps } from '../form/field';
import { TagField } from '../form/tag-field';
import { VideoField } from '../form/video-field';
import type { Draft } from './draft';

/**
 * A module's plain fields: all but its sections and questions. The form, the saved input, the
 * unsaved copy, the merge and the history all follow from this file. A field that is added to
 * `Module` does not compile until it has an entry in `DEFAULT_VALUES` and in `MODULE_FIELDS`.
 *
 * `totalModules` is left out, since learners see the real count.
 */
export type FieldValues = Required<
  Omit<Module, 'id' | 'courseId' | 'version' | 'totalModules' | 'content' | 'quiz'> &
    Omit<Quiz, 'questions' | QuizLimit>
> &
  Record<QuizLimit, number | null>;

/** Null if there is none. */
type QuizLimit = 'questionsPerAttempt' | 'maxAttempts';

export type FieldName = keyof FieldValues;

/** The same as the form holds them, where a number may be empty or mistyped. */
export type DraftValues = {
  [Name in FieldName]: number extends FieldValues[Name] ? TypedNumber : FieldValues[Name];
};

export interface ModuleField<Value> {
  label: string;
  /** The part of the form that it is in. */
  part: 'details' | 'media' | 'quiz';
  /** Of a wide form. Without it, the field has a row to itself. */
  width?: 'half' | 'third';
  hint?: string | ((draft: Draft) => string);
  Control: ComponentType<ControlProps<Value>>;
  /** Why the value cannot be saved. Anything that this lets through is checked by the server. */
  validate?: (value: Value) => string | undefined;
  /** Tidies the value as it is saved or previewed. */
  normalize?: (value: Value) => Value;
  /** The value in the history, if its plain text would not do. */
  format?: (value: Value) => string;
}

/** What a new module has. So does one that was stored, or left unsaved, before a field existed. */
export const DEFAULT_VALUES: FieldValues = {
  title: '',
  description: '',
  chapter: null,
  category: 'General',
  difficulty: 'Beginner',
  status: 'draft',
  estimatedMinutes: 30,
  moduleNumber: 1,
  preview: false,
  objectives: [],
  goals: [],
  skills: [],
  imageUrl: null,
  videoUrl: null,
  videoThumbnail: null,
  captionsUrl: null,
  passingScore: 70,
  timeLimit: 15,
  questionsPerAttempt: null,
  maxAttempts: null,
  shuffleOptions: true,
};

/** The server's limits. A section's minutes have the same. */
export const MINUTES_RULE: NumberRule = { kind: 'count', min: 0, max: 10_000 };

const LEVELS: typeof DIFFICULTIES = ['Beginner', 'Intermediate', 'Advanced'];

const STATUS_LABELS = { published: 'Published', draft: 'Draft, hidden from learners' };

function numberField(
  rule: NumberRule,
  { optional = false } = {},
): Pick<ModuleField<TypedNumber>, 'Control' | 'validate'> {
  return {
    Control: (props) => <NumberField {...props} rule={rule} optional={optional} />,
    validate: (value) => numberProblem(value, rule, !optional),
  };
}

function sumSectionMinutes({ sections }: Draft): number {
  return sections
    .map(({ estimatedMinutes }) => estimatedMinutes)
    .filter((minutes) => typeof minutes === 'number')
    .reduce((sum, minutes) => sum + minutes, 0);
}

/** In the order of the form. */
export const MODULE_FIELDS: { [Name in FieldName]: ModuleField<DraftValues[Name]> } = {
  title: { label: 'Title', part: 'details', Control: TextField },
  description: {
    label: 'Description',
    part: 'details',
    Control: (props) => <TextField {...props} rows={2} />,
  },
  chapter: {
    label: 'Chapter',
    part: 'details',
    hint: 'Optional. Modules that follow each other with the same chapter are shown under it.',
    Control: ChapterField,
    normalize: (chapter) => chapter?.trim() || null,
  },
  category: { label: 'Category', part: 'details', width: 'third', Control: CategoryField },
  difficulty: {
    label: 'Difficulty',
    part: 'details',
    width: 'third',
    Control: (props) => <SelectField {...props} options={namesToOptions(LEVELS)} />,
  },
  status: {
    label: 'Status',
    part: 'details',
    width: 'third',
    Control: (props) => <SelectField {...props} options={toOptions(STATUS_LABELS)} />,
  },
  estimatedMinutes: {
    label: 'Estimated minutes',
    part: 'details',
    width: 'third',
    hint: (draft) => `The sections add up to ${sumSectionMinutes(draft)}.`,
    ...numberField(MINUTES_RULE),
  },
  moduleNumber: {
    label: 'Module number',
    part: 'details',
    width: 'third',
    hint: 'Sets its place in the course.',
    ...numberField({ kind: 'count', min: 0, max: 1_000_000 }),
  },
  preview: {
    label: 'Free preview',
    part: 'details',
    hint: 'open to anyone who is signed in',
    Control: CheckboxField,
  },
  objectives: {
    label: 'Learning objectives',
    part: 'details',
    hint: 'One on each line.',
    Control: LinesField,
    normalize: (lines) => lines.map((line) => line.trim()).filter(Boolean),
  },
  goals: {
    label: 'Goals it serves',
    part: 'details',
    width: 'half',
    hint: 'It is recommended to learners with these goals.',
    Control: (props) => <TagField {...props} kind="goals" />,
    format: (goals) => goals.map(choiceLabel).join('\n'),
  },
  skills: {
    label: 'Skills it teaches',
    part: 'details',
    width: 'half',
    hint: 'It is recommended to learners who are weak in these.',
    Control: (props) => <TagField {...props} kind="skills" />,
  },
  imageUrl: {
    label: 'Image URL',
    part: 'media',
    width: 'half',
    Control: (props) => <LinkField {...props} purpose="artwork" />,
  },
  videoUrl: { label: 'Video URL', part: 'media', width: 'half', Control: VideoField },
  videoThumbnail: {
    label: 'Video thumbnail',
    part: 'media',
    width: 'half',
    Control: (props) => <LinkField {...props} purpose="artwork" />,
  },
  captionsUrl: {
    label: 'Captions',
    part: 'media',
    width: 'half',
    Control: (props) => <LinkField {...props} purpose="captions" />,
  },
  passingScore: {
    label: 'Passing score (%)',
    part: 'quiz',
    width: 'half',
    ...numberField({ kind: 'percent', min: 0, max: 100, decimals: 0 }),
  },
  timeLimit: {
    label: 'Time limit (minutes)',
    part: 'quiz',
    width: 'half',
    ...numberField({ kind: 'count', min: 1, max: 600 }),
  },
  questionsPerAttempt: {
    label: 'Questions in each attempt',
    part: 'quiz',
    width: 'half',
    hint: ({ questions }) =>
      `Drawn at random from the ${questions.length} below. Leave it empty to ask them all.`,
    ...numberField({ kind: 'count', min: 1, max: 100 }, { optional: true }),
  },
  maxAttempts: {
    label: 'Attempts allowed',
    part: 'quiz',
    width: 'half',
    hint: 'Leave it empty for no limit. Staff can allow a learner another.',
    ...numberField({ kind: 'count', min: 1, max: 100 }, { optional: true }),
  },
  shuffleOptions: {
    label: 'Shuffle the options',
    part: 'quiz',
    hint: 'Each attempt gets an order of its own. Options such as “All of the above” stay in place.',
    Control: SwitchField,
  },
};

export const FIELD_NAMES = typedKeys(MODULE_FIELDS);

/** One field with its value in a draft, for code that goes through all of them. */
export function readField<Name extends FieldName>(
  values: DraftValues,
  name: Name,
): { field: ModuleField<DraftValues[Name]>; value: DraftValues[Name] } {
  return { field: MODULE_FIELDS[name], value: values[name] };
}
