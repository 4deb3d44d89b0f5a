import {
  Clearable,
  Field,
  flag,
  line,
  link,
  list,
  Nested,
  NestedList,
  oneOf,
  Optional,
  refined,
  slug,
  text,
  Tidy,
  Trimmed,
  visible,
  whole,
} from '../input/fields';
import { Version } from '../input/version';
import { withoutEmbeddedFiles } from '../markdown/data-addresses';
import { DIFFICULTIES, type Difficulty, type Module } from './module.contract';
import { GOALS, SKILLS, type Goal, type Skill } from './tags';
import { VideoField } from './video-field';

export class ModuleOrder {
  /** These take, in this order, the places that they hold between them. */
  @Field(list(slug, { min: 2, max: 1000 })) moduleIds!: string[];
}

export const MAX_SECTIONS = 100;
export const MAX_QUESTIONS = 100;
export const MAX_OPTIONS = 6;
export const MAX_MODULE_NUMBER = 1_000_000_000;
const MAX_SECTION_MINUTES = 10_000;

/**
 * Of a module's sections and questions together, as JSON in UTF-8. A version of a module is one
 * event, and Kafka's topics take 16 MiB, which leaves room for its other fields.
 */
export const MAX_MODULE_MEGABYTES = 15;

/** Holds every field at its longest, even with each character written as a six-byte escape. */
export const MAX_MODULE_BODY_MEGABYTES = 72;

const title = line({ max: 200 });
const MAX_LESSON_CHARACTERS = 100_000;
/** In characters, with its `data:` pictures. */
export const MAX_LESSON_WITH_PICTURES = 2_000_000;
const lesson = refined(
  text({ min: 0, max: MAX_LESSON_WITH_PICTURES }),
  (value) =>
    withoutEmbeddedFiles(value as string).length > MAX_LESSON_CHARACTERS
      ? `Must be at most ${MAX_LESSON_CHARACTERS} characters`
      : undefined,
  { description: `At most ${MAX_LESSON_CHARACTERS} characters besides its \`data:\` pictures.` },
);
const numberAsText = (value: unknown) => (typeof value === 'number' ? String(value) : value);

export class SectionInput {
  @Field(slug) @Tidy(numberAsText) @Clearable() id?: string | null;
  @Field(title) @Trimmed() title!: string;
  @Field(lesson) content!: string;
  @Field(whole({ max: MAX_SECTION_MINUTES })) @Optional() estimatedMinutes?: number;
  @Field(text({ max: 4000 })) @Trimmed() @Clearable() keywords?: string | null;
}

export class ContentInput {
  @NestedList(() => SectionInput, { min: 1, max: MAX_SECTIONS }) sections!: SectionInput[];
}

export class QuestionInput {
  @Field(slug) @Tidy(numberAsText) @Clearable() id?: string | null;
  @Field(visible({ max: 2000 })) @Trimmed() question!: string;
  @Field(list(visible({ max: 1000 }), { min: 2, max: MAX_OPTIONS })) options!: string[];
  @Field(whole({ max: MAX_OPTIONS - 1 })) correctAnswer!: number;
  @Field(text({ min: 0, max: 4000 })) @Optional() explanation?: string;
  @Field(slug) @Tidy(numberAsText) @Clearable() sectionId?: string | null;
}

export class QuizInput {
  @NestedList(() => QuestionInput, { max: MAX_QUESTIONS }) @Optional() questions?: QuestionInput[];
  @Field(whole({ max: 100 })) @Optional() passingScore?: number;
  @Field(whole({ min: 1, max: 600 })) @Optional() timeLimit?: number;
  /** False keeps the options in their written order. A new quiz shuffles them. */
  @Field(flag) @Optional() shuffleOptions?: boolean;
}

/** The body of a create or an edit. A new module needs `title` and `content`. */
export class ModuleInput {
  /** The version that an edit was made from. If it is no longer the newest, the edit is refused. */
  @Version() version?: number;
  @Field(oneOf(['published', 'draft'])) @Optional() status?: Module['status'];
  @Field(title) @Trimmed() @Optional() title?: string;
  @Field(text({ min: 0, max: 2000 })) @Trimmed() @Optional() description?: string;
  @Field(line({ max: 100 })) @Trimmed() @Optional() category?: string;
  @Field(oneOf(DIFFICULTIES)) @Optional() difficulty?: Difficulty;
  /** A new module that has none gets the sum of its sections'. */
  @Field(whole({ max: MAX_SECTIONS * MAX_SECTION_MINUTES })) @Optional() estimatedMinutes?: number;
  @Field(whole({ max: MAX_MODULE_NUMBER })) @Optional() moduleNumber?: number;
  @Field(whole({ max: 1_000_000 })) @Optional() totalModules?: number;
  @Field(list(line({ max: 500 }), { max: 20 })) @Optional() objectives?: string[];
  @Field(list(oneOf(GOALS), { max: GOALS.length })) @Optional() goals?: Goal[];
  @Field(list(oneOf(SKILLS), { max: SKILLS.length })) @Optional() skills?: Skill[];
  @Field(flag) @Optional() preview?: boolean;
  @Field(link) @Trimmed() @Clearable() imageUrl?: string | null;
  @VideoField() @Clearable() videoUrl?: string | null;
  @Field(link) @Trimmed() @Clearable() videoThumbnail?: string | null;
  @Field(link) @Trimmed() @Clearable() captionsUrl?: string | null;
  @Nested(() => ContentInput) @Optional() content?: ContentInput;
  @Nested(() => QuizInput) @Clearable() quiz?: QuizInput | null;
}
