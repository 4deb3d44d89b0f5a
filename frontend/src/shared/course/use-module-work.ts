import type { ProgressRecord } from '@academy/api-types';
import { useUnsaved } from '../saving/saving-provider';
import { useProgress } from './queries';

/** `unsaved` is done, but waiting for the connection. */
export type StepState = 'todo' | 'done' | 'unsaved';

/** What a learner has done in a module, counting work that the server does not have yet. */
export interface ModuleWork {
  saved: ProgressRecord | undefined;
  video: StepState;
  section: (sectionId: string) => StepState;
}

export function useModuleWork(moduleId: string): ModuleWork {
  const saved = useProgress().data?.find((record) => record.moduleId === moduleId);
  const { changes, stalled } = useUnsaved();
  const own = changes.filter((change) => 'moduleId' in change && change.moduleId === moduleId);

  function toStepState(isSaved: boolean | undefined, isQueued: boolean): StepState {
    if (isSaved) return 'done';
    if (!isQueued) return 'todo';
    return stalled ? 'unsaved' : 'done';
  }

  return {
    saved,
    video: toStepState(
      saved?.videoWatched,
      own.some((change) => change.kind === 'video'),
    ),
    section: (id) =>
      toStepState(
        saved?.sectionIds.includes(id),
        own.some((change) => change.kind === 'section' && change.sectionId === id),
      ),
  };
}
