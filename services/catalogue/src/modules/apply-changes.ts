import {
  addedModuleFields,
  invalid,
  type Module,
  type ModuleInput,
  type Quiz,
  type QuizInput,
  type SectionInput,
  type WrittenSection,
} from '@academy/contracts';
import { categoryStream, getDefaultCategory } from '../categories/category.decider';
import { assignIds } from './assign-ids';
import { toExercise } from './to-exercise';
import { refuseSharedIds, toQuickQuestions, toQuizQuestions } from './to-questions';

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

  const changed = {
    ...module,
    ...details,
    version: module.version,
    content: { sections },
    quiz: quiz === null ? null : toQuiz(quiz ?? {}, module, sections, idSeed),
  };
  refuseSharedIds(changed);
  return changed;
}

function toSections(inputs: SectionInput[], module: Module, idSeed: string): WrittenSection[] {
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
    const earlier = before.find((each) => each.id === id);
    const exercise =
      section.exercise &&
      toExercise(section.exercise, {
        path: `content.sections.${index}.exercise`,
        before: earlier?.exercise,
        idSeed,
        sectionIds,
      });
    const quickQuestions = toQuickQuestions(section.quickQuestions ?? [], {
      path: `content.sections.${index}.quickQuestions`,
      before: earlier?.quickQuestions ?? [],
      idSeed: `${idSeed}${index}`,
    });
    return {
      id,
      title,
      content,
      estimatedMinutes,
      ...(keywords && { keywords }),
      ...(exercise && { exercise }),
      ...(quickQuestions.length > 0 && { quickQuestions }),
    };
  });
}

function toQuiz(
  input: QuizInput,
  module: Module,
  sections: WrittenSection[],
  idSeed: string,
): Quiz | null {
  const before = module.quiz ?? QUIZ_DEFAULTS;
  const settings = { ...before, ...input };
  const { passingScore, timeLimit, shuffleOptions, questionsPerAttempt, maxAttempts } = settings;

  const questions = toQuizQuestions(
    settings.questions,
    { path: 'quiz.questions', before: before.questions, idSeed },
    {
      before: module.content.sections.map(({ id }) => id),
      after: sections.map(({ id }) => id),
    },
  );

  if (questions.length === 0) return null;
  // Defaults are not stored, so that sending them back makes no new version.
  return {
    passingScore,
    timeLimit,
    ...(shuffleOptions === false && { shuffleOptions }),
    ...(questionsPerAttempt && { questionsPerAttempt }),
    ...(maxAttempts && { maxAttempts }),
    questions,
  };
}
