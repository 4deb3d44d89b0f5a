import type { ModuleWithLessons, Section } from '@academy/api-types';
import {
  exerciseWithoutComments,
  titleWithoutComments,
  withoutHtmlComments,
} from '@academy/contracts/markdown';
import { toAskedQuestion } from '@academy/contracts/questions';
import type { ValidDraft } from '../draft/draft';
import { NEW_MODULE_ID } from '../draft/unsaved-edits';
import { toWrittenExercise } from '../exercise/draft-exercise';
import type { ListedModule } from '../queries';
import { showInPreview } from './check-in-preview';

type Placed = Pick<ListedModule, 'id' | 'status' | 'moduleNumber' | 'createdAt'>;

/** Its position and the count once it is published. Modules with one number go oldest first. */
function findPosition(id: string, moduleNumber: number, modules: Placed[]) {
  const own = modules.find((module) => module.id === id);
  const others = modules.filter((module) => module !== own && module.status === 'published');
  const age = (module: Placed) => `${module.createdAt} ${module.id}`;
  const isBefore = (other: Placed) =>
    other.moduleNumber === moduleNumber
      ? !own || age(other) < age(own)
      : other.moduleNumber < moduleNumber;

  return { moduleNumber: others.filter(isBefore).length + 1, totalModules: others.length + 1 };
}

function toLearnerSection(
  { exercise, quickQuestions, ...section }: ValidDraft['sections'][number],
  sections: ValidDraft['sections'],
): Section {
  return {
    ...titleWithoutComments(section),
    ...(exercise && { exercise: exerciseWithoutComments(toWrittenExercise(exercise, sections)) }),
    quickQuestions: quickQuestions?.map((question) => ({
      ...toAskedQuestion(showInPreview(question)),
      after: question.after,
    })),
  };
}

/** What learners would get if the draft were published. */
export function toLearnerModule(
  draft: ValidDraft,
  modules: Placed[],
  id = NEW_MODULE_ID,
): ModuleWithLessons {
  const {
    sections,
    questions,
    passingScore,
    timeLimit,
    questionsPerAttempt,
    maxAttempts,
    ...details
  } = draft;
  const videoUrl = draft.videoUrl?.trim() || null;
  const quiz = {
    passingScore,
    timeLimit,
    maxAttempts: maxAttempts ?? undefined,
    questionCount: Math.min(questions.length, questionsPerAttempt ?? Infinity),
  };

  return {
    ...titleWithoutComments(details),
    ...findPosition(id, draft.moduleNumber, modules),
    id,
    version: 0,
    locked: false,
    lockReason: null,
    description: withoutHtmlComments(draft.description),
    objectives: draft.objectives.map(withoutHtmlComments).filter(Boolean),
    videoUrl,
    hasVideo: videoUrl !== null,
    video: videoUrl === null ? null : { url: videoUrl },
    content: { sections: sections.map((section) => toLearnerSection(section, sections)) },
    quiz: questions.length > 0 ? quiz : null,
  };
}
