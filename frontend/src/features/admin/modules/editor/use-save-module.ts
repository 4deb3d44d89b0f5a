import type { Module } from '@academy/contracts';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { App } from 'antd';
import { useState } from 'react';
import { api } from '../../../../shared/api/client';
import {
  explain,
  fieldErrorsOf,
  hasCode,
  hasStatus,
  isTemporary,
} from '../../../../shared/api/errors';
import { adminPath } from '../../api/use-admin-mutation';
import { refreshAfterWrite } from '../../api/refresh-after-write';
import { useFailure } from '../../ui/use-error-notification';
import { inputOf } from '../draft/draft';
import { problemsOf, type Problems } from '../draft/problems';
import type { Work } from '../draft/unsaved-edits';

/** What another admin did meanwhile: the version that they saved, or a deletion. */
export type Clash = Module | 'deleted';

async function send({ saved, draft }: Work): Promise<Clash | null> {
  if (!saved) return api.post(adminPath('modules'), inputOf(draft)).then(() => null);

  const path = adminPath(`modules/${saved.id}`);
  try {
    await api.put(path, { ...inputOf(draft), version: saved.version });
    return null;
  } catch (error) {
    if (hasCode(error, 'stale_version')) return api.get<Module>(path);
    if (hasStatus(error, 404)) return 'deleted';
    throw error;
  }
}

export function useSave({ forget, close }: { forget: () => void; close: () => void }) {
  const client = useQueryClient();
  const { message } = App.useApp();
  const fail = useFailure();
  const [problems, setProblems] = useState<Problems>({});

  const { mutate, isPending, data, reset } = useMutation({
    mutationFn: send,
    async onSuccess(clash, { saved }) {
      setProblems({});
      if (!clash) forget();
      // The dialog closes on a list that has the change.
      await refreshAfterWrite(client);
      if (clash) return;
      void message.success(`Module ${saved ? 'updated' : 'created'} successfully`);
      close();
    },
    onError(error, { saved, draft }) {
      // With no answer, the module may have been saved all the same.
      if (isTemporary(error)) void refreshAfterWrite(client);
      // These two are about the module as a whole, and have no field to be marked.
      const { body, content, ...fields } = fieldErrorsOf(error);
      const hasFields = Object.keys(fields).length > 0;
      setProblems(problemsOf(fields, draft));
      fail(
        `Failed to ${saved ? 'update' : 'create'} module`,
        hasFields ? 'Check the marked fields.' : explain(error),
      );
    },
  });

  return { save: mutate, isSaving: isPending, problems, clash: data, clearClash: reset };
}
