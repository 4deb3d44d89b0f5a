import {
  CaseStudyInput,
  CourseExtrasInput,
  CourseInput,
  CourseOnboardingInput,
  ExerciseFieldInput,
  ExerciseInput,
  ModuleInput,
  QuestionInput,
  QuickQuestionInput,
  QuizInput,
  RecommendationsInput,
  SectionInput,
  ServiceCard,
  ServicesText,
  SkillInput,
} from '@academy/contracts';
import {
  getMetadataStorage,
  IS_BOOLEAN,
  IS_INT,
  IS_NUMBER,
  IS_OBJECT,
  IS_STRING,
} from 'class-validator';

// The inputs' own rules say which fields are not plain text, so a new field needs no entry here.
const INPUTS = [
  CourseInput,
  CourseExtrasInput,
  CourseOnboardingInput,
  SkillInput,
  RecommendationsInput,
  ModuleInput,
  SectionInput,
  ExerciseInput,
  ExerciseFieldInput,
  QuizInput,
  QuestionInput,
  QuickQuestionInput,
  CaseStudyInput,
  ServicesText,
  ServiceCard,
];

function findFields(rules: string[], { isList }: { isList: boolean }): Set<string> {
  const storage = getMetadataStorage();
  const fields = INPUTS.flatMap((input) =>
    storage.getTargetValidationMetadatas(input, '', true, false),
  ).filter(({ name = '', each }) => rules.includes(name) && (isList ? each : !each));
  return new Set(fields.map(({ propertyName }) => propertyName));
}

export const NUMBER_FIELDS = findFields([IS_INT, IS_NUMBER], { isList: false });
export const NUMBER_LISTS = findFields([IS_INT, IS_NUMBER], { isList: true });
export const FLAG_FIELDS = findFields([IS_BOOLEAN], { isList: false });

// A name can be both: a module's `skills` are texts, and a course's have fields.
const OBJECT_LISTS = findFields([IS_OBJECT], { isList: true });
export const TEXT_LISTS = new Set(
  [...findFields([IS_STRING], { isList: true })].filter((name) => !OBJECT_LISTS.has(name)),
);
