import type { CourseImport } from '@academy/api-types';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { isTemporary } from '../../../shared/api/errors';
import { useAdminMutation } from '../api/use-admin-mutation';
import { ArchiveUpload, type ImportTarget } from './archive-upload';
import type { Encoding } from './read-options';

export const MAX_GIGABYTES = 50;
const RETRIES = 4;

function sizeProblem({ size }: File) {
  if (size === 0) return 'The file is empty.';
  return size > MAX_GIGABYTES * 1024 ** 3 ? `The file is larger than ${MAX_GIGABYTES} GB.` : null;
}

/** The chosen archive, from its sending through its preview to its import. */
export function useArchiveImport(target: ImportTarget, onApplied: (report?: CourseImport) => void) {
  const [chosen, setChosen] = useState<{ id: string; upload: ArchiveUpload }>();
  const [encoding, setEncoding] = useState<Encoding>();
  const [progress, setProgress] = useState({ id: '', percent: 0 });
  const upload = chosen?.upload;
  const fileProblem = upload && sizeProblem(upload.file);

  useEffect(() => () => upload?.discard(), [upload]);

  const preview = useQuery({
    queryKey: ['archive', chosen?.id, encoding],
    queryFn: upload && !fileProblem ? () => upload.preview(encoding) : skipToken,
    retry: (failures, error) => failures < RETRIES && isTemporary(error),
    gcTime: 0,
  });

  const applying = useAdminMutation(
    async () =>
      upload?.apply(encoding).catch((error: unknown) => {
        // After a lost answer the same request is sent again, and gets the first one's answer.
        if (!isTemporary(error)) void preview.refetch();
        throw error;
      }),
    { successMessage: 'Course imported', onSuccess: onApplied },
  );

  function choose(file?: File & { uid: string }) {
    setEncoding(undefined);
    if (!file) {
      setChosen(undefined);
      return;
    }
    const id = file.uid;
    const onProgress = (percent: number) => {
      setProgress({ id, percent });
    };
    setChosen({ id, upload: new ArchiveUpload(file, target, onProgress) });
  }

  const percent = progress.id === chosen?.id ? progress.percent : 0;
  return { file: upload?.file, fileProblem, percent, preview, applying, setEncoding, choose };
}
