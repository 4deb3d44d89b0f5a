import type { Module } from '@academy/api-types';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { App } from 'antd';
import { useState } from 'react';
import {
  explain,
  toFieldErrors,
  hasCode,
  hasStatus,
  isTemporary,
} from '../../../../shared/api/errors';
import { inCourse } from '../../../../shared/course/current-course';
import { refreshAfterWrite } from '../../api/refresh-after-write';
import { useErrorNotification } from '../../ui/use-error-notification';
import { toInput } from '../draft/draft';
import { toProblems, type Problems } from '../draft/problems';
import type { ModuleEdit } from '../draft/unsaved-edits';
import { createModule, fetchModule, updateModule } from '../queries';

/** What another admin did meanwhile: the version that they saved, or a deletion. */
export type Conflict = Module | 'deleted';

async function send({ saved, draft }: ModuleEdit): Promise<Conflict | null> {
  const input = toInput(draft);
  if (!saved) {
    await createModule({ ...input, ...inCourse(draft.courseId) });
    return null;
  }
  try {
    await updateModule(saved.id, { ...input, version: saved.version });
    return null;
  } catch (error) {
    if (hasCode(error, 'stale_version')) return fetchModule(saved.id);
    if (hasStatus(error, 404)) return 'deleted';
    throw error;
  }
}

export function useSaveModule({
  clearUnsaved,
  close,
}: {
  clearUnsaved: () => void;
  close: () => void;
}) {
  const client = useQueryClient();
  const { message } = App.useApp();
  const notifyError = useErrorNotification();
  const [problems, setProblems] = useState<Problems>({});

  const { mutate, isPending, data, reset } = useMutation({
    mutationFn: send,
    async onSuccess(conflict, { saved }) {
      setProblems({});
      if (!conflict) clearUnsaved();
      // The dialog closes on a list that has the change.
      await refreshAfterWrite(client);
      if (conflict) return;
      void message.success(`Module ${saved ? 'updated' : 'created'} successfully`);
      close();
    },
    onError(error, { saved, draft }) {
      // With no answer, the module may have been saved all the same.
      if (isTemporary(error)) void refreshAfterWrite(client);
      // These two are about the module as a whole, and have no field to be marked.
      const { body, content, ...fields } = toFieldErrors(error);
      const hasFields = Object.keys(fields).length > 0;
      setProblems(toProblems(fields, draft));
      notifyError(
        `Failed to ${saved ? 'update' : 'create'} module`,
        hasFields ? 'Check the marked fields.' : explain(error),
      );
    },
  });

  return { save: mutate, isSaving: isPending, problems, conflict: data, clearConflict: reset };
}
