import type { ListedModule, ModuleWithLessons } from '@academy/contracts';
import { titleWithoutComments, withoutHtmlComments } from '@academy/contracts/markdown';
import { objectivesOf, type Draft } from '../draft/draft';
import { NEW } from '../draft/unsaved-edits';

type Placed = Pick<ListedModule, 'id' | 'status' | 'moduleNumber' | 'createdAt'>;

/** Its position and the count once it is published. Modules with one number go oldest first. */
function placeOf(id: string, moduleNumber: number, modules: Placed[]) {
  const own = modules.find((module) => module.id === id);
  const others = modules.filter((module) => module !== own && module.status === 'published');
  const age = (module: Placed) => `${module.createdAt} ${module.id}`;
  const isBefore = (other: Placed) =>
    other.moduleNumber === moduleNumber
      ? !own || age(other) < age(own)
      : other.moduleNumber < moduleNumber;

  return { moduleNumber: others.filter(isBefore).length + 1, totalModules: others.length + 1 };
}

/** What learners would get if the draft were published. Its numbers must have been checked. */
export function learnerModuleOf(draft: Draft, modules: Placed[], id = NEW): ModuleWithLessons {
  const { sections, questions, passingScore, timeLimit, ...details } = draft;
  const videoUrl = draft.videoUrl?.trim() || null;
  const quiz = {
    passingScore: Number(passingScore),
    timeLimit: Number(timeLimit),
    questionCount: questions.length,
  };

  return {
    ...titleWithoutComments(details),
    ...placeOf(id, Number(draft.moduleNumber), modules),
    id,
    version: 0,
    locked: false,
    estimatedMinutes: Number(draft.estimatedMinutes),
    description: withoutHtmlComments(draft.description),
    objectives: objectivesOf(draft).map(withoutHtmlComments).filter(Boolean),
    videoUrl,
    hasVideo: videoUrl !== null,
    video: videoUrl === null ? null : { url: videoUrl },
    content: {
      sections: sections.map((each) => ({
        ...titleWithoutComments(each),
        estimatedMinutes: Number(each.estimatedMinutes),
      })),
    },
    quiz: questions.length > 0 ? quiz : null,
  };
}
