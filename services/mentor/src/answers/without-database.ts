import {
  type LearnerFacts,
  MAIN_COURSE_ID,
  type MentorQuestion,
  type SavedAnswer,
  toAccessFacts,
  type Tool,
} from '@academy/contracts';
import { CourseEmbedder, type VectorStore } from '../course/course-embedder';
import type { CourseIndex } from '../course/course-index';
import { CourseIndexer } from '../course/course-indexer';
import type { ModuleSource } from '../course/module-source';
import type { SourceVersion } from '../course/source.repository';
import type { Embedder } from '../embeddings/embedder';
import { Retriever } from '../search/retriever';
import { WordIndex, type WordMatches } from '../search/word-index';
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
  title: 'A course',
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

export interface CourseContents {
  modules: ModuleSource[];
  tools?: Tool[];
  savedAnswers?: SavedAnswer[];
}

const NO_STORE: VectorStore = {
  findVectors: () => Promise.resolve(new Map()),
  saveVectors: () => Promise.resolve(),
  keepOnly: (_, inUse) => Promise.resolve(inUse),
  findCalibration: () => Promise.resolve(undefined),
  saveCalibration: () => Promise.resolve(),
};

/** For measuring what embeddings do alone. */
class BlindWordIndex extends WordIndex {
  override match(): WordMatches {
    return { scores: new Map(), weights: new Map() };
  }
}

/** Indexes a course as the service would. With no embedder, words alone answer. */
export async function buildCourseIndex(
  { modules, tools = [], savedAnswers = [] }: CourseContents,
  { embedder, ignoresWords = false }: { embedder?: Embedder; ignoresWords?: boolean } = {},
): Promise<CourseIndex> {
  const sources = new Map(modules.map((module) => [module.id, module]));
  const versions: SourceVersion[] = [
    ...modules.map(({ id }) => ({ kind: 'module' as const, id, version: 1 })),
    ...tools.map(({ id }) => ({ kind: 'tool' as const, id, version: 1 })),
    ...savedAnswers.map(({ id, version }) => ({ kind: 'answer' as const, id, version })),
  ];
  const indexer = new CourseIndexer(
    {
      readDigest: () => Promise.resolve(null),
      listVersions: () => Promise.resolve(versions),
      findModule(id) {
        const value = sources.get(id);
        return Promise.resolve(value && { version: 1, value });
      },
      listTools: () => Promise.resolve(tools.map((value) => ({ id: value.id, version: 1, value }))),
      listSavedAnswers: () => Promise.resolve(savedAnswers),
    },
    MAIN_COURSE_ID,
    new Retriever(ignoresWords ? new BlindWordIndex() : new WordIndex()),
  );

  const courseIndex = await indexer.getCurrent();
  if (embedder) {
    await new CourseEmbedder(embedder, indexer.retriever, NO_STORE, MAIN_COURSE_ID).catchUp();
  }
  return courseIndex;
}

/** The answer to a buyer's first question, with no database and no language model. */
export function firstAnswer(courseIndex: CourseIndex, question: string): Promise<LocalAnswer> {
  const modules = courseIndex.modules.map(({ id }) => ({ id, lockReason: null }));
  const extras = { ...SAMPLE_COURSE.extras, tools: courseIndex.tools.vocabulary.length > 0 };
  const course = { ...SAMPLE_COURSE, extras };
  const input = { question, course, modules, place: null, learner: NEW_LEARNER };
  const buyer = toAccessFacts(
    { role: 'learner', courseIds: [MAIN_COURSE_ID], taughtCourseIds: [] },
    'paid',
  );
  return answerLocally(new QuestionContext(courseIndex, input, buyer, null));
}
