import type { LearnerImport, LearnerImportProgress } from '@academy/contracts';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { api } from '../../../shared/api/client';
import { ApiError } from '../../../shared/api/errors';
import { adminPath, useRead } from '../api/use-admin-mutation';
import { refreshAfterWrite } from '../api/refresh-after-write';

const POLL_MS = 500;

export const isFinished = ({ saved, total }: LearnerImportProgress) => saved === total;

/** The import goes on while the academy is out of reach, so only a refusal ends the wait. */
async function follow(id: string, show: (progress: LearnerImportProgress) => void) {
  for (;;) {
    try {
      const progress = await api.get<LearnerImportProgress>(adminPath(`imports/learners/${id}`));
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
  const unfinishedId = useRead<LearnerImportProgress[]>('imports/learners').data?.[0]?.id;

  useEffect(() => {
    if (!unfinishedId) return;
    follow(unfinishedId, setStatus).then(
      () => refreshAfterWrite(client),
      () => {
        setStatus(undefined);
      },
    );
  }, [unfinishedId, client]);

  /** `address` has a query, with `apply=true`. It resolves once the accounts exist. */
  async function apply(address: string, file: File) {
    setOwn(undefined);
    const { importId } = await api.post<LearnerImport>(`${address}&wait=false`, file);
    if (importId) setStatus(await follow(importId, setOwn));
  }

  return { apply, own, status };
}
