import type { Module, Student, Tool } from '@academy/contracts';
import { IndexedModule } from '../course/indexed-module';
import { IndexedSection } from '../course/indexed-section';
import { Library } from '../course/course-index';
import { sourceOf } from '../course/module-source';
import { Speller } from '../search/spell-checker';
import { ToolIndex } from '../search/tool-index';
import type { Draft } from './local-answer';
import { draftAnswer } from './answer-locally';
import { Visit } from './question-context';

export const NEW_STUDENT: Student = {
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

export function libraryOf(modules: Module[], tools: Tool[]): Library {
  const indexed = modules.map(sourceOf).map((source) => {
    const sections = source.sections.map((section) => new IndexedSection(section));
    return new IndexedModule(source, sections);
  });
  const toolIndex = new ToolIndex(tools);

  const speller = new Speller();
  speller.learn(toolIndex.vocabulary);
  for (const { texts } of indexed.flatMap((module) => [module, ...module.sections]))
    speller.learn(texts);
  return new Library(indexed, toolIndex, speller);
}

/** The answer to a buyer's first question, with no database and no model. */
export function firstAnswer(library: Library, question: string): Draft {
  const modules = library.modules.map(({ id }) => ({ id, locked: false }));
  const consultation = { question, modules, place: null, student: NEW_STUDENT };
  const buyer = { role: 'learner', isEnrolled: true, accessMode: 'paid' } as const;
  return draftAnswer(new Visit(library, consultation, buyer, null));
}
