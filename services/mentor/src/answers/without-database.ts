import {
  type LearnerFacts,
  MAIN_COURSE_ID,
  type MentorQuestion,
  type Module,
  SHIPPED_COURSE_NAME,
  toAccessFacts,
  type Tool,
} from '@academy/contracts';
import { CourseIndex } from '../course/course-index';
import { IndexedModule } from '../course/indexed-module';
import { IndexedSection } from '../course/indexed-section';
import { toModuleSource } from '../course/module-source';
import { SpellChecker } from '../search/spell-checker';
import { ToolIndex } from '../search/tool-index';
import { answerLocally } from './answer-locally';
import type { LocalAnswer } from './local-answer';
import { QuestionContext } from './question-context';

export const NEW_LEARNER: LearnerFacts = {
  progress: [],
  skills: [],
  missed: {},
  streak: 0,
  hasOpenAttempt: false,
  lastAttempt: null,
  path: [],
  goals: [],
  business: null,
  names: [],
  firm: null,
};

export const SAMPLE_COURSE: MentorQuestion['course'] = {
  id: MAIN_COURSE_ID,
  title: SHIPPED_COURSE_NAME,
  description: '',
  status: 'published',
  access: 'paid',
  extras: {
    assessment: true,
    tools: true,
    calculators: true,
    caseStudies: true,
    services: true,
    onboarding: true,
  },
};

export function buildCourseIndex(modules: Module[], tools: Tool[]): CourseIndex {
  const indexed = modules.map(toModuleSource).map((source) => {
    const sections = source.sections.map((section) => new IndexedSection(section));
    return new IndexedModule(source, sections);
  });
  const toolIndex = new ToolIndex(tools);

  const spellChecker = new SpellChecker();
  spellChecker.learn(toolIndex.vocabulary);
  for (const { texts } of indexed.flatMap((module) => [module, ...module.sections]))
    spellChecker.learn(texts);
  return new CourseIndex(indexed, toolIndex, spellChecker);
}

/** The answer to a buyer's first question, with no database and no model. */
export function firstAnswer(courseIndex: CourseIndex, question: string): LocalAnswer {
  const modules = courseIndex.modules.map(({ id }) => ({ id, lockReason: null }));
  const input = { question, course: SAMPLE_COURSE, modules, place: null, learner: NEW_LEARNER };
  const buyer = toAccessFacts(
    { role: 'learner', courseIds: [MAIN_COURSE_ID], taughtCourseIds: [] },
    'paid',
  );
  return answerLocally(new QuestionContext(courseIndex, input, buyer, null));
}
