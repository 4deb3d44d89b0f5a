import type { CriterionComment } from '@academy/api-types';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { ConnectionError } from '../../shared/api/errors';
import { useHasModel } from '../../shared/mentor/queries';
import { useModelRequest } from '../../shared/mentor/use-model-request';
import { askForFeedback, modelFeedbackQuery } from './queries';
import type { WorkEditor } from './use-work-editor';

export function useModelFeedback({ work, draft, saveNow }: WorkEditor) {
  const client = useQueryClient();
  const isOffered = useHasModel();
  const saved = useQuery({ ...modelFeedbackQuery(work), enabled: isOffered }).data?.feedback;
  const [arriving, setArriving] = useState<CriterionComment[]>([]);
  const { isBusy, failure, start, stop } = useModelRequest();

  async function ask(signal: AbortSignal) {
    setArriving([]);
    if (!(await saveNow())) throw new ConnectionError('The answers are not saved');
    await askForFeedback(client, work, {
      signal,
      onPart(part) {
        if (part.type === 'comment') setArriving((soFar) => [...soFar, part]);
      },
    });
  }

  const isEdited = saved?.workVersion !== work.version || Object.keys(draft.edits).length > 0;
  return {
    isOffered,
    isBusy,
    failure,
    comments: isBusy ? arriving : (saved?.comments ?? []),
    isOutdated: Boolean(saved) && isEdited && !isBusy,
    ask: () => void start(ask),
    stop,
  };
}
