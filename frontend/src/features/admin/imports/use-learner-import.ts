import type { LearnerImportProgress } from '@academy/api-types';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useCan } from '../../../shared/account/use-can';
import { ApiError } from '../../../shared/api/errors';
import { refreshAfterWrite } from '../api/refresh-after-write';
import {
  fetchImportProgress,
  importLearners,
  unfinishedImportsQuery,
  type LearnerImportOptions,
} from './queries';

const POLL_MS = 500;

export const isFinished = ({ saved, total }: LearnerImportProgress) => saved === total;

/** The import goes on while the academy is out of reach, so only a refusal ends the wait. */
async function pollUntilFinished(id: string, show: (progress: LearnerImportProgress) => void) {
  for (;;) {
    try {
      const progress = await fetchImportProgress(id);
      show(progress);
      if (isFinished(progress)) return progress;
    } catch (error) {
      if (error instanceof ApiError && error.status < 500 && error.status !== 429) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}

export type LearnerImporter = ReturnType<typeof useLearnerImport>;

/**
 * `own` is the import that `apply` is waiting for. `status` is for the page: the result of that
 * import, or the progress of one that was under way when the page was opened.
 */
export function useLearnerImport() {
  const client = useQueryClient();
  const [own, setOwn] = useState<LearnerImportProgress>();
  const [status, setStatus] = useState<LearnerImportProgress>();
  const enabled = useCan('users:import');
  const unfinishedId = useQuery({ ...unfinishedImportsQuery, enabled }).data?.[0]?.id;

  useEffect(() => {
    if (!unfinishedId) return;
    pollUntilFinished(unfinishedId, setStatus).then(
      () => refreshAfterWrite(client),
      () => {
        setStatus(undefined);
      },
    );
  }, [unfinishedId, client]);

  /** Resolves once the accounts exist. */
  async function apply(file: File, options: LearnerImportOptions) {
    setOwn(undefined);
    const { importId } = await importLearners(file, { ...options, apply: true, wait: false });
    if (importId) setStatus(await pollUntilFinished(importId, setOwn));
  }

  return { apply, own, status };
}
