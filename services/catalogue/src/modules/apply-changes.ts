import {
  addedModuleFields,
  invalid,
  type Module,
  type ModuleInput,
  type Question,
  type QuestionInput,
  type Quiz,
  type QuizInput,
  type Section,
  type SectionInput,
} from '@academy/contracts';
import { categoryStream, getDefaultCategory } from '../categories/category.decider';
import { assignIds } from './assign-ids';
import { toExercise } from './to-exercise';

/** A field that is added to modules gets its default in `addedModuleFields` instead. */
const DEFAULTS = {
  version: 1,
  status: 'published',
  description: '',
  difficulty: 'Beginner',
  moduleNumber: 1,
  totalModules: 5,
  imageUrl: null,
  preview: false,
  videoUrl: null,
  videoThumbnail: null,
  quiz: null,
} as const;
const SECTION_MINUTES = 10;
const QUIZ_DEFAULTS: Quiz = { passingScore: 70, timeLimit: 15, questions: [] };

/** `idSeed` is the stem of any ids that have to be made. */
export function newModule(id: string, input: ModuleInput, idSeed: string): Module {
  const { title, content } = input;
  if (title === undefined) throw invalid({ title: 'Is required' });
  if (content === undefined) throw invalid({ content: 'Is required' });

  const estimatedMinutes = content.sections.reduce(
    (sum, section) => sum + (section.estimatedMinutes ?? SECTION_MINUTES),
    0,
  );
  const added = addedModuleFields();
  const blank = {
    ...DEFAULTS,
    ...added,
    category: getDefaultCategory(categoryStream(input.courseId ?? added.courseId).decider.initial),
    id,
    title,
    estimatedMinutes,
    objectives: [],
    content: { sections: [] },
  };
  return applyChanges(blank, input, idSeed);
}

/** Fields that are not sent are kept. Lists are replaced whole. */
export function applyChanges(module: Module, changes: ModuleInput, idSeed: string): Module {
  const { content, quiz, ...details } = changes;
  const sections = content ? toSections(content.sections, module, idSeed) : module.content.sections;

  return {
    ...module,
    ...details,
    version: module.version,
    content: { sections },
    quiz: quiz === null ? null : toQuiz(quiz ?? {}, module, sections, idSeed),
  };
}

function toSections(inputs: SectionInput[], module: Module, idSeed: string): Section[] {
  const before = module.content.sections;
  const sections = assignIds<SectionInput>(inputs, {
    path: 'content.sections',
    before,
    getName: ({ title }) => title,
    newId: (index) => `s${idSeed}${index}`,
  });
  const sectionIds = sections.map(({ id }) => id);

  return sections.map((section, index) => {
    const { id, title, content, estimatedMinutes = SECTION_MINUTES, keywords } = section;
    const exercise =
      section.exercise &&
      toExercise(section.exercise, {
        path: `content.sections.${index}.exercise`,
        before: before.find((each) => each.id === id)?.exercise,
        idSeed,
        sectionIds,
      });
    return {
      id,
      title,
      content,
      estimatedMinutes,
      ...(keywords && { keywords }),
      ...(exercise && { exercise }),
    };
  });
}

function toQuiz(
  input: QuizInput,
  module: Module,
  sections: Section[],
  idSeed: string,
): Quiz | null {
  const before = module.quiz ?? QUIZ_DEFAULTS;
  const { passingScore, timeLimit, shuffleOptions, questions: inputs } = { ...before, ...input };

  const questions = assignIds<QuestionInput>(inputs, {
    path: 'quiz.questions',
    before: before.questions,
    getName: ({ question }) => question,
    newId: (index) => `q${idSeed}${index}`,
  }).map(
    ({ id, question, options, correctAnswer, explanation = '', sectionId }, index): Question => {
      const refuse = (field: string, problem: string) =>
        invalid({ [`quiz.questions.${index}.${field}`]: problem });
      const isIn = (list: Section[]) => list.some((section) => section.id === sectionId);

      if (correctAnswer >= options.length) {
        throw refuse(
          'correctAnswer',
          `Must be the index of an option, from 0 to ${options.length - 1}`,
        );
      }
      if (sectionId && !isIn(sections) && !isIn(module.content.sections)) {
        throw refuse('sectionId', 'Is not a section of this module');
      }
      // A question outlives the removal of the section that taught it.
      const taughtBy = sectionId && isIn(sections) ? sectionId : null;
      return { id, question, options, correctAnswer, explanation, sectionId: taughtBy };
    },
  );

  if (questions.length === 0) return null;
  // The default is not stored, so that sending it back makes no new version.
  return {
    passingScore,
    timeLimit,
    ...(shuffleOptions === false && { shuffleOptions }),
    questions,
  };
}
